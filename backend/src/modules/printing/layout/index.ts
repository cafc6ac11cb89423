/* What the layouts of all PDFs share. Import it only from a task of the worker pool. */

export { formatAddress, formatMoney, joinPresent } from './format.js';
export { AMOUNT_COLUMN, drawLetterhead, drawSender, startDocument } from './letterhead.js';
