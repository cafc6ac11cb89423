import { readdir } from 'node:fs/promises';
import { jest } from '@jest/globals';
import { until } from '../../../../test/documents.js';
import { aPdf, formWith } from '../../../../test/sample-files.js';
import { useService } from '../../../../test/service.js';
import { FileStore } from '../../storage/files/file-store.js';
import { checksumOf } from '../../storage/keys/digest.js';
import { MemoryBudget } from './memory-budget.js';

const service = useService();
afterEach(() => jest.restoreAllMocks());

it('holds two large files in memory at a time, lets a small one by, and stores all whole', async () => {
  const files = service.app.get(FileStore);
  const write = files.writeIfAbsent.bind(files);
  let openGate;
  const gate = new Promise((resolve) => (openGate = resolve));
  let held = 0;
  jest.spyOn(files, 'writeIfAbsent').mockImplementation(async (name, content) => {
    if (content.length > 1_000_000) await (held++, gate);
    return write(name, content);
  });
  const arrivals = jest.spyOn(MemoryBudget.prototype, 'reserve');
  const stage = (content) => service.admin.create('uploads', formWith('lease.pdf', content));

  const small = await aPdf();
  const large = [1, 2, 3, 4, 5].map((n) => Buffer.concat([small, Buffer.alloc(10_000_000, n)]));
  const staging = Promise.all(large.map(stage));
  await until(() => arrivals.mock.calls.length === 5 && held >= 2);

  expect((await stage(small)).checksum).toBe(checksumOf(small));
  expect(held).toBe(2);
  expect((await readdir(service.settings.dataDir)).filter((name) => name !== 'files')).toEqual([]);

  openGate();
  expect((await staging).map(({ checksum }) => checksum)).toEqual(large.map(checksumOf));
});
