import { existsSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createProperty, propertyCodes } from '../test/api.js';
import { cleanUp, runCli, startProduct, temporaryFolder } from '../test/launcher.js';

afterEach(cleanUp);

const ONE_LINE_ERROR = { code: 1, stdout: '', stderr: expect.stringMatching(/^[^\n]+\n$/) };

it('moves a running installation to a new folder, and to no folder that is in use', async () => {
  const [from, to] = [{ DATA_DIR: temporaryFolder() }, { DATA_DIR: temporaryFolder() }];
  const file = join(temporaryFolder(), 'monday.tar.gz');
  await createProperty((await startProduct(from)).url, 'MC');

  expect((await runCli(['backup', file], from)).code).toBe(0);
  expect(statSync(file).mode & 0o777).toBe(0o600);
  expect(await runCli(['restore', file], from)).toEqual(ONE_LINE_ERROR);

  expect((await runCli(['restore', file], to)).code).toBe(0);
  expect(await propertyCodes((await startProduct(to)).url)).toEqual(['MC']);
}, 120_000);

it('makes nothing for an archive that is damaged', async () => {
  const file = join(temporaryFolder(), 'notes.txt');
  const DATA_DIR = join(temporaryFolder(), 'new');
  writeFileSync(file, 'Not a backup');

  expect(await runCli(['restore', file], { DATA_DIR })).toEqual(ONE_LINE_ERROR);
  expect(existsSync(DATA_DIR)).toBe(false);
});
