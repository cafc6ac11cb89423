import { once } from 'node:events';
import type { FileHandle } from 'node:fs/promises';
import type { Readable } from 'node:stream';
import { MessageChannel } from 'node:worker_threads';
import { Injectable } from '@nestjs/common';
import type { Response } from 'express';
import { batchesOf, type ExportData } from '../../formats/spreadsheets/writing/export-data.js';
import type * as Zip from '../../formats/zip/write-zip.js';
import { tasksIn, WorkerPool } from '../../jobs/worker-pool.js';
import { abortSignalOf } from '../http/abort-signal.js';
import { sendFile } from './send-file.js';
import { Spool } from './spool.js';

const writeZip = tasksIn<typeof Zip>(import.meta.resolve('../../formats/zip/write-zip.js'))(
  'writeZip',
);

/** A table's path ends in `.csv` or `.xlsx`. */
export type ArchiveEntry = { path: string } & (
  { table: ExportData<unknown> } | { content: Readable }
);

async function* piecesOf(entries: AsyncIterable<ArchiveEntry>): AsyncGenerator<Zip.Piece> {
  for await (const { path, ...entry } of entries) {
    if ('table' in entry) {
      const { name, columns } = entry.table;
      yield {
        path,
        table: { name, headings: columns.map(({ label, kind }) => ({ label, kind })) },
      };
      yield* batchesOf(entry.table);
    } else {
      try {
        yield { path };
        yield* entry.content;
      } finally {
        entry.content.destroy();
      }
    }
    yield null;
  }
  yield null;
}

/** Makes ZIP files in the worker pool, in constant memory. */
@Injectable()
export class Archives {
  constructor(
    private readonly spool: Spool,
    private readonly workers: WorkerPool,
  ) {}

  /**
   * Answers with the entries that `make` gives to `write`. The archive is whole, on disk, before any of
   * it is sent. So a failure gets an error response, and a slow download holds no thread or snapshot.
   */
  send(
    response: Response,
    name: string,
    make: (write: (entries: AsyncIterable<ArchiveEntry>) => Promise<void>) => Promise<void>,
  ): Promise<void> {
    const signal = abortSignalOf(response.req);

    return this.spool.withFile(async (file) => {
      await make((entries) => this.write(file, entries, signal));

      const { size } = await file.stat();
      const content = file.createReadStream({ start: 0 });
      await sendFile(response, { name: `${name}.zip`, type: 'zip', size, content });
    });
  }

  private async write(file: FileHandle, entries: AsyncIterable<ArchiveEntry>, signal: AbortSignal) {
    const { port1: port, port2: workerPort } = new MessageChannel();
    const stop = new AbortController();
    const task = this.workers.run(writeZip, workerPort, stop.signal, [workerPort]);
    task.catch((error: unknown) => stop.abort(error));

    try {
      for await (const piece of piecesOf(entries)) {
        signal.throwIfAborted();
        const [made] = (await once(port, 'message', { signal: stop.signal })) as [Uint8Array];
        port.postMessage(piece);
        await file.appendFile(made);
      }
      await file.appendFile(await task);
    } catch (error) {
      stop.abort(error);
      throw stop.signal.reason;
    } finally {
      port.close();
    }
  }
}
