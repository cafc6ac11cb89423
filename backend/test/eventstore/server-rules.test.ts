/**
 * What the log relies on, asked of the server directly. These tests pass on EventStoreDB 23.10.8
 * (set EVENTSTORE_URL), and hold the double to the same answers.
 */
import { BACKWARDS, END, jsonEvent, NO_STREAM, START } from '@eventstore/db-client';
import { Connection } from '../../src/platform/eventing/log/eventstore/connection.js';
import { freshStream } from './settings.js';
import { openTestServer } from './test-store.js';

const MIB = 1024 * 1024;

let server;
let connection;
let stream;

beforeAll(async () => {
  server = await openTestServer();
  connection = new Connection(server.url);
});
beforeEach(() => {
  stream = freshStream();
});
afterAll(async () => {
  await connection.close();
  server.stop();
});

const call = (use) => connection.run(use, new AbortController().signal);
const note = (fields = {}) => jsonEvent({ type: 'Note', data: {}, ...fields });
const notes = (count) => Array.from({ length: count }, () => note());

/** Returns the revision of the last of the events. */
async function append(expectedRevision, events) {
  const result = await call((client) =>
    client.appendToStream(stream, events, { expectedRevision }),
  );
  return Number(result.nextExpectedRevision);
}

function read(options = {}) {
  return call(async (client) => {
    const events = [];
    for await (const { event } of client.readStream(stream, options)) events.push(event);
    return events;
  });
}

const revisions = async (options?) => (await read(options)).map(({ revision }) => Number(revision));

describe('an append that is sent again', () => {
  let events;

  beforeEach(async () => {
    events = notes(3);
    await append(NO_STREAM, events);
  });

  it('succeeds with its first answer, even after later appends', async () => {
    const later = notes(2);
    await append(2n, later);
    await append(4n, notes(1));

    expect(await append(NO_STREAM, events)).toBe(2);
    expect(await append(2n, later)).toBe(4);
    expect(await revisions()).toHaveLength(6);
  });

  it('is known by its ids alone', async () => {
    const changed = events.map(({ id }) => note({ id, data: { changed: true } }));

    expect(await append(NO_STREAM, changed)).toBe(2);
    expect((await read()).map(({ data }) => data)).toEqual([{}, {}, {}]);
  });

  it('succeeds when it is only a part of the first', async () => {
    expect(await append(NO_STREAM, events.slice(0, 2))).toBe(1);
    expect(await append(0n, events.slice(1))).toBe(2);
  });

  it('is a conflict when it has grown, or its order has changed', async () => {
    const conflict = { type: 'wrong-expected-version' };

    await expect(append(NO_STREAM, [...events, note()])).rejects.toMatchObject(conflict);
    await expect(append(NO_STREAM, events.toReversed())).rejects.toMatchObject(conflict);
    expect(await revisions()).toHaveLength(3);
  });

  it('is written twice when it names the new head', async () => {
    expect(await append(2n, events)).toBe(5);
  });
});

describe('a wrong expected revision', () => {
  it.each([NO_STREAM, 0n, 2n])('is refused, naming the right one, when it is %s', async (wrong) => {
    await append(NO_STREAM, notes(2));

    await expect(append(wrong, notes(1))).rejects.toMatchObject({
      type: 'wrong-expected-version',
      expectedVersion: wrong,
      actualVersion: 1n,
    });
    expect(await revisions()).toEqual([0, 1]);
  });

  it('does not start a stream', async () => {
    await expect(append(0n, notes(1))).rejects.toMatchObject({ actualVersion: NO_STREAM });
    await expect(read()).rejects.toMatchObject({ type: 'stream-not-found' });
  });
});

describe('the limit on an append', () => {
  const jsonOfSize = (bytes) => ({ text: 'x'.repeat(bytes - '{"text":""}'.length) });
  const noteOfSize = (bytes) => note({ data: jsonOfSize(bytes) });

  it('lets in exactly 1 MiB of data', async () => {
    expect(await append(NO_STREAM, [noteOfSize(MIB / 2), noteOfSize(MIB / 2)])).toBe(1);
  });

  it('leaves out the metadata and the type', async () => {
    const event = note({ data: jsonOfSize(MIB), metadata: jsonOfSize(1000) });

    expect(await append(NO_STREAM, [event])).toBe(0);
  });

  it('refuses every event for one byte more', async () => {
    const events = [noteOfSize(MIB / 2), noteOfSize(MIB / 2 + 1)];

    await expect(append(NO_STREAM, events)).rejects.toMatchObject({ maxAppendSize: MIB });
    await expect(read()).rejects.toMatchObject({ type: 'stream-not-found' });
  });
});

describe('a read', () => {
  it.each([
    ['forwards', { fromRevision: START }],
    ['from further on', { fromRevision: 5n }],
    ['backwards', { direction: BACKWARDS, fromRevision: END }],
  ])('of a missing stream is an error, %s', async (_case, options) => {
    await expect(read(options)).rejects.toMatchObject({ type: 'stream-not-found' });
  });

  it.each([
    ['from a revision includes it', { fromRevision: 1n }, [1, 2]],
    ['stops at its count', { maxCount: 2 }, [0, 1]],
    ['just past the end is empty', { fromRevision: 3n }, []],
    ['far past the end is empty', { fromRevision: 999n }, []],
    ['backwards starts at the end', { direction: BACKWARDS, fromRevision: END }, [2, 1, 0]],
    ['backwards includes its revision', { direction: BACKWARDS, fromRevision: 1n }, [1, 0]],
    [
      'backwards from past the end starts at the end',
      { direction: BACKWARDS, fromRevision: 999n, maxCount: 1 },
      [2],
    ],
  ])('%s', async (_case, options, expected) => {
    await append(NO_STREAM, notes(3));

    expect(await revisions(options)).toEqual(expected);
  });

  it('never ends inside an append', async () => {
    await append(NO_STREAM, notes(100));
    const lengths = new Set();

    async function write() {
      for (let last = 99n; last < 999n; last += 100n) await append(last, notes(100));
    }
    async function watch(options) {
      for (let length = 0; length < 1000; lengths.add(length)) {
        length = Math.max(...(await revisions(options(length)))) + 1;
      }
    }
    await Promise.all([
      write(),
      watch((length) => ({ fromRevision: BigInt(Math.max(length - 1, 0)) })),
      watch(() => ({ direction: BACKWARDS, fromRevision: END, maxCount: 1 })),
    ]);

    expect([...lengths].filter((length) => length % 100 !== 0)).toEqual([]);
  });
});

describe('removed events', () => {
  const hideBefore = (truncateBefore) =>
    call((client) => client.setStreamMetadata(stream, { truncateBefore }));

  beforeEach(() => append(NO_STREAM, notes(3)));

  it('are skipped silently', async () => {
    await hideBefore(2);

    expect(await revisions({ maxCount: 1 })).toEqual([2]);
  });

  it('leave a stream that exists, when all have expired', async () => {
    await hideBefore(3);

    expect(await revisions()).toEqual([]);
    expect(await revisions({ direction: BACKWARDS, fromRevision: END })).toEqual([]);
    await expect(append(NO_STREAM, notes(1))).rejects.toMatchObject({ actualVersion: 2n });
  });

  it('leave a stream that seems new but counts on, when it was deleted', async () => {
    await call((client) => client.deleteStream(stream));

    await expect(read()).rejects.toMatchObject({ type: 'stream-not-found' });
    expect(await append(NO_STREAM, notes(1))).toBe(3);
  });
});
