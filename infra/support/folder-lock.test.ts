import { readdirSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { cleanUp, Launcher, temporaryFolder, until } from '../test/launcher.js';
import { acquireLock, withLock } from './folder-lock.js';

afterEach(cleanUp);

describe('a folder lock', () => {
  it('is held by only one caller at a time', async () => {
    const folder = temporaryFolder();
    let inside = 0;

    const concurrency = await Promise.all(
      Array.from({ length: 8 }, () =>
        withLock(folder, async () => {
          inside++;
          await sleep(10);
          return inside--;
        }),
      ),
    );
    expect(concurrency).toEqual(Array(8).fill(1));
  });

  it('is held by a frozen process, and free once that is killed', async () => {
    const FOLDER = temporaryFolder();
    const script = `
      const { acquireLock } = await import('./infra/support/folder-lock.js');
      await acquireLock(process.env.FOLDER);
      setTimeout(() => {}, 60_000);
      console.log('held');
    `;
    const holder = new Launcher([process.execPath, '--input-type=module', '-e', script], {
      FOLDER,
    });
    await until(() => holder.stdout);

    process.kill(holder.pid, 'SIGSTOP');
    const whileFrozen = await acquireLock(FOLDER);
    await holder.stop('SIGKILL');
    expect(whileFrozen).toBeUndefined();

    (await acquireLock(FOLDER)).release();
    expect(readdirSync(FOLDER)).toEqual([]);
  });
});
