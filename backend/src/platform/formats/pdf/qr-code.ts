import QRCode from 'qrcode';
import type { PdfLayout } from './layout.js';
import { COLOURS } from './styles.js';

/** The blank modules that a scanner needs on every side. */
const QUIET_ZONE = 4;

/** Draws a QR code as vector shapes, which stay sharp. `size` includes the white border. */
export function drawQrCode(
  { document: pdf }: PdfLayout,
  text: string,
  left: number,
  top: number,
  size: number,
) {
  const { modules } = QRCode.create(text, { errorCorrectionLevel: 'M' });
  const scale = size / (modules.size + 2 * QUIET_ZONE);

  pdf.roundedRect(left, top, size, size, 4).fill(COLOURS.paper);
  pdf.save().translate(left, top).scale(scale).translate(QUIET_ZONE, QUIET_ZONE);
  for (let row = 0; row < modules.size; row++) {
    for (let column = 0; column < modules.size; column++) {
      if (modules.get(row, column)) pdf.rect(column, row, 1, 1);
    }
  }
  pdf.fill('black').restore();
}
