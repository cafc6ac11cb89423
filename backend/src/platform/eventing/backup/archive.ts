import { createHash, randomUUID } from 'node:crypto';
import { createReadStream, createWriteStream } from 'node:fs';
import { rename, rm, stat } from 'node:fs/promises';
import { dirname } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { createGunzip, createGzip } from 'node:zlib';
import tar from 'tar-stream';
import { isOutOfSpace, SetupError } from '../../errors.js';
import { syncFolder } from '../../storage/files/folder-store.js';

/* The container of a backup: a gzipped tar file whose last entry is a checksum of the others. */

const CHECKSUM_ENTRY = 'sha256';

export interface Entry {
  name: string;
  content: Buffer;
}

export class DamagedArchive extends SetupError {
  constructor(reason: string) {
    super(`The archive is damaged, or is not a Roomledger backup: ${reason}.`);
  }
}

function runningChecksum() {
  const hash = createHash('sha256');
  return {
    add: ({ name, content }: Entry) => hash.update(`${name}\n${content.length}\n`).update(content),
    text: () => hash.copy().digest('hex'),
  };
}

/**
 * The file appears only once it is whole and on disk, and has passed `check`. Only its owner can read
 * it. Returns its size in bytes.
 */
export async function writeArchive(
  file: string,
  fill: (add: (entry: Entry) => Promise<void>) => Promise<void>,
  check?: (tempFile: string) => Promise<unknown>,
): Promise<number> {
  const tempFile = `${file}.${randomUUID()}.partial`;
  const pack = tar.pack();
  const sum = runningChecksum();
  const written = pipeline(
    pack,
    createGzip(),
    createWriteStream(tempFile, { mode: 0o600, flush: true }),
  );

  const add = (entry: Entry) =>
    new Promise<void>((resolve, reject) => {
      sum.add(entry);
      pack
        .entry({ name: entry.name, mode: 0o600 }, entry.content, (error) =>
          error ? reject(error) : resolve(),
        )
        .on('error', reject);
    });

  async function fillAndFinish() {
    await fill(add);
    await add({ name: CHECKSUM_ENTRY, content: Buffer.from(sum.text()) });
    pack.finalize();
  }

  try {
    await Promise.all([written, fillAndFinish()]);
    await check?.(tempFile);
    const { size } = await stat(tempFile);
    await rename(tempFile, file);
    await syncFolder(dirname(file));
    return size;
  } catch (error) {
    pack.destroy();
    await written.catch(() => undefined);
    await rm(tempFile, { force: true });

    if (isOutOfSpace(error)) {
      throw new SetupError(`The backup cannot be written to ${file}, because that disk is full.`);
    }
    const { syscall, code } = error as NodeJS.ErrnoException;
    const isAboutTheFile = syscall !== undefined && !/^(connect|getaddrinfo|read)$/.test(syscall);
    throw isAboutTheFile
      ? new SetupError(`The backup cannot be written to ${file} (${code}).`)
      : error;
  }
}

async function* entriesOf(file: string): AsyncGenerator<Entry> {
  const extract = tar.extract();
  const read = pipeline(createReadStream(file), createGunzip(), extract);
  // Its failure also ends the loop below, and is reported from there.
  read.catch(() => undefined);

  try {
    for await (const entry of extract)
      yield { name: entry.header.name, content: await buffer(entry) };
    await read;
  } catch (error) {
    const { syscall, code } = error as NodeJS.ErrnoException;
    if (syscall) throw new SetupError(`The archive ${file} cannot be read (${code}).`);
    throw new DamagedArchive('it does not unpack');
  }
}

/** The name of the first entry, or undefined if the file is not an archive. */
export async function firstNameIn(file: string): Promise<string | undefined> {
  try {
    for await (const { name } of entriesOf(file)) return name;
  } catch (error) {
    if (!(error instanceof DamagedArchive)) throw error;
  }
  return undefined;
}

/** Passes each entry to `onEntry`, then verifies the checksum and returns it. */
export async function readArchive(
  file: string,
  onEntry: (entry: Entry) => Promise<void> | void,
): Promise<string> {
  const sum = runningChecksum();
  let checksum: string | undefined;

  for await (const entry of entriesOf(file)) {
    if (checksum !== undefined) throw new DamagedArchive('something follows its checksum');

    if (entry.name === CHECKSUM_ENTRY) {
      checksum = entry.content.toString();
    } else {
      sum.add(entry);
      await onEntry(entry);
    }
  }

  if (checksum !== sum.text()) throw new DamagedArchive('its checksum does not match');
  return checksum;
}
