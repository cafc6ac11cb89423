/* Reads a PDF's pages with PDFium. It is JavaScript because a parser's child process uses it too. */

import { PDFiumLibrary } from '@hyzyla/pdfium';

/** @type {Promise<PDFiumLibrary> | undefined} */
let library;

/**
 * @template Result
 * @param {Uint8Array} pdf
 * @param {(document: import('@hyzyla/pdfium').PDFiumDocument) => Result | Promise<Result>} read
 */
export async function withPdf(pdf, read) {
  library ??= PDFiumLibrary.init();
  const document = await (await library).loadDocument(pdf);
  try {
    // What was typed into a form is part of what is signed.
    document.initializeFormFields();
    return await read(document);
  } finally {
    document.destroy();
  }
}

/**
 * A page's text, and its picture with four bytes to a pixel.
 * @param {import('@hyzyla/pdfium').PDFiumDocument} document
 * @param {number} index
 * @param {number} longSide in pixels
 */
export async function readPage(document, index, longSide) {
  const page = document.getPage(index);
  const { originalWidth, originalHeight } = page.getOriginalSize();
  const scale = longSide / Math.max(originalWidth, originalHeight);
  const text = page.getText();
  const width = Math.max(1, Math.floor(originalWidth * scale));
  const height = Math.max(1, Math.floor(originalHeight * scale));
  const { data } = await page.render({ width, height, renderFormFields: true });
  return { text, pixels: data, width, height };
}
