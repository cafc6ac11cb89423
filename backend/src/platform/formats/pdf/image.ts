import PDFDocument from 'pdfkit';
import { LEFT, type PdfLayout } from './layout.js';

/** A small PNG can hold a huge picture, and pdfkit unpacks it in memory. */
const MAX_PIXELS = 16_000_000;

function hasTooManyPixels(image: Buffer): boolean {
  const isPng = image.toString('latin1', 1, 4) === 'PNG';
  return isPng && image.readUInt32BE(16) * image.readUInt32BE(20) > MAX_PIXELS;
}

/** Tries a throwaway document, since pdfkit never finishes a document in which an image failed. */
function canBeDrawn(image: Buffer): boolean {
  try {
    if (hasTooManyPixels(image)) return false;
    new PDFDocument().image(image);
    return true;
  } catch {
    return false;
  }
}

/** Fits a PNG or JPEG into a box, by default at the left margin. Returns false if the image is unreadable. */
export function drawImage(
  pdf: PdfLayout,
  image: Buffer,
  width: number,
  height: number,
  left = LEFT,
): boolean {
  if (!canBeDrawn(image)) return false;

  pdf.document.image(image, left, pdf.y, { fit: [width, height], valign: 'center' });
  return true;
}
