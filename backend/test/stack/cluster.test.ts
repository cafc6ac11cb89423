import { Redis } from 'ioredis';
import { cleanUp, launch, startProduct, temporaryFolder } from '../../../infra/test/launcher.js';
import { Client } from '../client.js';
import { createTestDatabase } from '../database.js';
import { linkedTo, processed, until } from '../documents.js';
import { startKillableEventStore } from '../eventstore/killable-server.js';
import { aProperty, aTenancy, homeWithRooms } from '../examples.js';
import { aPdf, formWith } from '../sample-files.js';
import { ADMIN } from '../service.js';
import { useOwnServers } from './servers.js';

/* Two API processes and a worker, started by the command line, that share nothing but the stores. */

const METRICS_TOKEN = 'a-token-for-the-scraper';
const lease = await aPdf();
const servers = useOwnServers();
let eventStore, database, worker, one, other, property;

const environment = () => ({
  DATA_DIR: temporaryFolder(),
  DATABASE_URL: database.url,
  EVENTSTORE_URL: eventStore.url,
  REDIS_URL: servers.redis.url,
  S3_URL: servers.minio.url,
  S3_ACCESS_KEY: servers.minio.s3.accessKey,
  S3_SECRET_KEY: servers.minio.s3.secretKey,
  RUN_JOBS: 'false',
  METRICS_TOKEN,
});

const startApi = async () => new Client((await startProduct(environment())).url).signIn(ADMIN);
const upload = () => one.create('documents', formWith('lease.pdf', lease, linkedTo(property)));

async function metrics() {
  const headers = { Authorization: `Bearer ${METRICS_TOKEN}` };
  return (await fetch(`${one.url}/api/metrics`, { headers })).text();
}

async function expectFiledOnce(document) {
  expect((await processed(other, document)).processing_status).toBe('ready');
  const history = await other.read(`documents/${document.id}/history`);
  expect(history.map(({ type }) => type)).toEqual(['DocumentUploaded', 'DocumentFiled']);
  expect((await other.download(`documents/${document.id}/content`)).content).toEqual(lease);
}

beforeAll(async () => {
  [eventStore, database] = await Promise.all([startKillableEventStore(), createTestDatabase()]);
  // All at once, as a deployment starts them: they race to migrate, and to make the secret.
  worker = launch(['worker'], environment());
  [one, other] = await Promise.all([startApi(), startApi()]);
  property = await one.create('properties', aProperty());
}, 120_000);

afterAll(async () => {
  await cleanUp();
  await Promise.all([eventStore.remove(), database.drop()]);
});

it('makes one administrator, whose session holds in both processes', async () => {
  expect(await new Client(other.url, one.session).read('staff')).toHaveLength(1);
});

it('tells the pages on one process of a commit in the other', async () => {
  const headers = { Authorization: `Bearer ${other.session.access_token}` };
  const { body } = await fetch(`${other.url}/api/live`, { headers });
  const reader = body.pipeThrough(new TextDecoderStream()).getReader();
  const position = async () => Number(/\d+/.exec((await reader.read()).value));

  const before = await position();
  const { id } = await one.create('properties', aProperty());

  expect(await position()).toBeGreaterThan(before);
  expect((await other.get(`properties/${id}`)).status).toBe(200);
  await reader.cancel();
});

it('counts failed sign-ins across the processes', async () => {
  const guess = { grant_type: 'password', email: 'nobody@example.com', password: 'a wrong guess' };
  const statuses = [];
  for (let round = 0; round < 6; round++) {
    for (const api of [one, other]) statuses.push((await api.post('auth/token', guess)).status);
  }

  expect(statuses).toEqual([...Array(10).fill(401), 429, 429]);
});

it('has the worker file what one process took in, for the other to hand out', async () => {
  await expectFiledOnce(await upload());
});

it('loses no job when Redis is flushed with that job in it', async () => {
  process.kill(worker.pid, 'SIGSTOP');
  const document = await upload();
  // Without its files the job fails, and waits in Redis for its next attempt.
  await servers.minio.kill();
  process.kill(worker.pid, 'SIGCONT');

  const redis = new Redis(servers.redis.url);
  try {
    await until(() => redis.zcard('bull:roomledger:delayed'));
    await redis.flushall();
  } finally {
    redis.disconnect();
    servers.minio.launch();
    await servers.minio.ready();
  }
  await expectFiledOnce(document);
});

it('takes uploads while Redis is down, says that it is, and files them when it is back', async () => {
  await servers.redis.kill();
  const document = await upload();
  const [health, figures] = await Promise.all([one.get('health'), metrics()]);
  servers.redis.launch();

  expect(health).toMatchObject({ status: 503, body: { message: 'Redis is not available.' } });
  expect(figures).toContain('roomledger_store_up{store="redis"} 0');
  expect(figures).not.toContain('roomledger_jobs{');
  await expectFiledOnce(document);
  await until(async () => (await one.get('health')).status === 200);
});

it('names every store that hangs', async () => {
  const hanging = [eventStore, servers.minio];
  for (const server of hanging) server.pause();
  const { body } = await one.get('health');
  for (const server of hanging) server.resume();

  expect(body.message).toBe('EventStoreDB is not available. The file store is not available.');
  await until(async () => (await one.get('health')).status === 200);
});

it('has everything back after the PostgreSQL database is dropped', async () => {
  await one.create('tenancies', aTenancy((await homeWithRooms(one, ['CMR', 'MBR'])).room));
  const document = await processed(one, await upload());
  const resources = ['properties', 'landlords', 'rooms', 'tenancies', 'tenants', 'documents'];
  const everything = () => Promise.all(resources.map((resource) => other.read(resource)));
  const before = await everything();

  await cleanUp();
  await database.drop();
  database = await createTestDatabase();
  other = await startApi();

  expect(await everything()).toEqual(before);
  await expectFiledOnce(document);
});
