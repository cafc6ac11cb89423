/*
 * The child's side of `ParserProcess`. This file and the parsers' scripts are JavaScript, with types
 * in comments, so that Node can also run them uncompiled in tests.
 */

import { once } from 'node:events';
import { getHeapStatistics } from 'node:v8';
import { Worker } from 'node:worker_threads';

/** The heap limit does not cover Buffers, so a second thread limits the process's whole memory. */
const MEMORY_WATCHDOG = `setInterval(() => {
  if (process.memoryUsage.rss() > ${2 * getHeapStatistics().heap_size_limit}) {
    process.kill(process.pid, 'SIGKILL');
  }
}, 20)`;

/**
 * @template Input
 * @param {(input: Input) => unknown} parse
 */
export async function serveParser(parse) {
  const watchdog = new Worker(MEMORY_WATCHDOG, { eval: true });
  await once(watchdog, 'online');
  watchdog.unref();

  const [input] = await once(process, 'message');
  process.send?.(await parse(/** @type {Input} */ (input)));
}
