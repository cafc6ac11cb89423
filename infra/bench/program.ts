import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, openSync, readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';

/** A Node program whose output goes to a file, where reading it costs the benchmark nothing. */
export class Program {
  readonly exited: Promise<unknown>;
  private readonly child: ChildProcess;
  private peak = 0;

  constructor(
    args: string[],
    settings: NodeJS.ProcessEnv,
    private readonly outputFile: string,
  ) {
    // The user's own settings are not passed on, so that the program cannot reach real data.
    const { PATH, HOME, NODE_OPTIONS } = process.env;
    const output = openSync(outputFile, 'w');
    this.child = spawn(process.execPath, args, {
      env: { PATH, HOME, NODE_OPTIONS, ...settings },
      stdio: ['ignore', output, output],
    });
    closeSync(output);
    this.exited = once(this.child, 'exit');
  }

  output(): string {
    return readFileSync(this.outputFile, 'utf8');
  }

  /** Waits for a line of output, and returns the pattern's first group. */
  async waitForOutput(pattern: RegExp): Promise<string> {
    for (;;) {
      const hasEnded = this.child.exitCode !== null || this.child.signalCode !== null;
      const output = this.output();
      const found = pattern.exec(output)?.[1];
      if (found) return found;
      if (hasEnded) throw new Error(`The program ended with:\n${output}`);

      this.peakMegabytes();
      await sleep(50);
    }
  }

  /** The program's peak resident memory, as Linux reports it. */
  peakMegabytes(): number {
    try {
      const status = readFileSync(`/proc/${this.child.pid}/status`, 'utf8');
      this.peak = (Number(/VmHWM:\s*(\d+)/.exec(status)?.[1]) * 1024) / 1e6 || this.peak;
    } catch {
      // The program has exited, so the last reading is kept.
    }
    return this.peak;
  }

  async stop(): Promise<void> {
    this.child.kill();
    await this.exited;
  }
}
