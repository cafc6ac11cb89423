import { Readable } from 'node:stream';
import { finished } from 'node:stream/promises';
import { ZipFile } from 'yazl';
import { batchesOf, type ExportData, type ExportValue } from './export-data.js';
import { SHEET_END, sheetRow, sheetStart } from './sheet-xml.js';
import { DECLARATION, sheetPath, workbookParts } from './workbook-parts.js';

/** Excel's limit, with the header. */
const MAX_SHEET_ROWS = 1_048_576;

/**
 * Writes the sheets' XML straight into a zip stream, since SheetJS holds all the rows in memory and
 * ExcelJS ignores backpressure. Rows that do not fit in a sheet continue in another.
 */
export async function* writeXlsx<Row>(
  data: ExportData<Row>,
  sheetRows = MAX_SHEET_ROWS,
): AsyncGenerator<Buffer> {
  const batches = batchesOf(data);
  const nextBatch = async () => (await batches.next()).value ?? [];
  let waiting: ExportValue[][] = await nextBatch();

  async function* sheet() {
    yield sheetStart(data.columns, waiting);

    for (let written = 1; waiting.length > 0 && written < sheetRows;) {
      const rows = waiting.splice(0, sheetRows - written);
      yield rows.map((row) => sheetRow(data.columns, row, ++written)).join('');
      if (waiting.length === 0) waiting = await nextBatch();
    }
    yield SHEET_END;
  }

  const zip = new ZipFile();
  const output = zip.outputStream as Readable;

  async function fill() {
    let sheets = 0;
    do {
      const xml = Readable.from(sheet(), { objectMode: false });
      zip.addReadStream(xml, sheetPath(++sheets));
      await finished(xml);
    } while (waiting.length > 0);

    for (const [path, xml] of Object.entries(workbookParts(data.name, sheets))) {
      zip.addBuffer(Buffer.from(DECLARATION + xml), path);
    }
    zip.end();
  }

  fill().catch((error: Error) => output.destroy(error));
  try {
    yield* output;
  } finally {
    await batches.return();
  }
}
