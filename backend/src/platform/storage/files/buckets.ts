import type { RawBuilder } from 'kysely';

/** A part of the file store. Only declared buckets are backed up. */
export interface Bucket {
  name: string;
  /** Whether later events cause its files to be removed. */
  isTransient?: boolean;
  /** Selects the `name`, within the bucket, of each file that the tables rely on. */
  needed?: RawBuilder<{ name: string }>;
}

export const BUCKETS = Symbol('Buckets');
