import type { MessagePort } from 'node:worker_threads';
import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { Piscina } from 'piscina';

/** With two threads, a long task blocks no short one. More threads would take more memory. */
const MAX_THREADS = 2;
const IDLE_TIMEOUT_MS = 60_000;

/** A function that a module exports for the pool. Its input and its result are copied as plain data. */
export interface Task<Input, Result> {
  module: string;
  name: string;
  /** Never set: it carries the function's type. */
  signature?: (input: Input) => Result;
}

type InputOf<Export> = Export extends (input: infer Input) => unknown ? Input : never;
type ResultOf<Export> = Export extends (input: never) => infer Result ? Awaited<Result> : never;

/**
 * Names the exports of a module without loading it on this thread:
 * `tasksIn<typeof Module>(import.meta.resolve('./module.js'))`.
 */
export function tasksIn<Module>(module: string) {
  return <Name extends keyof Module & string>(
    name: Name,
  ): Task<InputOf<Module[Name]>, ResultOf<Module[Name]>> => ({ module, name });
}

/** Threads for heavy work, which would otherwise make every other request wait. */
@Injectable()
export class WorkerPool implements OnApplicationShutdown {
  private readonly pool = new Piscina({
    minThreads: 0,
    maxThreads: MAX_THREADS,
    idleTimeout: IDLE_TIMEOUT_MS,
    recordTiming: false,
    // By default each thread would take 48 MB for its new objects alone.
    resourceLimits: { maxYoungGenerationSizeMb: 8 },
  });

  /** The signal takes a waiting task off the queue, and ends the thread of a running one. */
  async run<Input, Result>(
    { module, name }: Task<Input, Result>,
    input: NoInfer<Input>,
    signal?: AbortSignal,
    transferList?: MessagePort[],
  ): Promise<Result> {
    try {
      return (await this.pool.run(input, {
        filename: module,
        name,
        signal,
        transferList,
      })) as Result;
    } catch (error) {
      signal?.throwIfAborted();
      throw error;
    }
  }

  onApplicationShutdown(): Promise<void> {
    return this.pool.destroy();
  }
}
