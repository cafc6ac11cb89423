import { randomBytes } from 'node:crypto';
import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { SetupError } from '../../errors.js';
import { FileStore } from '../files/file-store.js';
import { CircuitBreaker } from './circuit-breaker.js';

const KEY_BYTES = 32;
const PRELOAD_BATCH_SIZE = 16;

/** Replaces an erased key, to distinguish it from a lost key. */
export const TOMBSTONE = Buffer.from('erased\n');

/** One key per person. It is kept outside the log, so that destroying it erases their details. */
@Injectable()
export class Keyring implements OnModuleDestroy {
  private readonly cache = new LRUCache<string, Buffer>({
    max: 50_000,
    fetchMethod: (personId) => this.read(personId),
  });

  private readonly pendingKeys = new Map<string, Promise<Buffer>>();

  private readonly breaker = new CircuitBreaker(() => this.files.read('keys/nobody'));

  constructor(private readonly files: FileStore) {}

  /** Makes the key of a new person. A key that exists already is kept. */
  async create(personId: string): Promise<Buffer> {
    const making = this.breaker.run(() =>
      this.files.writeIfAbsent(`keys/${personId}`, randomBytes(KEY_BYTES)),
    );
    this.pendingKeys.set(personId, making);

    const key = await making.finally(() => this.pendingKeys.delete(personId));
    this.cache.set(personId, key);
    return key;
  }

  /** Another event in a new person's commit may need the key before it has been written. */
  get(personId: string): Promise<Buffer> {
    return this.pendingKeys.get(personId) ?? this.cache.forceFetch(personId);
  }

  /** Fetches keys in parallel, which is much quicker for a remote store. */
  async preload(personIds: string[]): Promise<void> {
    const wanted = [...new Set(personIds)].filter((id) => !this.cache.has(id));
    while (wanted.length > 0) {
      await Promise.all(wanted.splice(0, PRELOAD_BATCH_SIZE).map((id) => this.get(id)));
    }
  }

  async destroy(personId: string): Promise<void> {
    await this.files.replace(`keys/${personId}`, TOMBSTONE);
    this.forget(personId);
  }

  forget(personId: string): void {
    // Deleting an entry that is still being fetched would fail whoever waits for it.
    if (this.cache.has(personId)) this.cache.delete(personId);
  }

  onModuleDestroy(): void {
    this.breaker.stop();
  }

  private async read(personId: string): Promise<Buffer> {
    const key = await this.breaker.run(() => this.files.read(`keys/${personId}`));
    if (key?.equals(TOMBSTONE)) {
      throw new SetupError(
        `The key keys/${personId} was erased later than the log that is being read; try again, or use the log that belongs with these files.`,
      );
    }
    if (key?.length !== KEY_BYTES) {
      throw new SetupError(
        `The key keys/${personId} is missing or damaged; put back the files that belong with this log.`,
      );
    }
    return key;
  }
}
