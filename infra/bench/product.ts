import { join } from 'node:path';
import { Client } from './client.js';
import { Program } from './program.js';

export const ADMIN = { email: 'admin@example.com', password: 'only for the benchmark' };

/** From this file's compiled form, in dist. */
const LAUNCHER = join(import.meta.dirname, '../../../infra/bin/roomledger.js');

/** The product on one data folder, started as `npm start` starts it. */
export class Product {
  server: Program;

  constructor(readonly dataDir: string) {
    this.server = this.run('start');
  }

  async restart(settings: NodeJS.ProcessEnv): Promise<void> {
    await this.server.stop();
    this.server = this.run('start', settings);
  }

  run(command: string, more: NodeJS.ProcessEnv = {}): Program {
    const settings = { DATA_DIR: this.dataDir, PORT: '0', ...more };
    return new Program([LAUNCHER, command], settings, `${this.dataDir}.${command}.log`);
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
