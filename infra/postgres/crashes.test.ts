import { spawn } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createProperty, propertyCodes, signIn } from '../test/api.js';
import { hasStopped, supervisorPid, pidFile, postgresPid } from '../test/embedded.js';
import { cleanUp, startProduct, temporaryFolder, until } from '../test/launcher.js';

let DATA_DIR;
let product;

beforeEach(async () => {
  DATA_DIR = temporaryFolder();
  product = await startProduct({ DATA_DIR });
  await createProperty(product.url, 'ONE');
});
afterEach(cleanUp);

/** Freezes them all first, so that none can react to the death of another. */
async function killEverything() {
  const pids = [product.pid, supervisorPid(DATA_DIR), postgresPid(DATA_DIR)];
  for (const pid of pids) process.kill(pid, 'SIGSTOP');
  for (const pid of pids.reverse()) process.kill(pid, 'SIGKILL');
  await product.exited;
}

async function expectNothingLost() {
  product = await startProduct({ DATA_DIR });
  expect(await propertyCodes(product.url)).toEqual(['ONE']);
}

describe('after kill -9', () => {
  it('of the server, the next start works, and without one PostgreSQL stops', async () => {
    await product.stop('SIGKILL');
    await expectNothingLost();

    await product.stop('SIGKILL');
    await until(() => hasStopped(DATA_DIR));
  });

  it('of every process, the next start works', async () => {
    await killEverything();
    await expectNothingLost();
  });

  it("of every process, an unrelated process that now has PostgreSQL's pid is left alone", async () => {
    await killEverything();
    const unrelated = spawn('sleep', ['60']);
    const stale = readFileSync(pidFile(DATA_DIR), 'utf8');
    writeFileSync(pidFile(DATA_DIR), stale.replace(/^\d+/, String(unrelated.pid)));

    await expectNothingLost();
    expect(unrelated.signalCode).toBeNull();
    unrelated.kill();
  });

  it.each([
    ['PostgreSQL', postgresPid],
    ['the supervisor', supervisorPid],
  ])('of %s, the running server gets its database back', async (_, pidOf) => {
    const stale = readFileSync(pidFile(DATA_DIR), 'utf8');
    process.kill(pidOf(DATA_DIR), 'SIGKILL');

    await until(async () => {
      const current = await readFile(pidFile(DATA_DIR), 'utf8').catch(() => stale);
      const isNew = Number.parseInt(current) !== Number.parseInt(stale) && /ready/.test(current);
      return isNew && (await signIn(product.url)).ok;
    });
    await createProperty(product.url, 'TWO');
    expect(await propertyCodes(product.url)).toEqual(['ONE', 'TWO']);

    expect(await product.stop()).toBe(0);
    expect(hasStopped(DATA_DIR)).toBe(true);
  });
});
