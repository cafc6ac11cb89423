import { buffer } from 'node:stream/consumers';
import PDFDocument from 'pdfkit';
import sharp from 'sharp';

/** A one-page specimen of an agreement. */
export function specimenPdf(title: string, terms: Record<string, string>): Promise<Buffer> {
  const page = new PDFDocument({ size: 'A4', margin: 72 });

  page.font('Helvetica-Bold').fontSize(22).text(title);
  page.font('Helvetica').fontSize(10).fillColor('#5b6b73');
  page.text('A specimen from the Roomledger demo. It binds nobody.').moveDown(2);

  for (const [label, value] of Object.entries(terms)) {
    page.fontSize(9).fillColor('#5b6b73').text(label.toUpperCase());
    page.fontSize(13).fillColor('#10222a').text(value).moveDown();
  }
  page.end();
  return buffer(page);
}

/** A picture with the layout of an identity card, and nobody's details on it. */
export function specimenCardPng(): Promise<Buffer> {
  const card = `<svg xmlns="http://www.w3.org/2000/svg" width="640" height="400">
    <path d="M0 0h640v400H0z" fill="#eee"/><path d="M0 0h640v70H0z" fill="#464646"/>
    <path d="M40 110h170v220H40z" fill="#aaa"/><path d="M250 125h320v22H250z" fill="#6e6e6e"/>
    <path d="M250 193h220M250 243h270M250 293h160" stroke="#a0a0a0" stroke-width="16"/></svg>`;
  return sharp(Buffer.from(card)).png().toBuffer();
}
