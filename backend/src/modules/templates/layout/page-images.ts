import { PDFiumLibrary } from '@hyzyla/pdfium';
import sharp from 'sharp';

/** A reader of a longer document downloads it. */
const MAX_PAGES = 12;
/** 1,190 pixels across a page, which is sharp at the width of a dialog. */
const SCALE = 2;

let library: Promise<PDFiumLibrary> | undefined;

/** A PDF's first pages as pictures, since the browsers of phones cannot show a PDF within a page. */
export async function drawPageImages(pdf: Uint8Array): Promise<{ image: string; text: string }[]> {
  const document = await (await (library ??= PDFiumLibrary.init())).loadDocument(pdf);
  const pages = [];
  try {
    for (let index = 0; index < Math.min(document.getPageCount(), MAX_PAGES); index++) {
      const page = document.getPage(index);
      const text = page.getText();
      const { data, width, height } = await page.render({ scale: SCALE });
      const picture = sharp(data, { raw: { width, height, channels: 4 } });
      const png = await picture.removeAlpha().png().toBuffer();
      pages.push({ image: `data:image/png;base64,${png.toString('base64')}`, text });
    }
    return pages;
  } finally {
    document.destroy();
  }
}
