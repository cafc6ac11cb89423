/*
 * The parts that printed documents are laid out with. They are slow to load and to run, so the
 * platform's own index leaves them out: import this one only from a task of the worker pool.
 */

export { drawImage } from './image.js';
export { drawQrCode } from './qr-code.js';
export { LEFT, RIGHT, Sheet } from './sheet.js';
export { COLOURS, styled, type Paragraph } from './styles.js';
export { drawTable, drawTotals, type Total } from './table.js';
