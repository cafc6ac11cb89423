/*
 * The building blocks of PDFs. They are slow to load and to run, so the platform's index leaves
 * them out. Import this file only from a task of the worker pool.
 */

export { drawClipped } from './clipped-text.js';
export { paginate, type Strip } from './flow.js';
export { undrawableIn } from './fonts.js';
export { drawImage } from './image.js';
export { drawQrCode } from './qr-code.js';
export { LEFT, RIGHT, PdfLayout } from './layout.js';
export { setParagraph, type Alignment, type Box, type Span } from './rich-text.js';
export { setRuledTable } from './ruled-table.js';
export { COLOURS, styled, type Paragraph } from './styles.js';
export { drawTable, drawTotals, type Total } from './table.js';
