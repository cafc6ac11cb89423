import pg from 'pg';
import { createTestDatabase } from '../../../test/database.js';
import { until } from '../../../test/documents.js';
import { BullQueue } from './bull-queue.js';
import { postgresBackend } from './postgres-backend.js';

it('fails its check for as long as its tables cannot be made', async () => {
  const database = await createTestDatabase();
  const db = new pg.Pool({ connectionString: database.url });
  const queue = new BullQueue(postgresBackend(database.url));
  await db.query(`
    create function refuse() returns event_trigger language plpgsql as 'begin raise $$No$$; end';
    create event trigger refusal on ddl_command_start execute function refuse()`);

  await expect(queue.work(async () => {})).rejects.toThrow('No');
  await expect(queue.check()).rejects.toThrow('No');
  await db.query('drop event trigger refusal');
  await expect(queue.check()).resolves.toBeUndefined();

  await Promise.all([queue.close(), db.end()]);
  await database.drop();
});

it('replaces a worker whose first connection fails', async () => {
  const database = await createTestDatabase();
  const backend = postgresBackend(database.url);
  const refused = new pg.Pool({ connectionString: `${database.url}_missing` });

  let workersMade = 0;
  const queue = new BullQueue({
    ...backend,
    worker: (bull, name, run, options) =>
      ++workersMade === 1
        ? new bull.Worker(
            name,
            run,
            { ...options, connection: refused },
            bull.createPostgresBackend,
          )
        : backend.worker(bull, name, run, options),
  });
  const done = [];
  const work = () => queue.work(async (job) => void done.push(job.id));

  await expect(work()).rejects.toThrow('does not exist');
  await work();
  await queue.add([{ id: 'first', name: 'test' }]);
  await until(() => done.length > 0);

  expect(done).toEqual(['first']);
  await Promise.all([queue.close(), refused.end()]);
  await database.drop();
});
