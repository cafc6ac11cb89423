import { randomUUID } from 'node:crypto';
import {
  link,
  mkdir,
  open,
  readdir,
  readFile,
  rename,
  rm,
  stat,
  writeFile,
} from 'node:fs/promises';
import path from 'node:path';
import type { Readable } from 'node:stream';
import { DiskFull, isOutOfSpace } from '../../errors.js';
import { FileStore, type ListedFile } from './file-store.js';

const TEMP_SUFFIX = '.draft';

const tempNameOf = (file: string) => `${file}.${randomUUID()}${TEMP_SUFFIX}`;

function hasCode(error: unknown, code: string): boolean {
  return (error as NodeJS.ErrnoException).code === code;
}

export function explainFullFolder(error: unknown): never {
  throw isOutOfSpace(error) ? new DiskFull('data_folder', error) : error;
}

async function ignoreMissing<Result>(attempt: Promise<Result>): Promise<Result | undefined> {
  try {
    return await attempt;
  } catch (error) {
    if (hasCode(error, 'ENOENT')) return undefined;
    throw error;
  }
}

/** A new name survives a power cut only once its folder is synced. Windows has no such call. */
export async function syncFolder(folder: string): Promise<void> {
  if (process.platform === 'win32') return;

  const handle = await open(folder, 'r');
  await handle.sync().finally(() => handle.close());
}

async function makeFolder(folder: string): Promise<void> {
  const firstCreated = await mkdir(folder, { recursive: true, mode: 0o700 });
  if (firstCreated === undefined) return;

  for (let made = folder; made.length >= firstCreated.length; made = path.dirname(made)) {
    await syncFolder(path.dirname(made));
  }
}

async function writeAtomically(file: string, content: Buffer, putInPlace: typeof rename) {
  const tempFile = tempNameOf(file);
  try {
    await writeFile(tempFile, content, { flag: 'wx', mode: 0o600, flush: true });
    await putInPlace(tempFile, file);
    await syncFolder(path.dirname(file));
  } finally {
    await rm(tempFile, { force: true });
  }
}

/** Keeps files in a local folder. Writes are atomic and durable. */
export class FolderStore extends FileStore {
  private readonly root: string;

  constructor(root: string) {
    super();
    this.root = path.resolve(root);
  }

  async read(name: string): Promise<Buffer | undefined> {
    return ignoreMissing(readFile(this.pathOf(name)));
  }

  async stream(name: string): Promise<Readable | undefined> {
    return (await ignoreMissing(open(this.pathOf(name))))?.createReadStream();
  }

  async writeIfAbsent(name: string, content: Buffer): Promise<Buffer> {
    const file = this.pathOf(name);

    await makeFolder(path.dirname(file)).catch(explainFullFolder);
    try {
      // Unlike a rename, a link never replaces an existing file.
      await writeAtomically(file, content, link);
      return content;
    } catch (error) {
      if (hasCode(error, 'EEXIST')) return readFile(file);
      return explainFullFolder(error);
    }
  }

  async replace(name: string, content: Buffer): Promise<void> {
    const file = this.pathOf(name);

    await makeFolder(path.dirname(file)).catch(explainFullFolder);
    await writeAtomically(file, content, rename).catch(explainFullFolder);
  }

  /** Also removes any temporary copy of the file that a crash left. */
  async remove(name: string): Promise<void> {
    const file = this.pathOf(name);
    const folder = path.dirname(file);
    const tempFiles = ((await ignoreMissing(readdir(folder))) ?? [])
      .map((entry) => path.join(folder, entry))
      .filter((entry) => entry.startsWith(`${file}.`) && entry.endsWith(TEMP_SUFFIX));

    for (const each of [...tempFiles, file]) await rm(each, { force: true });
  }

  /** Includes the temporary files that a crash left, so that they can be removed. */
  async *list(bucket: string): AsyncIterable<ListedFile> {
    const entries = await ignoreMissing(readdir(this.pathOf(bucket), { recursive: true }));

    for (const entry of entries ?? []) {
      const name = [bucket, ...entry.split(path.sep)].join('/');
      const details = await ignoreMissing(stat(this.pathOf(name)));
      if (details?.isFile())
        yield { name, writtenAt: details.mtime, isTemporary: name.endsWith(TEMP_SUFFIX) };
    }
  }

  private pathOf(name: string): string {
    const file = path.resolve(this.root, name);
    if (!file.startsWith(this.root + path.sep)) throw new Error('A file name leaves the store');
    return file;
  }
}
