import { chmodSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { signIn } from '../test/api.js';
import { occupyPort } from '../test/embedded.js';
import { cleanUp, Launcher, runCli, startProduct, temporaryFolder } from '../test/launcher.js';

afterEach(cleanUp);

/** Root may write anywhere, and another user may be unable to read the checkout. */
const START_UNPRIVILEGED = `
  const { main } = await import('./dist/infra/cli/main.js');
  if (process.getuid() === 0) process.setuid('nobody');
  process.exitCode = await main(['start']);
`;

async function expectOneLineError(env, pattern, args = ['start']) {
  return expectFailure(await runCli(args, { DATA_DIR: temporaryFolder(), ...env }), pattern);
}

function expectFailure({ code, stdout, stderr }, pattern) {
  expect(stderr).toMatch(/^[^\n]+\.\n$/);
  expect(stderr).toMatch(pattern);
  expect(stdout).toBe('');
  expect(code).toBe(1);
  return stderr;
}

describe('a one-line error, with no stack trace, for', () => {
  it('a bad setting', () => expectOneLineError({ PORT: 'eighty' }, /^PORT must be/));

  it('a port in use, before the first password is generated', async () => {
    const taken = await occupyPort();
    const env = { DATA_DIR: temporaryFolder(), PORT: String(taken.port) };
    await expectOneLineError(env, `Port ${taken.port} is already in use`);

    taken.close();
    const product = await startProduct({ ...env, ADMIN_PASSWORD: undefined });
    expect(product.stdout).toMatch(/Password: \S+/);
  });

  it('a locked data folder, whose server carries on', async () => {
    const env = { DATA_DIR: temporaryFolder() };
    const product = await startProduct(env);

    await expectOneLineError(env, `The data folder ${env.DATA_DIR} is locked`);
    expect((await signIn(product.url)).ok).toBe(true);
  });

  it('a data folder that is a file', async () => {
    const DATA_DIR = join(temporaryFolder(), 'file');
    writeFileSync(DATA_DIR, '');
    await expectOneLineError({ DATA_DIR }, /\(DATA_DIR\) cannot be used: it is not a folder/);
  });

  it('a data folder that may not be written', async () => {
    const DATA_DIR = temporaryFolder();
    chmodSync(DATA_DIR, 0o555);
    // Any command brings the build up to date.
    await runCli(['version']);

    const command = [process.execPath, '--input-type=module', '--eval', START_UNPRIVILEGED];
    const start = new Launcher(command, { DATA_DIR });
    expectFailure({ code: await start.exited, ...start }, /may not write to it/);
  });

  it('a data folder made by a PostgreSQL version that is not available', async () => {
    const DATA_DIR = temporaryFolder();
    mkdirSync(join(DATA_DIR, 'postgres', 'cluster'), { recursive: true });
    writeFileSync(join(DATA_DIR, 'postgres', 'cluster', 'PG_VERSION'), '7\n');
    await expectOneLineError({ DATA_DIR }, /made by PostgreSQL 7, so install that version/);
  });

  it('a DATABASE_URL that does not answer, without its password', async () => {
    const { port } = await occupyPort();
    const DATABASE_URL = `postgres://app:hunter2@127.0.0.1:${port}/app`;
    const message = await expectOneLineError({ DATABASE_URL }, /DATABASE_URL cannot be reached/);
    expect(message).not.toContain('hunter2');
  });

  it('a first password that the backend refuses, without repeating it', async () => {
    const message = await expectOneLineError({ ADMIN_PASSWORD: 'zq1' }, /ADMIN_PASSWORD/);
    expect(message).not.toContain('zq1');
  });

  it('maintenance of a folder that holds no data', () =>
    expectOneLineError({}, /No Roomledger data .* check DATA_DIR/, ['verify']));
});
