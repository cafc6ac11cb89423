import { randomBytes } from 'node:crypto';
import { chmodSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { isRoot } from '../support/programs.js';
import { ServerProcess } from './server-process.js';

const newSecret = () => randomBytes(16).toString('hex');

/** The `url` includes the password. Nothing is saved to disk, so Redis restarts empty. */
export function startRedis(program = process.env.REDIS_PROGRAM ?? 'redis-server') {
  const password = newSecret();

  return ServerProcess.start({
    program,
    args: (port, dir) =>
      Object.entries({ bind: '127.0.0.1', port, dir, save: '', requirepass: password }).flatMap(
        ([name, value]) => [`--${name}`, String(value)],
      ),
    url: (port) => `redis://:${password}@127.0.0.1:${port}`,
    async checkReady(url) {
      const { Redis } = await import('ioredis');
      const client = new Redis(url, { retryStrategy: () => null }).on('error', () => {});
      await client.ping().finally(() => client.disconnect());
    },
  });
}

/** The result's `s3` can be passed to the service as its `s3` setting. */
export async function startMinio(program = process.env.MINIO_PROGRAM ?? 'minio', region = '') {
  const [accessKey, secretKey] = ['roomledger', newSecret()];

  const server = await ServerProcess.start({
    program,
    args: (port, folder) => [
      ...['server', '--quiet', '--address', `127.0.0.1:${port}`],
      ...['--certs-dir', `${folder}/certs`, `${folder}/data`],
    ],
    env: {
      MINIO_ROOT_USER: accessKey,
      MINIO_ROOT_PASSWORD: secretKey,
      MINIO_SITE_REGION: region,
      MINIO_BROWSER: 'off',
      MINIO_UPDATE: 'off',
    },
    url: (port) => `http://127.0.0.1:${port}`,
    async checkReady(url) {
      const { status } = await fetch(`${url}/minio/health/cluster`);
      if (status !== 200) throw new Error(`MinIO answers ${status}`);
    },
  });
  return Object.assign(server, { s3: { url: server.url, accessKey, secretKey } });
}

/**
 * Starts PgBouncer in session mode, in front of a database. It refuses startup options by default.
 * @param {string} databaseUrl
 */
export function startPgBouncer(databaseUrl) {
  const { hostname, port: databasePort, username, password, pathname } = new URL(databaseUrl);

  return ServerProcess.start({
    program: process.env.PGBOUNCER_PROGRAM ?? 'pgbouncer',
    args(port, folder) {
      const [settings, users] = [join(folder, 'pgbouncer.ini'), join(folder, 'users.txt')];
      const lines = [
        '[databases]',
        `* = host=${hostname} port=${databasePort || 5432}`,
        '[pgbouncer]',
        'pool_mode = session',
        'listen_addr = 127.0.0.1',
        `listen_port = ${port}`,
        'unix_socket_dir =',
        'server_login_retry = 1',
        'auth_type = scram-sha-256',
        `auth_file = ${users}`,
      ];
      writeFileSync(settings, lines.join('\n'));
      writeFileSync(users, decodeURIComponent(`"${username}" "${password}"\n`));
      if (!isRoot()) return [settings];

      // PgBouncer refuses to run as root, and must still be able to reread its users file.
      chmodSync(folder, 0o755);
      return ['--user', 'nobody', settings];
    },
    url: (port) => `postgres://${username}:${password}@127.0.0.1:${port}${pathname}`,
    async checkReady(url) {
      const { Client } = await import('pg');
      const client = new Client(url);
      await client.connect();
      await client.end();
    },
  });
}
