import { once } from 'node:events';
import { Readable } from 'node:stream';
import { finished } from 'node:stream/promises';
import type { MessagePort } from 'node:worker_threads';
import { ZipFile } from 'yazl';
import type { ExportValue } from '../spreadsheets/writing/export-data.js';
import type { Heading } from '../spreadsheets/writing/sheet-xml.js';
import { writeCsv } from '../spreadsheets/writing/write-csv.js';
import { writeXlsx } from '../spreadsheets/writing/write-xlsx.js';

/** Begins an entry. Batches of rows follow it if it has a `table`, and otherwise chunks of bytes. */
interface EntryStart {
  path: string;
  table?: { name: string; headings: Heading[] };
}

/** Null ends an entry, and a second null the archive. */
export type Piece = EntryStart | ExportValue[][] | Uint8Array | null;

async function* flatten<Item>(batches: AsyncIterable<Item[]>) {
  for await (const batch of batches) yield* batch;
}

/**
 * Runs in the worker pool. It asks for each piece by sending the bytes that it has made since the last,
 * so neither thread holds more than a few pieces. The result is the end of the archive.
 */
export async function writeZip(port: MessagePort): Promise<Uint8Array> {
  const zip = new ZipFile();
  const made: Buffer[] = [];
  const output = zip.outputStream.on('data', (chunk: Buffer) => made.push(chunk));

  async function* receive<Kind extends Piece>() {
    for (;;) {
      port.postMessage(Buffer.concat(made.splice(0)));
      const [piece] = (await once(port, 'message')) as [Kind | null];
      if (piece === null) return;
      yield piece;
    }
  }

  function contentOf({ path, table }: EntryStart) {
    if (!table) return receive<Uint8Array>();

    const columns = table.headings.map((heading, at) => ({
      ...heading,
      value: (row: ExportValue[]) => row[at],
    }));
    const data = { name: table.name, columns, rows: flatten(receive<ExportValue[][]>()) };
    return path.endsWith('.csv') ? writeCsv(data) : writeXlsx(data);
  }

  for await (const entry of receive<EntryStart>()) {
    const content = Readable.from(contentOf(entry), { objectMode: false });
    // Workbooks, PDFs and images are compressed already.
    zip.addReadStream(content, entry.path, { compress: /\.(csv|txt)$/.test(entry.path) });
    await finished(content);
  }
  zip.end();
  await finished(output);
  return Buffer.concat(made);
}
