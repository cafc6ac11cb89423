import { randomUUID } from 'node:crypto';
import { link, mkdir, open, readdir, readFile, rename, rm, stat } from 'node:fs/promises';
import path from 'node:path';
import type { Readable } from 'node:stream';
import { DiskFull, isOutOfSpace } from '../errors.js';
import { FileStore, type ListedFile } from './file-store.js';

const DRAFT = '.draft';

const draftOf = (file: string) => `${file}.${randomUUID()}${DRAFT}`;

function hasCode(error: unknown, code: string): boolean {
  return (error as NodeJS.ErrnoException).code === code;
}

export function explainFullFolder(error: unknown): never {
  throw isOutOfSpace(error) ? new DiskFull('data_folder', error) : error;
}

async function unlessMissing<Result>(attempt: Promise<Result>): Promise<Result | undefined> {
  try {
    return await attempt;
  } catch (error) {
    if (hasCode(error, 'ENOENT')) return undefined;
    throw error;
  }
}

async function writeAndSync(file: string, content: Buffer): Promise<void> {
  const handle = await open(file, 'wx', 0o600);
  try {
    await handle.writeFile(content);
    await handle.sync();
  } finally {
    await handle.close();
  }
}

/** A new name survives a power cut only once its folder is synced. Windows has no such call. */
export async function syncFolder(folder: string): Promise<void> {
  if (process.platform === 'win32') return;

  const handle = await open(folder, 'r');
  await handle.sync().finally(() => handle.close());
}

async function makeFolder(folder: string): Promise<void> {
  const topmostMade = await mkdir(folder, { recursive: true, mode: 0o700 });
  if (topmostMade === undefined) return;

  for (let made = folder; made.length >= topmostMade.length; made = path.dirname(made)) {
    await syncFolder(path.dirname(made));
  }
}

async function writeByDraft(file: string, content: Buffer, putInPlace: typeof rename) {
  const draft = draftOf(file);
  try {
    await writeAndSync(draft, content);
    await putInPlace(draft, file);
    await syncFolder(path.dirname(file));
  } finally {
    await rm(draft, { force: true });
  }
}

/** Keeps files in a local folder. A file appears whole or not at all. */
export class FolderStore extends FileStore {
  private readonly root: string;

  constructor(root: string) {
    super();
    this.root = path.resolve(root);
  }

  async read(name: string): Promise<Buffer | undefined> {
    return unlessMissing(readFile(this.pathOf(name)));
  }

  async stream(name: string): Promise<Readable | undefined> {
    return (await unlessMissing(open(this.pathOf(name))))?.createReadStream();
  }

  async writeIfAbsent(name: string, content: Buffer): Promise<Buffer> {
    const file = this.pathOf(name);

    await makeFolder(path.dirname(file)).catch(explainFullFolder);
    try {
      // Unlike a rename, a link never replaces what is there.
      await writeByDraft(file, content, link);
      return content;
    } catch (error) {
      if (hasCode(error, 'EEXIST')) return readFile(file);
      return explainFullFolder(error);
    }
  }

  async replace(name: string, content: Buffer): Promise<void> {
    const file = this.pathOf(name);

    await makeFolder(path.dirname(file)).catch(explainFullFolder);
    await writeByDraft(file, content, rename).catch(explainFullFolder);
  }

  /** A draft that a crash left of the file has the same content, and goes with it. */
  async remove(name: string): Promise<void> {
    const file = this.pathOf(name);
    const folder = path.dirname(file);
    const drafts = ((await unlessMissing(readdir(folder))) ?? [])
      .map((entry) => path.join(folder, entry))
      .filter((entry) => entry.startsWith(`${file}.`) && entry.endsWith(DRAFT));

    for (const each of [...drafts, file]) await rm(each, { force: true });
  }

  /** Includes the drafts that a crash left behind, so that they can be removed. */
  async *list(bucket: string): AsyncIterable<ListedFile> {
    const entries = await unlessMissing(readdir(this.pathOf(bucket), { recursive: true }));

    for (const entry of entries ?? []) {
      const name = [bucket, ...entry.split(path.sep)].join('/');
      const details = await unlessMissing(stat(this.pathOf(name)));
      if (details?.isFile())
        yield { name, writtenAt: details.mtime, isDraft: name.endsWith(DRAFT) };
    }
  }

  private pathOf(name: string): string {
    const file = path.resolve(this.root, name);
    if (!file.startsWith(this.root + path.sep)) throw new Error('A file name leaves the store');
    return file;
  }
}
