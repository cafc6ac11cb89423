import { appendFileSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import {
  connectionUrl,
  hasStopped,
  occupyPort,
  postgresPid,
  postgresUid,
  query,
} from '../test/embedded.js';
import { cleanUp, type Env, Launcher, runCli, temporaryFolder, until } from '../test/launcher.js';
import { layoutOf } from './layout.js';

/** Opens the database as a server or a maintenance command does, without loading the backend. */
const USER = `
  const { openEmbeddedPostgres } = await import('./dist/infra/postgres/index.js');
  const database = await openEmbeddedPostgres(process.env.DATA_DIR);
  process.on('SIGTERM', () => database.release());
  console.log('open');
`;

let dataDir;

async function open(env: Env = {}) {
  const command = [process.execPath, '--input-type=module', '--eval', USER];
  const client = new Launcher(command, { DATA_DIR: dataDir, ...env });
  await until(() => client.stdout === 'open\n' || client.stderr.includes('Error'));
  expect(client.stderr).not.toContain('Error');
  return client;
}

// Any command brings the build up to date.
beforeAll(() => runCli(['version']));
beforeEach(() => (dataDir = join(temporaryFolder(), 'data')));
afterEach(cleanUp);

describe('the embedded PostgreSQL', () => {
  it("is durable, private and UTF-8, whatever the caller's environment", async () => {
    await open({ LANG: 'POSIX', LC_ALL: 'nonsense', PGPORT: '1', PGDATA: '/nowhere' });
    const url = connectionUrl(dataDir);

    const [settings] = await query(
      url,
      `select lower('ÉÑ') as lower, current_setting('server_encoding') as encoding,
              current_setting('fsync') as fsync, current_setting('listen_addresses') as listens,
              current_setting('unix_socket_directories') as sockets`,
    );
    expect({ ...settings }).toEqual({
      lower: 'éñ',
      encoding: 'UTF8',
      fsync: 'on',
      listens: '127.0.0.1',
      sockets: '',
    });

    const { password } = new URL(url);
    await expect(query(url.replace(password, 'wrong'), 'select')).rejects.toThrow(/password/);
    expect(statSync(layoutOf(dataDir).connection).mode & 0o777).toBe(0o600);
    expect(readFileSync(layoutOf(dataDir).log, 'utf8')).not.toContain(password);
  });

  it('runs unprivileged behind a closed parent folder, which stays closed', async () => {
    await open();
    expect(postgresUid(dataDir)).toBeGreaterThan(0);
    expect(statSync(join(dataDir, '..')).mode & 0o777).toBe(0o700);
  });

  it('keeps its address, until the port is taken or the password lost', async () => {
    await (await open()).stop();
    const first = new URL(connectionUrl(dataDir));

    const again = await open();
    await query(first.href, 'create table kept as select 7 as n');
    await again.stop();

    const taken = await occupyPort(Number(first.port));
    await (await open()).stop();
    taken.close();
    expect(new URL(connectionUrl(dataDir)).port).not.toBe(first.port);
    expect(new URL(connectionUrl(dataDir)).password).toBe(first.password);

    rmSync(layoutOf(dataDir).connection);
    await open();
    expect(await query(connectionUrl(dataDir), 'select n from kept')).toEqual([{ n: 7 }]);
  });

  it('is shared by all its clients, and stops when the last disconnects', async () => {
    const early = await Promise.all([open(), open(), open()]);
    const pid = postgresPid(dataDir);
    const late = await open();

    await Promise.all(early.map((client) => client.stop()));
    expect(await query(connectionUrl(dataDir), 'select 1 as n')).toEqual([{ n: 1 }]);
    expect(postgresPid(dataDir)).toBe(pid);

    await late.stop();
    expect(hasStopped(dataDir)).toBe(true);
  });

  it('says why it cannot start, and where its log is', async () => {
    await (await open()).stop();
    appendFileSync(join(layoutOf(dataDir).cluster, 'postgresql.conf'), 'nonsense = 1\n');

    const { code, stderr } = await runCli(['verify'], { DATA_DIR: dataDir });
    expect(stderr).toMatch(/^PostgreSQL could not start \(.*errors\); its log is \S+\.log\.\n$/);
    expect(code).toBe(1);
  });
});
