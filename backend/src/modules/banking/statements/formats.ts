import { wrongFile } from '../../../platform/index.js';

/** What banks offer beside spreadsheets, by how such a file begins. */
const FORMATS = {
  'an MT940': /^:20:[^]*^:(60[FM]|61):|^\{1:F01/m,
  'a CAMT': /xsd:camt\.\d|<(\w+:)?BkToCstmr/,
  'an OFX': /OFXHEADER|<OFX>/i,
  'a QIF': /^\W{0,3}!Type:/i,
};

export function refuseOtherFormats(content: Buffer): void {
  // Without its zero bytes, UTF-16 reads like the other encodings.
  const start = content.toString('latin1', 0, 4096).replace(/\0|^\xef\xbb\xbf/g, '');
  const [format] = Object.entries(FORMATS).find(([, pattern]) => pattern.test(start)) ?? [];
  if (!format) return;

  throw wrongFile(
    `This is ${format} file, which cannot be imported. Download the statement as CSV or Excel`,
  );
}
