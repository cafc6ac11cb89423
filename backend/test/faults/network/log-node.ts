import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, openSync } from 'node:fs';
import { pauseProcess } from '../../../../infra/tooling/process-tree.js';

/** One EventStoreDB node on a host of its own, to kill and pause. */
export class LogNode {
  /** A deposed leader ends itself to drop the writes that only it has, and must be started again. */
  ownExits = 0;

  private child;
  private exited;
  private shouldRun = false;

  constructor(
    readonly name,
    readonly host,
    private readonly settings,
    private readonly logFile,
  ) {}

  launch() {
    const [program, ...args] = [...this.host.enter, process.env.EVENTSTORE_NODE_PROGRAM];
    // The server refuses to start with an EVENTSTORE_ variable that it does not know.
    const env = { PATH: process.env.PATH, ...this.settings };
    const log = openSync(this.logFile, 'a');
    this.shouldRun = true;
    this.child = spawn(program, args, { env, stdio: ['ignore', log, log] });
    closeSync(log);

    this.exited = once(this.child, 'exit').then(() => {
      if (!this.shouldRun) return;
      this.ownExits++;
      this.launch();
    });
  }

  async kill() {
    this.shouldRun = false;
    this.child.kill('SIGKILL');
    await this.exited;
  }

  pause() {
    pauseProcess(this.child.pid);
  }

  resume() {
    this.child.kill('SIGCONT');
  }
}
