import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmod, mkdtemp, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { freePort } from '../../infra/postgres/connection.js';
import { scratchRoot } from '../../infra/tooling/scratch-root.js';

export const ADMIN = { email: 'admin@example.com', password: 'browser tests only 1' };

const LAUNCHER = join(import.meta.dirname, '../../infra/bin/roomledger.js');

/** The built product, started as a user starts it, on a data folder of its own. */
export class Product {
  url = '';
  private process?: ChildProcess;
  private settings: Record<string, string> = {};

  private constructor(private readonly folder: string) {}

  static async launch() {
    const folder = await mkdtemp(join(scratchRoot(), 'roomledger-e2e-'));
    // Under root, PostgreSQL runs as another user, who must be able to pass through.
    await chmod(folder, 0o755);
    const product = new Product(folder);
    // A port that the system chose could go to another connection during a restart.
    await product.start(String(await freePort()));
    return product;
  }

  get dataDir() {
    return join(this.folder, 'data');
  }

  /** It keeps its address, and any settings that an earlier restart gave it. */
  async restart(settings = this.settings) {
    this.settings = settings;
    await this.stop();
    await this.start(new URL(this.url).port);
  }

  async remove() {
    await this.stop();
    await rm(this.folder, { recursive: true, force: true });
  }

  private async start(port: string) {
    const {
      DATABASE_URL,
      EVENTSTORE_URL,
      HOST,
      SMTP_URL,
      MAIL_FROM,
      PUBLIC_URL,
      BACKUP_DIR,
      ...inherited
    } = process.env;
    const child = spawn(process.execPath, [LAUNCHER, 'start'], {
      env: {
        ...inherited,
        ...this.settings,
        PORT: port,
        DATA_DIR: this.dataDir,
        ADMIN_EMAIL: ADMIN.email,
        ADMIN_PASSWORD: ADMIN.password,
      },
    });
    this.process = child;

    this.url = await new Promise((resolve, reject) => {
      let output = '';
      const read = (chunk: Buffer) => {
        output = (output + chunk).slice(-10_000);
        const url = /Roomledger is ready at (\S+)\s/.exec(output)?.[1];
        if (url) resolve(new URL(url).origin);
      };
      child.stdout.on('data', read);
      child.stderr.on('data', read);
      child.once('close', () => reject(new Error(`Roomledger did not start:\n${output}`)));
    });
  }

  private async stop() {
    const child = this.process;
    if (!child || child.exitCode !== null || child.signalCode !== null) return;
    child.kill('SIGINT');
    await once(child, 'exit');
  }
}
