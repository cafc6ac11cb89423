import { createTestDatabase } from '../../../../test/database.js';
import { commitAt, FULL_EVENT } from '../../../../test/eventstore/sample-events.js';
import { createTestEventStoreLog } from '../../../../test/eventstore/test-store.js';
import { migrations } from '../../../migrations/index.js';
import { connect } from '../../storage/database/connect.js';
import { migrate } from '../../storage/database/migrate.js';
import { TooLarge } from '../../errors.js';
import { appendSize, LogConflict, MAX_APPEND_BYTES } from './event-log.js';
import { PostgresEventLog } from './postgres-log.js';

async function createTestPostgresLog() {
  const database = await createTestDatabase();
  const db = connect(database.url);
  await migrate(db, migrations);

  async function close() {
    await db.destroy();
    await database.drop();
  }
  return { log: new PostgresEventLog(db), close };
}

/** A commit of two events whose size, as the logs count it, is exactly `bytes`. */
function commitOfSize(bytes) {
  const events = commitAt(1, 2, { data: { text: '' } });
  events[1].data = { text: 'x'.repeat(bytes - appendSize(events)) };
  return events;
}

describe.each([
  ['PostgreSQL', createTestPostgresLog],
  ['EventStoreDB', createTestEventStoreLog],
])('the event log in %s', (_name, createLog) => {
  let log;
  let close;

  beforeEach(async () => ({ log, close } = await createLog()));
  afterEach(() => close());

  const everything = () => log.read(0, 10_000);

  it('starts empty', async () => {
    expect(await log.head()).toBe(0);
    expect(await log.read(0, 10)).toEqual([]);
    expect(await log.read(5, 10)).toEqual([]);
  });

  it('gives events back in the order of their positions', async () => {
    const commits = [commitAt(1), commitAt(2, 11), commitAt(13, 2)];
    for (const commit of commits) await log.append(commit);

    expect(await log.head()).toBe(14);
    expect(await everything()).toEqual(commits.flat());
  });

  it('ignores an empty append', async () => {
    await log.append([]);
    expect(await log.head()).toBe(0);

    await log.append(commitAt(1));
    await log.append([]);
    expect(await log.head()).toBe(1);
  });

  describe('reading in pages', () => {
    it.each([
      { after: 0, limit: 2, positions: [1, 2] },
      { after: 2, limit: 2, positions: [3, 4] },
      { after: 4, limit: 2, positions: [5] },
      { after: 5, limit: 2, positions: [] },
      { after: 9, limit: 2, positions: [] },
      { after: 1, limit: 0, positions: [] },
    ])('gives $positions for $limit after $after', async ({ after, limit, positions }) => {
      await log.append(commitAt(1, 5));

      const events = await log.read(after, limit);

      expect(events.map((event) => event.position)).toEqual(positions);
    });

    it('fills a page of over a thousand events', async () => {
      const events = commitAt(1, 1200);
      await log.append(events);

      expect(await log.read(50, 1100)).toEqual(events.slice(50, 1150));
      expect(await log.read(200, 5000)).toEqual(events.slice(200));
    });
  });

  describe('conflicts', () => {
    it.each([
      ['start the log again', 1],
      ['begin behind the head and end past it', 3],
      ['leave a gap', 5],
    ])('refuses all of the events when they %s', async (_case, position) => {
      const stored = commitAt(1, 3);
      await log.append(stored);

      await expect(log.append(commitAt(position, 4))).rejects.toThrow(LogConflict);

      expect(await everything()).toEqual(stored);
    });

    it('refuses a gap at the start of an empty log', async () => {
      await expect(log.append(commitAt(2))).rejects.toThrow(LogConflict);

      expect(await log.head()).toBe(0);
    });

    it.each([0, 2])(
      'accepts exactly one of eight concurrent appends after position %i',
      async (head) => {
        await log.append(commitAt(1, head));
        const rivals = Array.from({ length: 8 }, (_, index) => commitAt(head + 1, index + 1));

        const outcomes = await Promise.allSettled(rivals.map((events) => log.append(events)));

        const winners = rivals.filter((_, index) => outcomes[index].status === 'fulfilled');
        const refusals = outcomes.filter((outcome) => outcome.reason instanceof LogConflict);
        expect(winners).toHaveLength(1);
        expect(refusals).toHaveLength(7);
        expect(await log.read(head, 100)).toEqual(winners[0]);
      },
    );

    it('never shows a reader part of an append', async () => {
      const heads = new Set();
      const appending = log.append(commitAt(1, 600));

      while (!heads.has(600))
        heads.add(await Promise.race([log.head(), appending.then(() => 600)]));
      await appending;

      expect([...heads].filter((head) => head !== 0)).toEqual([600]);
    });
  });

  describe('what it keeps', () => {
    it('keeps every field of the envelope', async () => {
      await log.append([FULL_EVENT]);

      expect(await everything()).toEqual([FULL_EVENT]);
    });

    it.each([
      ['quotes and SQL', `'; drop table events; -- "$1" \\ %_`],
      ['other scripts', '陈伟明 தமிழ் مرحبا 🏠👩‍👩‍👧'],
      ['both spellings of an accent', '\u00e9 e\u0301'],
      ['control characters', 'a\r\n\tb\u0001\u2028\ufeff'],
      ['text that looks like JSON', '{"a": null, "b": "\\u0000"}'],
      ['empty text', ''],
    ])('keeps %s exactly', async (_case, text) => {
      const receipt = { ...FULL_EVENT.receipt, result: { ids: [], warnings: [text] } };
      const events = commitAt(1, 1, { data: { text, [text]: [text] }, receipt });

      await log.append(events);

      expect(await everything()).toEqual(events);
    });

    it('keeps every kind of JSON value', async () => {
      const numbers = [0, -1, 0.1, 1e-7, 1e21, Number.MAX_SAFE_INTEGER];
      const data = { numbers, yes: true, no: false, none: null, nested: [{}, [], { a: [null] }] };
      const events = [...commitAt(1, 1, { data }), ...commitAt(2, 1, { data: {} })];

      await log.append(events);

      expect(await everything()).toEqual(events);
    });
  });

  describe('the size of an append', () => {
    it('may be exactly the limit', async () => {
      const events = commitOfSize(MAX_APPEND_BYTES);

      await log.append(events);

      expect(await everything()).toEqual(events);
    });

    it('may not be one byte more', async () => {
      await expect(log.append(commitOfSize(MAX_APPEND_BYTES + 1))).rejects.toThrow(TooLarge);

      expect(await log.head()).toBe(0);
    });

    it('is counted in bytes, not characters', async () => {
      const events = commitAt(1, 1, { data: { text: '陈'.repeat(MAX_APPEND_BYTES / 2) } });

      await expect(log.append(events)).rejects.toThrow(TooLarge);
    });
  });
});
