import type { Feature } from '#platform/define';
import { months } from './months/index.js';

export { CloseMonth } from './months/commands.js';
export { tenanciesIn } from './months/kept-terms.js';

/** Closing and reopening months, with the checklist that comes first. */
export const accounting: Feature[] = [months];
