import { once } from 'node:events';
import { createServer } from 'node:net';
import { status } from '@grpc/grpc-js';
import { EventStoreDouble } from '../../../../../test/eventstore/double.js';
import { eventually } from '../../../../../test/eventstore/eventually.js';
import { failure } from '../../../../../test/eventstore/protocol.js';
import { commitAt } from '../../../../../test/eventstore/sample-events.js';
import { SetupError, StoreUnavailable } from '../../../errors.js';
import { LogConflict } from '../event-log.js';
import { EventStoreLog } from './eventstore-log.js';

/** For the tests that wait for a time-out. */
const SHORT_TIMEOUT = { timeoutMs: 1000 };

let double;
let cleanUps;

beforeEach(async () => {
  cleanUps = [];
  double = await startDouble();
});

afterEach(async () => {
  for (const cleanUp of cleanUps.reverse()) await cleanUp();
});

async function startDouble() {
  const started = await EventStoreDouble.start();
  cleanUps.push(() => started.stop());
  return started;
}

function openLog({ url = double.url, timeoutMs = 30_000 } = {}) {
  const log = new EventStoreLog(url, { timeoutMs });
  cleanUps.push(() => log.close());
  return log;
}

async function failuresOfEveryCall(log) {
  const outcomes = await Promise.allSettled([log.head(), log.read(0, 9), log.append(commitAt(1))]);
  return outcomes.map((outcome) => outcome.reason);
}

const allOfType = (type) => Array(3).fill(expect.any(type));

describe('a server that does not answer', () => {
  it('makes every call unavailable, leaves only the append open, and is used again later', async () => {
    const log = openLog(SHORT_TIMEOUT);
    double.hang('append', 'read');

    expect(await failuresOfEveryCall(log)).toEqual(allOfType(StoreUnavailable));
    await eventually(() => expect(double.openCalls).toBe(1));

    double.heal();
    await log.append(commitAt(1));
    expect(await log.head()).toBe(1);
  });

  it('may have stored the append all the same', async () => {
    const log = openLog(SHORT_TIMEOUT);
    const events = commitAt(1, 2);
    double.dropNextReply();

    await expect(log.append(events)).rejects.toThrow(StoreUnavailable);

    expect(await log.read(0, 9)).toEqual(events);
  });

  it('is retried when it times out an append', async () => {
    const log = openLog();
    const events = commitAt(1, 2);
    double.breakAfterNextAppend();
    double.timeOutNextAppend();

    await log.append(events);

    expect(double.appends).toEqual([2, 2, 2]);
    expect(await log.read(0, 9)).toEqual(events);
  });

  it('is unavailable when it keeps timing out', async () => {
    double.refuse({ code: status.ABORTED, details: 'Operation timed out' });

    expect(await failuresOfEveryCall(openLog(SHORT_TIMEOUT))).toEqual(allOfType(StoreUnavailable));
  });

  it('fails no call when it is one seed of three', async () => {
    const sockets = [];
    const silent = createServer((socket) => sockets.push(socket)).listen(0, '127.0.0.1');
    cleanUps.push(() => {
      silent.close();
      for (const socket of sockets) socket.destroy();
    });
    await once(silent, 'listening');
    const seeds = [silent.address().port, double.port, double.port].map((at) => `127.0.0.1:${at}`);

    // The client shuffles its seeds, so new connections are made until one has begun with that one.
    while (sockets.length === 0) {
      const log = new EventStoreLog(`kurrentdb://${seeds.join()}?tls=false`);
      expect(await log.head().finally(() => log.close())).toBe(0);
    }
  });

  it('is unavailable when no member of its cluster can be found', async () => {
    const other = await startDouble();
    const url = `esdb://127.0.0.1:${double.port},127.0.0.1:${other.port}?tls=false`;
    double.stop();
    other.stop();

    const failures = await failuresOfEveryCall(openLog({ url, timeoutMs: 200 }));

    expect(failures).toEqual(allOfType(StoreUnavailable));
  });
});

describe('a lost connection', () => {
  it('makes every call unavailable until the server is back', async () => {
    const log = openLog();
    double.stop();
    expect(await failuresOfEveryCall(log)).toEqual(allOfType(StoreUnavailable));

    await double.restart();

    await log.append(commitAt(1));
    expect(await log.head()).toBe(1);
  });

  it('fails no call when the server restarts between calls', async () => {
    const log = openLog();

    for (let position = 1; position <= 5; position += 1) {
      await double.restart();
      await log.append(commitAt(position));
      await double.restart();
      expect(await log.head()).toBe(position);
    }
  });

  it('does not write an append twice when only its reply was lost', async () => {
    const log = openLog();
    const events = commitAt(1, 2);
    double.breakAfterNextAppend();

    await log.append(events);

    expect(double.appends).toEqual([2, 2]);
    expect(await log.read(0, 9)).toEqual(events);
  });

  it('follows a node that names another as the leader', async () => {
    const leader = await startDouble();
    const endpoint = { 'leader-endpoint-host': '127.0.0.1', 'leader-endpoint-port': leader.port };
    double.refuse(failure(status.NOT_FOUND, 'not-leader', endpoint));

    await openLog().append(commitAt(1));

    expect(leader.stream().events).toHaveLength(1);
    expect(await openLog().head()).toBe(1);
  });
});

describe('many calls', () => {
  it('leave no read behind in the client', async () => {
    const log = openLog();
    // The client holds every unfinished read here, with its listeners and its buffers.
    const unfinished = log['connector'].connection.client.disposableStreams;

    for (let position = 1; position <= 30; position += 1) {
      await log.head();
      await log.read(0, 5);
      if (position > 15) await log.append(commitAt(position - 15));
    }

    await eventually(() => expect([unfinished.size, double.openCalls]).toEqual([0, 0]));
  });
});

describe('closing', () => {
  it('lets a running read finish whole, and takes no further call', async () => {
    const log = openLog();
    await log.append(commitAt(1, 300));

    const [events] = await Promise.all([log.read(0, 400), log.close()]);

    expect(events).toHaveLength(300);
    expect(await failuresOfEveryCall(log)).toEqual(allOfType(StoreUnavailable));
  });
});

describe('a store that is set up wrongly', () => {
  it.each([
    ['the credentials', { code: status.UNAUTHENTICATED }],
    ['access to the stream', failure(status.PERMISSION_DENIED, 'access-denied')],
  ])('says so, without the password, when it refuses %s', async (_case, refusal) => {
    double.refuse(refusal);

    const failures = await failuresOfEveryCall(
      openLog({ url: double.url.replace('//', '//ops:s3cret@') }),
    );

    expect(failures).toEqual(allOfType(SetupError));
    expect(failures[0].message).toContain('check the user and password in EVENTSTORE_URL');
    expect(failures.join()).not.toContain('s3cret');
  });

  it('names the setting when it takes less than 1 MiB in an append', async () => {
    double.maxAppendBytes = 100;

    await expect(openLog().append(commitAt(1, 20))).rejects.toThrow(/only 100 .* MaxAppendSize/);
  });

  it('still reports a conflict when the URL turns failures into results', async () => {
    const log = openLog({ url: `${double.url}&throwOnAppendFailure=false` });

    await expect(log.append(commitAt(2))).rejects.toThrow(LogConflict);
  });
});
