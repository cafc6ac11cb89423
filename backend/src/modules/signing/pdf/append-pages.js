/* It is JavaScript because the check's child process uses it too. */

import { PDFDocument } from '@cantoo/pdf-lib';

/**
 * @param {Uint8Array} original
 * @param {Uint8Array} addition
 */
export async function appendPages(original, addition) {
  const document = await PDFDocument.load(original, { updateMetadata: false });
  const added = await PDFDocument.load(addition);

  for (const page of await document.copyPages(added, added.getPageIndices())) {
    document.addPage(page);
  }
  return document.save({ updateFieldAppearances: false, addDefaultPage: false });
}
