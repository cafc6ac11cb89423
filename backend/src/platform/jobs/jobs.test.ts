import { jest } from '@jest/globals';
import { Redis } from 'ioredis';
import { sql } from 'kysely';
import { linkedTo, processed, readyDocument, until } from '../../../test/documents.js';
import { aProperty } from '../../../test/examples.js';
import { aPdf, formWith } from '../../../test/sample-files.js';
import { useService } from '../../../test/service.js';
import { startWorker } from '../../worker.js';
import { FileStore } from '../storage/files/file-store.js';
import { JobRunner } from './job-runner.js';

const warnings: string[] = [];
const service = useService({
  logLevel: 'warn',
  logDestination: { write: (line) => warnings.push(line) },
});

let property;
beforeAll(async () => {
  property = await service.admin.create('properties', aProperty());
});

async function upload(fields = {}) {
  const form = formWith('lease.pdf', await aPdf(), linkedTo(property, fields));
  return service.admin.create('documents', form);
}

async function expectReadyOnce(document) {
  expect((await processed(service.admin, document)).processing_status).toBe('ready');
  const history = await service.admin.read(`documents/${document.id}/history`);
  expect(history.map(({ type }) => type)).toEqual(['DocumentUploaded', 'DocumentFiled']);
}

async function loseQueue() {
  const { redisUrl, redisPrefix } = service.settings;
  if (!redisUrl) return sql`drop schema bullmq cascade`.execute(service.db);

  const redis = new Redis(redisUrl);
  await redis.del(await redis.keys(`${redisPrefix}:*`)).finally(() => redis.disconnect());
}

it('tries a job again until its store works', async () => {
  const files = service.app.get(FileStore);
  const write = files.writeIfAbsent.bind(files);
  const fault = jest
    .spyOn(files, 'writeIfAbsent')
    .mockImplementation((name, content) =>
      name.startsWith('tenant-agreements/')
        ? Promise.reject(new Error('Full'))
        : write(name, content),
    );
  const document = await upload({ document_type: 'Tenant TA' });

  await until(() => warnings.length > 0);
  expect((await service.admin.read(`documents/${document.id}`)).processing_status).toBe('pending');
  fault.mockRestore();
  await expectReadyOnce(document);
});

it('finds unfinished work again when the queue is lost after it was fed', async () => {
  await service.app.get(JobRunner).stop();
  const document = await upload();
  await sql`update job_feed set position = (select position from checkpoint)`.execute(service.db);
  await loseQueue();

  await service.restart();
  await expectReadyOnce(document);
});

it('recovers when the queue is lost while it runs', async () => {
  await readyDocument(service.admin, linkedTo(property));
  await loseQueue();

  await expectReadyOnce(await upload());
});

it('recovers when its connections to PostgreSQL are cut', async () => {
  await sql`
    select pg_terminate_backend(pid) from pg_stat_activity
    where datname = current_database() and application_name <> 'roomledger'
      and backend_type = 'client backend'`.execute(service.db);

  await expectReadyOnce(await upload());
});

it('shares the work between separate workers, and serves a valid file meanwhile', async () => {
  await service.app.get(JobRunner).stop();
  const documents = await Promise.all(Array.from({ length: 6 }, () => upload()));
  expect((await service.admin.download(`documents/${documents[0].id}/content`)).status).toBe(200);

  const workers = [await startWorker(service.settings), await startWorker(service.settings)];
  try {
    for (const document of documents) await expectReadyOnce(document);
  } finally {
    await Promise.all(workers.map((worker) => worker.close()));
  }
});
