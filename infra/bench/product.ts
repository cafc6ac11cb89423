import { join } from 'node:path';
import pg from 'pg';
import { openEmbeddedPostgres } from '../postgres/index.js';
import { Client } from './client.js';
import { Program } from './program.js';

export const ADMIN = { email: 'admin@example.com', password: 'only for the benchmark' };

/** From this file's compiled form, in dist. */
const THIS_CHECKOUT = join(import.meta.dirname, '../../..');

/** The product on one data folder, started as `npm start` starts it. */
export class Product {
  server: Program;

  constructor(
    readonly dataDir: string,
    private readonly checkout = THIS_CHECKOUT,
  ) {
    this.server = this.run('start');
  }

  async restart(settings: NodeJS.ProcessEnv): Promise<void> {
    await this.server.stop();
    this.server = this.run('start', settings);
  }

  run(command: string, more: NodeJS.ProcessEnv = {}): Program {
    const admin = { ADMIN_EMAIL: ADMIN.email, ADMIN_PASSWORD: ADMIN.password };
    const settings = { DATA_DIR: this.dataDir, PORT: '0', ...admin, ...more };
    const launcher = join(this.checkout, 'infra/bin/roomledger.js');
    return new Program([launcher, command], settings, `${this.dataDir}.${command}.log`);
  }

  async query<Row extends object>(statement: string): Promise<Row[]> {
    const database = await openEmbeddedPostgres(this.dataDir);
    const client = new pg.Client(database.url);
    try {
      await client.connect();
      return (await client.query<Row>(statement)).rows;
    } finally {
      await client.end();
      await database.release();
    }
  }

  url(): Promise<string> {
    return this.server.waitForOutput(/Roomledger is ready at (\S+)\n/);
  }

  async session(): Promise<{ access_token: string }> {
    const body = { grant_type: 'password', ...ADMIN };
    return new Client(await this.url()).json({ method: 'POST', path: '/api/auth/token', body });
  }

  async signIn(): Promise<Client> {
    return new Client(await this.url(), (await this.session()).access_token);
  }
}

export interface BySize<Value> {
  small: Value;
  large: Value;
}

/** One after the other, so that neither has to share the cores. */
export async function forBoth<Value, Result>(
  { small, large }: BySize<Value>,
  work: (value: Value) => Promise<Result>,
): Promise<BySize<Result>> {
  return { small: await work(small), large: await work(large) };
}
