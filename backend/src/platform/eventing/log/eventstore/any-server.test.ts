/** These need no planted fault, so they run on the server at EVENTSTORE_URL too. */
import { commitAt } from '../../../../../test/eventstore/sample-events.js';
import { freshStream } from '../../../../../test/eventstore/settings.js';
import { openTestServer } from '../../../../../test/eventstore/test-store.js';
import { LogConflict } from '../event-log.js';
import { Connection } from './connection.js';
import { EventStoreLog } from './eventstore-log.js';

let server;
let stream;
let log;

beforeEach(async () => {
  server = await openTestServer();
  stream = freshStream();
  log = new EventStoreLog(server.url, { stream, timeoutMs: 30_000 });
});

afterEach(async () => {
  await log.close();
  server.stop();
});

/** Does to the stream what an administrator of the server might. */
async function administer(change) {
  const connection = new Connection(server.url);
  await connection.run(change, new AbortController().signal).finally(() => connection.close());
}

describe('appends that arrive together', () => {
  it('are all answered when 150 meet a fresh connection', async () => {
    const outcomes = await Promise.allSettled(
      Array.from({ length: 150 }, () => log.append(commitAt(1))),
    );

    expect(outcomes.filter(({ status }) => status === 'fulfilled')).toHaveLength(1);
    expect(outcomes.filter(({ reason }) => reason instanceof LogConflict)).toHaveLength(149);
  });

  it('all succeed, and are stored once, when they are copies of one', async () => {
    const commits = [commitAt(1, 2), commitAt(3, 2), commitAt(5, 2)];

    for (const events of commits) await Promise.all([1, 2, 3].map(() => log.append(events)));

    expect(await log.read(0, 99)).toEqual(commits.flat());
  });
});

describe('a stream that an administrator has changed', () => {
  const REMOVED = 'Events have been removed';
  const hideBefore = (truncateBefore) =>
    administer((client) => client.setStreamMetadata(stream, { truncateBefore }));

  it('is an empty log when it has settings and no events yet', async () => {
    await administer((client) => client.setStreamMetadata(stream, { cacheControl: 60 }));

    expect(await log.head()).toBe(0);
    expect(await log.read(0, 9)).toEqual([]);
  });

  it('is refused when its oldest events have expired', async () => {
    await log.append(commitAt(1, 3));
    await hideBefore(1);

    await expect(log.read(0, 9)).rejects.toThrow(REMOVED);
  });

  it('is not mistaken for an empty log when all of its events have expired', async () => {
    await log.append(commitAt(1, 3));
    await hideBefore(3);

    await expect(log.read(0, 9)).rejects.toThrow(REMOVED);
    await expect(log.head()).rejects.toThrow(REMOVED);
  });

  it('is refused at the first append when it has been deleted', async () => {
    await log.append(commitAt(1, 3));
    await administer((client) => client.deleteStream(stream));

    await expect(log.append(commitAt(1))).rejects.toThrow(REMOVED);
  });
});

it('stores nothing when it makes sure that events are missing', async () => {
  const events = commitAt(1, 2);

  expect(await log.readKnown(0, 2)).toEqual([]);
  await log.append(events);
  expect(await log.readKnown(0, 3)).toEqual(events);

  await log.append(commitAt(3));
  expect(await log.head()).toBe(3);
});
