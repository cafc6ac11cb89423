import { finished } from 'node:stream/promises';
import yauzl from 'yauzl';
import { SPREADSHEET_LIMITS } from '#common/spreadsheets';
import { RequestError } from '../../errors.js';
import { tooLarge, unreadable } from './sheet.js';

const MAX_ENTRIES = 5000;

/** A few kilobytes of zip can unpack to gigabytes, so the size is checked before any parsing. */
export async function checkUnpackedSize(content: Buffer): Promise<void> {
  const { unpackedMegabytes } = SPREADSHEET_LIMITS;
  let bytes = 0;

  try {
    const zip = await yauzl.fromBufferPromise(content);
    for await (const entry of zip.eachEntry()) {
      bytes += entry.uncompressedSize;
      if (zip.entryCount > MAX_ENTRIES || bytes > unpackedMegabytes * 1024 * 1024) {
        throw tooLarge(
          `The workbook unpacks to more than ${unpackedMegabytes} MB. Split it, or save it as CSV`,
        );
      }
      // The stream fails if the entry is larger than its stated size.
      await finished((await zip.openReadStreamPromise(entry)).resume());
    }
  } catch (error) {
    if (error instanceof RequestError) throw error;
    throw unreadable('The workbook is damaged or incomplete');
  }
}
