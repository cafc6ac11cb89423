import { Redis } from 'ioredis';
import { sql } from 'kysely';
import { until } from '../../../test/documents.js';
import { newInstallation, startService } from '../../../test/service.js';
import { IS_ON_STACK } from '../../../test/stack/settings.js';
import { startRedis } from '../../../test/stack/servers.js';
import { startWorker } from '../../worker.js';

let redis, installation, service;

beforeAll(async () => {
  redis = IS_ON_STACK ? await startRedis() : undefined;
  installation = await newInstallation({ runsJobs: false, redisUrl: redis?.url });
  service = await startService(installation.settings);
});

afterAll(async () => {
  await service.stop();
  await Promise.all([installation.remove(), redis?.remove()]);
});

const health = () => service.anonymous.get('health');
const system = () => service.admin.read('system');

/** The queue's store goes on answering, but takes no job. */
async function setBroken(isBroken) {
  if (!redis) {
    const [from, to] = isBroken ? ['job', 'gone'] : ['gone', 'job'];
    return sql`alter table ${sql.id('bullmq', from)} rename to ${sql.id(to)}`.execute(service.db);
  }
  const client = new Redis(redis.url);
  await client.config('SET', 'maxmemory', isBroken ? 1 : 0).finally(() => client.disconnect());
}

it('says on the System page whether a worker is running, and stays healthy without one', async () => {
  expect((await health()).status).toBe(200);
  expect((await system()).has_worker).toBe(false);

  const worker = await startWorker(service.settings);
  await until(async () => (await system()).has_worker).finally(() => worker.close());

  await sql`update job_feed set worker_seen_at = now() - interval '61 s'`.execute(service.db);
  expect((await system()).has_worker).toBe(false);
});

it('reports a queue that refuses jobs in the health check and on the System page', async () => {
  await system();
  await setBroken(true);
  const [{ status, body }, { stores }] = [await health(), await system()];
  await setBroken(false);

  expect([status, body]).toEqual([503, { message: 'The job queue is not available.' }]);
  expect(stores.filter(({ is_up }) => !is_up).map(({ role }) => role)).toEqual(['jobs']);
  expect((await health()).status).toBe(200);
});
