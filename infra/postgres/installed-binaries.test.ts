import { chmodSync, mkdirSync, realpathSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { cleanUp, temporaryFolder } from '../test/launcher.js';
import { accountFor } from './account.js';
import { firstSuitable } from './installed-binaries.js';

afterEach(cleanUp);

/** A fake installation, with only the files that the search reads. */
function installation(major, extensions = ['pg_trgm', 'btree_gist']) {
  const bin = join(realpathSync(temporaryFolder()), 'bin');
  const share = join(bin, '..', 'share');
  mkdirSync(bin);
  mkdirSync(join(share, 'extension'), { recursive: true });

  const answers = { postgres: `postgres (PostgreSQL) ${major}.1`, initdb: '', pg_config: share };
  for (const [program, answer] of Object.entries(answers)) {
    writeFileSync(join(bin, program), `#!/bin/sh\necho '${answer}'\n`, { mode: 0o755 });
  }
  for (const name of extensions) writeFileSync(join(share, 'extension', `${name}.control`), '');
  return bin;
}

describe('choosing an installed PostgreSQL', () => {
  it('skips one that is too old or lacks an extension', async () => {
    const folders = [installation(14), installation(17, ['pg_trgm']), installation(16)];
    expect(await firstSuitable(folders, { account: {} })).toBe(folders[2]);
  });

  it('takes only the version that made an existing data folder', async () => {
    const folders = [installation(17), installation(15)];
    expect(await firstSuitable(folders, { account: {}, major: 15 })).toBe(folders[1]);
    expect(await firstSuitable(folders, { account: {}, major: 16 })).toBeUndefined();
  });

  it('skips one that only root can reach', async () => {
    const account = await accountFor(join(temporaryFolder(), 'cluster'));
    const bin = installation(17);
    expect(await firstSuitable([bin], { account: {} })).toBe(bin);

    chmodSync(dirname(bin), 0o000);
    const found = await firstSuitable([bin], { account });
    chmodSync(dirname(bin), 0o700);
    expect(found).toBeUndefined();
  });
});
