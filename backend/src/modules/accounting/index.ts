import type { Feature } from '#platform/define';

/** The company's own books: closing months, and the financial statements. */
export const accounting: Feature[] = [];
