import { randomBytes, randomInt } from 'node:crypto';
import { readFile, rename, writeFile } from 'node:fs/promises';
import { listenErrorCode } from '../support/ports.js';
import { DATABASE, runStatement, USER } from './cluster.js';
import type { ClusterContext } from './spawn-on-cluster.js';

export const LOOPBACK = '127.0.0.1';

export interface Connection {
  port: number;
  password: string;
}

export function urlOf({ port, password }: Connection) {
  return `postgres://${USER}:${password}@${LOOPBACK}:${port}/${DATABASE}`;
}

/** The same password and port as last time, unless the password is lost or the port taken. */
export async function ensureConnection(context: ClusterContext): Promise<Connection> {
  const file = context.layout.connection;
  const saved = await readConnection(file);
  if (saved && (await isFree(saved.port))) return saved;

  const password = saved?.password ?? (await setNewPassword(context));
  const connection = { port: await freePort(), password };

  const text = `${JSON.stringify({ url: urlOf(connection) }, null, 2)}\n`;
  await writeFile(`${file}.new`, text, { mode: 0o600, flush: true });
  await rename(`${file}.new`, file);
  return connection;
}

async function readConnection(file: string) {
  try {
    const { url } = JSON.parse(await readFile(file, 'utf8')) as { url: string };
    const { port, password } = new URL(url);
    return port && password ? { port: Number(port), password } : undefined;
  } catch {
    return undefined;
  }
}

async function setNewPassword(context: ClusterContext) {
  const password = randomBytes(24).toString('hex');
  await runStatement(context, `alter role ${USER} password '${password}'`);
  return password;
}

export async function freePort() {
  for (;;) {
    // Below the range from which the system hands out ports to outgoing connections.
    const port = randomInt(20_000, 32_000);
    if (await isFree(port)) return port;
  }
}

async function isFree(port: number) {
  return (await listenErrorCode(LOOPBACK, port)) !== 'EADDRINUSE';
}
