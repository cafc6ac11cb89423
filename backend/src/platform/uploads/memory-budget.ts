import { Semaphore } from 'async-mutex';
import type { Request } from 'express';
import { abortSignalOf } from '../http/abort-signal.js';

const MB = 1024 * 1024;

/** Bounds the size of the files that requests hold in memory together. */
export class MemoryBudget {
  /** In whole megabytes, since the semaphore counts through its value at each release. */
  private readonly megabytes: Semaphore;

  /** It must be at least the size of the largest file. */
  constructor(megabytes: number) {
    this.megabytes = new Semaphore(megabytes);
  }

  /** Waits for room, and keeps it until the request has ended. Smaller files go first. */
  async reserve(request: Request, bytes: number): Promise<void> {
    const weight = Math.max(1, Math.ceil(bytes / MB));
    const [, release] = await this.megabytes.acquire(weight, -weight);

    if (request.res?.closed) release();
    else request.res?.once('close', release);
    abortSignalOf(request).throwIfAborted();
  }
}
