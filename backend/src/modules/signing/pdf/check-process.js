/* Adds a page to a PDF as a trial, and compares its pages before and after. */

import { isDeepStrictEqual } from 'node:util';
import { PDFDocument } from '@cantoo/pdf-lib';
import { readPage, withPdf } from '../../../platform/formats/pdf/read-pages.js';
import { serveParser } from '../../../platform/formats/serve-parser.js';
import { appendPages } from './append-pages.js';

const THUMBNAIL_PIXELS = 200;

/**
 * A damaged file throws, which ends the process.
 * @param {{ pdf: Uint8Array, maxPages: number }} input
 * @returns {Promise<import('./check.js').CheckResult>}
 */
async function check({ pdf, maxPages }) {
  if ((await PDFDocument.load(pdf, { ignoreEncryption: true })).isEncrypted) return 'encrypted';

  return withPdf(pdf, async (original) => {
    const pageCount = original.getPageCount();
    if (pageCount > maxPages) return 'too_long';

    const blank = await PDFDocument.create();
    return withPdf(await appendPages(pdf, await blank.save()), async (copy) => {
      if (pageCount === 0 || copy.getPageCount() !== pageCount + 1) return 'damaged';

      for (let index = 0; index < pageCount; index++) {
        const before = await readPage(original, index, THUMBNAIL_PIXELS);
        const after = await readPage(copy, index, THUMBNAIL_PIXELS);
        if (!isDeepStrictEqual(before, after)) return 'damaged';
      }
      return pageCount;
    });
  });
}

await serveParser(check);
