import { isUtf8 } from 'node:buffer';
import { fileTypeFromBuffer } from 'file-type';
import iconv from 'iconv-lite';
import { unsupportedFile } from '../documents/uploaded-file.js';
import { readCsv } from './read-csv.js';
import { readWorkbook } from './read-workbook.js';
import { unreadable, type Sheet } from './sheet.js';
import { checkUnpackedSize } from './unpacked-size.js';

/** Given only this much, file-type names the container, and unpacks nothing. */
const SIGNATURE_BYTES = 16;

/** Other formats have signatures as short as `BM`, with which a CSV can also start. */
const REFUSED_FORMATS = ['pdf', 'png', 'jpg', 'gz', '7z', 'rar', 'rtf'];

/** Some banks send a web page or Excel's XML under the name of an XLS file. */
const MARKUP = /^\s*<(\?xml|!doctype html|html|table|meta|head)/i;

/** Two letters or digits in UTF-16 of either byte order. */
const UTF_16 = /\w\0\w\0/;

/** Byte runs that Western text lacks. They mean Chinese or Japanese text, or damaged UTF-8. */
const NOT_WESTERN = /[\x80-\x9f\xa1-\xff]{4}|[\xc2\xc3][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}/;

const NOT_A_SPREADSHEET = 'The file must be a CSV, XLSX, XLS or ODS file';

/**
 * Excel and the banks write UTF-16, UTF-8 or Windows-1252. Statistical detectors garble names in
 * short files, and Node's own decoder reads Windows-1252 as Latin-1 in some versions.
 */
function decodeText(content: Buffer): string {
  if (UTF_16.test(content.toString('latin1', 0, 65_536))) return iconv.decode(content, 'utf-16');
  if (isUtf8(content)) return iconv.decode(content, 'utf-8');

  const bytes = content.toString('latin1');
  const suspectAt = bytes.search(NOT_WESTERN);
  if (suspectAt < 0 || bytes.includes('\0')) return iconv.decode(content, 'windows-1252');

  const line = bytes.slice(0, suspectAt).split('\n').length;
  throw unreadable(
    `The text in line ${line} is in an encoding that cannot be told for sure. Save it as "CSV UTF-8" or as an Excel workbook`,
  );
}

async function sheetsIn(content: Buffer): Promise<Sheet[]> {
  const signature = content.subarray(0, SIGNATURE_BYTES);
  const format = (await fileTypeFromBuffer(signature).catch(() => undefined))?.ext ?? '';

  if (format === 'zip') await checkUnpackedSize(content);
  if (format === 'zip' || format === 'cfb') return readWorkbook(content);
  if (REFUSED_FORMATS.includes(format)) {
    throw unsupportedFile(`${NOT_A_SPREADSHEET}, and this is a ${format.toUpperCase()} file`);
  }

  const text = decodeText(content);
  if (text.includes('\0')) throw unsupportedFile(NOT_A_SPREADSHEET);
  return MARKUP.test(text) ? readWorkbook(text) : [{ name: '', rows: await readCsv(text) }];
}

/** The visible, non-empty sheets of a CSV file or a workbook. The content decides the format. */
export async function readSheets(content: Buffer): Promise<Sheet[]> {
  const sheets = (await sheetsIn(content)).filter((sheet) => sheet.rows.length > 0);
  if (sheets.length === 0) throw unreadable('The file has no rows');
  return sheets;
}
