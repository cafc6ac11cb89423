import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { join } from 'node:path';
import pg from 'pg';
import { layoutOf } from '../postgres/layout.js';

export function pidFile(dataDir: string) {
  return join(layoutOf(dataDir).cluster, 'postmaster.pid');
}

/** PostgreSQL removes its pid file as the last step of a clean stop. */
export function hasStopped(dataDir: string) {
  return !existsSync(pidFile(dataDir));
}

export function postgresPid(dataDir: string) {
  return Number.parseInt(readFileSync(pidFile(dataDir), 'utf8'));
}

export function supervisorPid(dataDir: string) {
  const pid = processAttribute(postgresPid(dataDir), 'ppid');
  if (pid > 1) return pid;
  throw new Error('PostgreSQL has no supervisor');
}

export function postgresUid(dataDir: string) {
  return processAttribute(postgresPid(dataDir), 'uid');
}

export function connectionUrl(dataDir: string) {
  return (JSON.parse(readFileSync(layoutOf(dataDir).connection, 'utf8')) as { url: string }).url;
}

export async function query(url: string, sql: string) {
  const client = new pg.Client(url);
  await client.connect();
  try {
    return (await client.query<Record<string, unknown>>(sql)).rows;
  } finally {
    await client.end();
  }
}

export async function occupyPort(port = 0) {
  const server = createServer((socket) => socket.destroy()).unref();
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return { port: (server.address() as AddressInfo).port, close: () => server.close() };
}

/** Slim Linux images have no `ps`, and macOS has no /proc. */
function processAttribute(pid: number, attribute: 'ppid' | 'uid') {
  if (process.platform !== 'linux') {
    return Number(
      execFileSync('ps', ['-o', `${attribute}=`, '-p', String(pid)], { encoding: 'utf8' }),
    );
  }
  const status = readFileSync(`/proc/${pid}/status`, 'utf8');
  return Number(new RegExp(`^${attribute}:\\s+(\\d+)`, 'im').exec(status)?.[1]);
}
