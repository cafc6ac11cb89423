import { Semaphore } from 'async-mutex';
import type { Request } from 'express';
import { abortSignalOf } from '../http/abort-signal.js';

const MB = 1024 * 1024;
/** No single file can use these, so that a large import never blocks a small one. */
const RESERVED_MEGABYTES = 4;

/** Bounds the size of the files that are held in memory together. */
export class MemoryBudget {
  /** In whole megabytes, since the semaphore counts through its value at each release. */
  private readonly semaphore: Semaphore;

  /** A file that is larger than the budget takes the whole budget. */
  constructor(private readonly megabytes: number) {
    this.semaphore = new Semaphore(megabytes + RESERVED_MEGABYTES);
  }

  /** Waits until the memory is free, and holds it until the request ends. */
  async reserve(request: Request, bytes: number): Promise<void> {
    const release = await this.acquire(bytes);

    if (request.res?.closed) release();
    else request.res?.once('close', release);
    abortSignalOf(request).throwIfAborted();
  }

  /** Like `reserve`, for a job. It holds the memory while `use` runs. */
  async run<Result>(bytes: number, use: () => Promise<Result>): Promise<Result> {
    const release = await this.acquire(bytes);
    return use().finally(release);
  }

  /** Smaller files go first. */
  private async acquire(bytes: number): Promise<() => void> {
    const weight = Math.min(Math.max(1, Math.ceil(bytes / MB)), this.megabytes);
    const [, release] = await this.semaphore.acquire(weight, -weight);
    return release;
  }
}

/** Two of the largest documents. */
export const DOCUMENT_MEMORY = new MemoryBudget(20);
