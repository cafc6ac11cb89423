import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, mkdirSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { ROOT } from '../../../../infra/test/launcher.js';

const READY = /is ready(?: at (\S+)|\.)\n/;
/** A start that finds a store down says so and ends, for its service manager to try again. */
const STORE_IS_DOWN = /(does not answer; check|cannot be reached) .*\.\n$/;

export function spawnCli(command, settings, host?) {
  const { PATH, HOME } = process.env;
  const env = { PATH, HOME, PORT: '0', LOG_LEVEL: 'warn', ...settings };
  const [program, ...args] = [...(host?.enter ?? []), process.execPath, 'infra/bin/roomledger.js'];
  return spawn(program, [...args, command], { cwd: ROOT, env: { HOST: host?.address, ...env } });
}

/** One process of the built product, to kill and pause. */
export class ProductProcess {
  /** The process's URL, which is set only while it is ready. */
  url;
  /** Resolves when the latest launch has led to a ready process. */
  ready;
  refusedStarts = 0;
  /** The end of the stderr of each process that ended without being killed. */
  readonly crashes = [];
  child;

  private closed;
  private shouldRun = false;

  constructor(
    private readonly command,
    private readonly settings,
    private readonly logFile,
    readonly host?,
  ) {}

  /** Returns at once, so that the next fault can hit a process that is still starting. */
  launch() {
    this.shouldRun = true;
    this.ready = new Promise((resolve) => void this.supervise(resolve));
  }

  async kill() {
    this.shouldRun = false;
    this.child?.kill('SIGKILL');
    await this.closed;
  }

  pause() {
    this.child.kill('SIGSTOP');
  }

  resume() {
    this.child.kill('SIGCONT');
  }

  remove() {
    return this.kill();
  }

  private async supervise(onReady) {
    while (this.shouldRun) {
      const { wasReady, stderr } = await this.runOnce(onReady);
      if (!this.shouldRun) return;

      if (!wasReady && STORE_IS_DOWN.test(stderr)) this.refusedStarts++;
      else this.crashes.push(stderr.slice(-2000));
      await sleep(500);
    }
  }

  private async runOnce(onReady) {
    this.child = spawnCli(this.command, this.settings, this.host);
    this.closed = once(this.child, 'close');
    const run = { wasReady: false, stderr: '' };

    const log = (chunk) => appendFileSync(this.logFile, chunk);
    this.child.stderr.on('data', log).on('data', (chunk) => (run.stderr += chunk));
    this.child.stdout.on('data', log).on('data', (chunk) => {
      const line = READY.exec(chunk);
      if (!line) return;
      run.wasReady = true;
      this.url = line[1];
      onReady();
    });

    await this.closed;
    this.url = undefined;
    return run;
  }
}

/** Launches a process on a test's installation. A link in its own data folder stands in for a shared file store. */
export function launchBeside({ dataDir, databaseUrl }, name, command, more = {}) {
  const ownFolder = path.join(dataDir, name);
  mkdirSync(ownFolder);
  symlinkSync(path.join(dataDir, 'files'), path.join(ownFolder, 'files'));

  const settings = { DATA_DIR: ownFolder, DATABASE_URL: databaseUrl, ...more };
  const product = new ProductProcess(command, settings, path.join(dataDir, `${name}.log`));
  product.launch();
  return product;
}
