import { fileTypeFromBuffer } from 'file-type';
import { wrongFile } from '../uploads/uploaded-file.js';
import { decodeText } from './encoding.js';
import { readCsv } from './read-csv.js';
import { readWorkbook } from './read-workbook.js';
import { unreadable, type Sheet } from './sheet.js';
import { checkUnpackedSize } from './unpacked-size.js';

const ZIP = Buffer.from('PK\x03\x04', 'latin1');
const COMPOUND_FILE = Buffer.from('d0cf11e0a1b11ae1', 'hex');

/** Some banks send a web page or Excel's XML under the name of an XLS file. */
const MARKUP = /^\s*<(\?xml|!doctype html|html|table|meta|head)/i;

const NOT_A_TABLE = 'The file must be a CSV, XLSX, XLS or ODS file';

async function sheetsIn(content: Buffer): Promise<Sheet[]> {
  const begins = (signature: Buffer) => content.subarray(0, signature.length).equals(signature);

  if (begins(ZIP)) await checkUnpackedSize(content);
  if (begins(ZIP) || begins(COMPOUND_FILE)) return readWorkbook(content);

  const other = await fileTypeFromBuffer(content).catch(() => undefined);
  if (other && ['pdf', 'png', 'jpg', 'gz', '7z', 'rar', 'rtf'].includes(other.ext)) {
    throw wrongFile(`${NOT_A_TABLE}, and this is a ${other.ext.toUpperCase()} file`);
  }

  const text = decodeText(content);
  if (text.includes('\0')) throw wrongFile(NOT_A_TABLE);
  return MARKUP.test(text) ? readWorkbook(text) : [{ name: '', rows: await readCsv(text) }];
}

/** The visible sheets of a CSV file or a workbook that have anything in them. Its content says which. */
export async function readSheets(content: Buffer): Promise<Sheet[]> {
  const sheets = (await sheetsIn(content)).filter((sheet) => sheet.rows.length > 0);
  if (sheets.length === 0) throw unreadable('The file has no rows');
  return sheets;
}
