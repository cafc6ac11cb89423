import { setTimeout as sleep } from 'node:timers/promises';
import { processed, until } from '../documents.js';
import { findProblems } from './checker/checker.js';
import { RecordingClient, isAccepted } from './cluster/recording-client.js';
import { useCluster } from './cluster/cluster.js';
import * as writes from './cluster/writes.js';

/** Not a speed target: a request that has no answer by then counts as hanging. */
const RESPONSE_TIMEOUT_MS = 20_000;
/** Enough creates for each process that timing out one after another would exceed that limit. */
const CREATES = 8;

const EXPECTED = {
  PostgreSQL: { list: 503, download: 503, create: 503, rooms: 503, upload: 503 },
  EventStoreDB: { list: 200, download: 200, create: 503, rooms: 503, upload: 503 },
  // A new person needs a new key, and keys are kept with the files.
  MinIO: { list: 200, download: 503, create: 503, rooms: 201, upload: 503 },
  Redis: { list: 200, download: 200, create: 201, rooms: 201, upload: 201 },
};

// With the jobs left to the worker, a document that gets ready shows that it has recovered too.
const cluster = useCluster('outages', { RUN_JOBS: 'false' });
const recorder = new RecordingClient(cluster);
let home;
let document;

const newProperty = async () => (await recorder.write(writes.createProperty())).body;

beforeAll(async () => {
  home = await newProperty();
  document = (await recorder.write(await writes.upload(home))).body;
  await processed(recorder.clientOf(cluster.apis[0]), document);
});

/** The requests for one process. `send` sends one once, and `write` is set if it is a write. */
async function requestsFor(api) {
  const client = recorder.clientOf(api);
  const writing = (name, write) => ({
    name,
    write,
    send: () => client.send(...write.request, { 'Idempotency-Key': write.key }),
  });

  return [
    { name: 'health', send: () => client.get('health') },
    { name: 'list', send: () => client.get('properties') },
    { name: 'download', send: () => client.download(`documents/${document.id}/content`) },
    writing('rooms', writes.createRooms(await newProperty())),
    writing('upload', await writes.upload(home)),
    ...Array.from({ length: CREATES }, () => writing('create', writes.createProperty())),
  ];
}

async function outcomeOf({ name, send }) {
  const hanging = sleep(RESPONSE_TIMEOUT_MS, { status: 'no answer' }, { ref: false });
  const sentAt = Date.now();
  const { status } = await Promise.race([send(), hanging]);
  return { name, status, ms: Date.now() - sentAt };
}

const timings = [];
afterAll(() => void process.stdout.write(timings.join('')));

function noteSlowest503(fault, outcomes) {
  const times = outcomes.filter(({ status }) => status === 503).map(({ ms }) => ms);
  const seconds = (Math.max(...times) / 1000).toFixed(1);
  timings.push(`${fault}: the slowest of ${times.length} answers of 503 took ${seconds} s\n`);
}

describe.each(Object.keys(EXPECTED))('%s', (store) => {
  it.each(['killed', 'paused'])('is %s: what needs it gets 503 until it is back', async (mode) => {
    const requests = (await Promise.all(cluster.apis.map(requestsFor))).flat();

    const end = await cluster.startFault(store, mode);
    const outcomes = await Promise.all(requests.map(outcomeOf)).finally(end);
    noteSlowest503(`${store} ${mode}`, outcomes);

    for (const { write } of requests) if (write) await recorder.write(write);
    for (const { send } of requests) await until(async () => isAccepted(await send()));
    await until(allDocumentsAreReady);

    const expected = { ...EXPECTED[store], health: 503 };
    expect(outcomes).toMatchObject(requests.map(({ name }) => ({ name, status: expected[name] })));
  });
});

async function allDocumentsAreReady() {
  const others = await cluster.query("select id from documents where processing_status <> 'ready'");
  return others.length === 0;
}

it('nothing was lost or repeated on the way, and no process ended', async () => {
  expect(await findProblems(cluster, recorder)).toEqual([]);
});
