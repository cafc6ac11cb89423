import type { Readable } from 'node:stream';

export interface ListedFile {
  name: string;
  writtenAt: Date;
  /** A file that is still being written, or that a crash left half-written. */
  isTemporary?: boolean;
}

/** Durable storage for keys and files, by slash-separated name. The first part is the bucket. */
export abstract class FileStore {
  abstract read(name: string): Promise<Buffer | undefined>;

  /** Streams the content, for a caller that need not hold all of it. */
  abstract stream(name: string): Promise<Readable | undefined>;

  /** Stores the content unless the name is taken, and returns whichever content is there. */
  abstract writeIfAbsent(name: string, content: Buffer): Promise<Buffer>;

  /** Replaces the content atomically, or creates the file. */
  abstract replace(name: string, content: Buffer): Promise<void>;

  /** Does nothing if there is no such file. */
  abstract remove(name: string): Promise<void>;

  /** Every file in a bucket, in no particular order. */
  abstract list(bucket: string): AsyncIterable<ListedFile>;
}
