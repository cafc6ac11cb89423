import sharp from 'sharp';
import { readPage, withPdf } from '../../../platform/formats/pdf/read-pages.js';

/** A reader of a longer document downloads it. */
const MAX_PAGES = 12;
/** 1,190 pixels across an A4 page, which is sharp at the width of a dialog. */
const LONG_SIDE_PIXELS = 1684;

/** A PDF's first pages as pictures, since the browsers of phones cannot show a PDF within a page. */
export function drawPageImages(pdf: Uint8Array): Promise<{ image: string; text: string }[]> {
  return withPdf(pdf, async (document) => {
    const pages = [];
    for (let index = 0; index < Math.min(document.getPageCount(), MAX_PAGES); index++) {
      const { text, pixels, width, height } = await readPage(document, index, LONG_SIDE_PIXELS);
      const picture = sharp(pixels, { raw: { width, height, channels: 4 } });
      const png = await picture.removeAlpha().png().toBuffer();
      pages.push({ image: `data:image/png;base64,${png.toString('base64')}`, text });
    }
    return pages;
  });
}
