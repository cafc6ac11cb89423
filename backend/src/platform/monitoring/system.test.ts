import { jest } from '@jest/globals';
import { UnrecoverableError } from 'bullmq';
import { sql } from 'kysely';
import { linkedTo, processed, until } from '../../../test/documents.js';
import { aProperty } from '../../../test/examples.js';
import { aPdf, formWith } from '../../../test/sample-files.js';
import { useService } from '../../../test/service.js';
import { IS_ON_STACK } from '../../../test/stack/settings.js';
import { DocumentProcessing } from '../../modules/documents/documents/processing.js';
import { FileStore } from '../storage/files/file-store.js';
import { JobQueue } from '../jobs/job-queue.js';

const service = useService();
afterEach(() => jest.restoreAllMocks());

const read = () => service.admin.read('system');
const retry = (id) => service.admin.post(`system/jobs/${encodeURIComponent(id)}/retry`);

async function uploadThatFails(failure) {
  const fault = jest.spyOn(service.app.get(DocumentProcessing), 'run');
  fault.mockImplementation(failure);
  const property = await service.admin.create('properties', aProperty());
  const form = formWith('lease.pdf', await aPdf(), linkedTo(property, { document_title: 'Lease' }));
  const document = await service.admin.create('documents', form);

  const job = await until(async () => (await read()).failed_jobs[0]);
  return { document, job, fault };
}

it('names the store of each role, and gives the length of the log', async () => {
  const { system_created_at } = await service.admin.create('properties', aProperty());
  const status = await read();

  const log = service.settings.eventStoreUrl ? 'eventstoredb' : 'postgresql';
  expect(status.stores).toEqual([
    { role: 'log', kind: log, is_up: true },
    { role: 'tables', kind: 'postgresql', is_up: true },
    { role: 'jobs', kind: IS_ON_STACK ? 'redis' : 'postgresql', is_up: true },
    { role: 'files', kind: IS_ON_STACK ? 's3' : 'folder', is_up: true },
  ]);
  expect(status).toMatchObject({
    log_length: await service.eventCount(),
    last_event_at: system_created_at,
    failed_jobs: [],
  });
});

it('still answers while the file store and the queue do not', async () => {
  jest.spyOn(service.app.get(FileStore), 'read').mockRejectedValue(new Error('Gone'));
  for (const method of ['count', 'failures', 'retry']) {
    jest.spyOn(service.app.get(JobQueue), method).mockRejectedValue(new Error('Gone'));
  }

  const status = await read();
  expect(status.stores.filter(({ is_up }) => !is_up).map(({ role }) => role)).toEqual(['files']);
  expect(status).toMatchObject({ jobs: null, failed_jobs: null });
  expect((await retry('process-document-1')).status).toBe(503);
});

it('lists a job that has used up its attempts, and runs it on concurrent retries', async () => {
  // This error makes BullMQ skip the half hour of further attempts.
  const { document, job, fault } = await uploadThatFails(() =>
    Promise.reject(new UnrecoverableError('The disk is full')),
  );
  expect(job).toMatchObject({
    name: 'process-document',
    state: 'failed',
    attempts: 1,
    reason: 'The disk is full',
    last_tried_at: expect.stringMatching(/Z$/),
    record: { display_id: document.document_id, label: 'Lease' },
  });
  expect(await read()).toMatchObject({ jobs: { failed: 1 }, unfinished_jobs: 1 });

  fault.mockRestore();
  const answers = await Promise.all([retry(job.id), retry(job.id), retry(job.id)]);
  expect(answers.map(({ status }) => status).filter((status) => status !== 404)).toContain(200);
  expect(answers.filter(({ status }) => status >= 500)).toEqual([]);

  expect((await processed(service.admin, document)).processing_status).toBe('ready');
  expect(await read()).toMatchObject({ failed_jobs: [], unfinished_jobs: 0 });
});

it("retries a delayed job at once, and keeps PostgreSQL's message out of the queue", async () => {
  const { document, job, fault } = await uploadThatFails(() =>
    sql`select 'Zubaidah'::integer`.execute(service.db),
  );
  expect(job).toMatchObject({
    state: 'delayed',
    reason: 'PostgreSQL answered with the error code 22P02',
  });

  // Left alone, it would take four minutes to come this far.
  await until(async () => (await retry(job.id)).status === 200 && fault.mock.calls.length >= 10);
  fault.mockRestore();
  await until(async () => (await retry(job.id)).status === 404);
  expect((await processed(service.admin, document)).processing_status).toBe('ready');
});

it.each(['process-document-1', 'meta', 'stalled-check', 'a\0-1'])('has no job %j', async (id) => {
  expect((await retry(id)).status).toBe(404);
});
