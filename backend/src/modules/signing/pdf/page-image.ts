import { readPage, withPdf } from '../../../platform/formats/pdf/read-pages.js';

/** An A4 page at about 170 dots to the inch, which keeps small print legible when it is enlarged. */
const LONG_SIDE_PIXELS = 2000;

export function drawPage({ pdf, index }: { pdf: Uint8Array; index: number }) {
  return withPdf(pdf, (document) => readPage(document, index, LONG_SIDE_PIXELS));
}
