import type { Feature } from '#platform/define';
import { months } from './months/index.js';

export { CloseMonth } from './months/commands.js';
export { tenanciesIn } from './months/kept-terms.js';

/** The company's own books: closing months, and the financial statements. */
export const accounting: Feature[] = [months];
