import { jest } from '@jest/globals';
import { linkedTo, processed, until } from '../../../test/documents.js';
import { aProperty } from '../../../test/examples.js';
import { aPdf, formWith } from '../../../test/sample-files.js';
import { useService } from '../../../test/service.js';
import { startWorker } from '../../worker.js';
import { FileStore } from '../storage/files/file-store.js';

const TOKEN = 'a-token-for-the-scraper';
const service = useService({ metricsToken: TOKEN, runsJobs: false });
afterEach(() => jest.restoreAllMocks());

const askWith = (token) =>
  fetch(`${service.url}/api/metrics`, { headers: token && { Authorization: `Bearer ${token}` } });
const scrape = async () => (await (await askWith(TOKEN)).text()).split('\n');

it('shows metrics to the holder of their token, and to nobody else', async () => {
  const tokens = [TOKEN, undefined, `${TOKEN}x`, service.admin.session.access_token];
  const answers = await Promise.all(tokens.map(askWith));

  expect(answers.map(({ status }) => status)).toEqual([200, 401, 401, 401]);
  expect(answers[0].headers.get('Content-Type')).toMatch(/^text\/plain;.*version=0\.0\.4/);
});

it('times requests by the pattern of their route, and gives the position of the log', async () => {
  const { id } = await service.admin.create('properties', aProperty());
  for (const path of [`properties/${id}`, 'properties/P-0001', 'Zubaidah']) {
    await service.admin.get(path);
  }

  const lines = await scrape();
  expect(lines).toContain(
    'roomledger_http_request_duration_seconds_count{method="GET",route="/api/properties/:id",status="200"} 2',
  );
  expect(lines).toContain(`roomledger_log_position ${await service.eventCount()}`);
  expect(lines.join()).not.toMatch(/Zubaidah|P-0001/);
});

it('names the store that is down, and not why', async () => {
  expect(await scrape()).toContain('roomledger_store_up{store="files"} 1');
  jest.spyOn(service.app.get(FileStore), 'read').mockRejectedValue(new Error('/a/private/path'));

  const { status, body } = await service.anonymous.get('health');
  expect([status, body]).toEqual([503, { message: 'The file store is not available.' }]);
  expect(await scrape()).toEqual(
    expect.arrayContaining([
      'roomledger_store_up{store="files"} 0',
      'roomledger_store_up{store="database"} 1',
    ]),
  );
});

it('leaves jobs to a worker when told to, and counts the one that the worker has', async () => {
  const property = await service.admin.create('properties', aProperty());
  const form = formWith('lease.pdf', await aPdf(), linkedTo(property));
  const document = await service.admin.create('documents', form);
  expect(await scrape()).toContain('roomledger_unfinished_jobs 1');

  // Only the worker's store is held up, so a server that ran jobs would finish this one.
  const ownStore = service.app.get(FileStore);
  const storeClass = Object.getPrototypeOf(ownStore);
  const write = storeClass.writeIfAbsent;
  let release;
  const released = new Promise((resolve) => (release = resolve));
  const held = jest.spyOn(storeClass, 'writeIfAbsent').mockImplementation(async function (...file) {
    if (this !== ownStore) await released;
    return write.apply(this, file);
  });

  const worker = await startWorker(service.settings);
  try {
    await until(() => held.mock.contexts.some((store) => store !== ownStore));
    await until(async () => (await scrape()).includes('roomledger_jobs{state="active"} 1'));
    release();
    expect((await processed(service.admin, document)).processing_status).toBe('ready');
    expect(await scrape()).toEqual(
      expect.arrayContaining(['roomledger_jobs{state="failed"} 0', 'roomledger_unfinished_jobs 0']),
    );
  } finally {
    release();
    await worker.close();
  }
});

it('has no metrics without a token', async () => {
  service.settings.metricsToken = undefined;
  await service.restart();

  expect((await askWith('undefined')).status).toBe(404);
});
