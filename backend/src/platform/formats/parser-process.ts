import { fork } from 'node:child_process';
import { Mutex } from 'async-mutex';

interface ParserLimits {
  heapMegabytes: number;
  timeoutMs: number;
}

/**
 * Runs a parser in a child process, for a library that a large or damaged file can make loop or
 * use up memory. The script passes its function to `serveParser`.
 */
export class ParserProcess<Input extends object, Result> {
  /** One process runs at a time, which bounds the total memory. */
  private readonly mutex = new Mutex();

  constructor(
    private readonly script: URL,
    private readonly limits: ParserLimits,
  ) {}

  /** Returns undefined if the parser exceeds a limit. */
  parse(input: Input): Promise<Result | undefined> {
    return this.mutex.runExclusive(() => this.run(input));
  }

  private run(input: Input): Promise<Result | undefined> {
    const child = fork(this.script, {
      execArgv: [`--max-old-space-size=${this.limits.heapMegabytes}`],
      env: {},
      serialization: 'advanced',
      stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
      timeout: this.limits.timeoutMs,
    });

    return new Promise((resolve, reject) => {
      child.once('message', (result) => {
        resolve(result as Result);
        child.kill();
      });
      child.once('close', () => resolve(undefined));
      child.on('error', reject);
      child.send(input);
    });
  }
}
