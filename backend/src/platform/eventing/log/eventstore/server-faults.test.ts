/** With EVENTSTORE_COMMAND, these send SIGKILL and SIGSTOP to a real server. */
import { eventually } from '../../../../../test/eventstore/eventually.js';
import { startKillableEventStore } from '../../../../../test/eventstore/killable-server.js';
import { commitAt } from '../../../../../test/eventstore/sample-events.js';
import { freshStream } from '../../../../../test/eventstore/settings.js';
import { StoreUnavailable } from '../../../errors.js';
import { EventStoreLog } from './eventstore-log.js';

let server;
let stream;
let logs;

beforeAll(async () => {
  server = await startKillableEventStore();
});
beforeEach(() => {
  stream = freshStream();
  logs = [];
});
afterEach(() => Promise.all(logs.map((log) => log.close())));
afterAll(() => server.remove());

function openLog(timeoutMs = 30_000) {
  logs.push(new EventStoreLog(server.url, { stream, timeoutMs }));
  return logs.at(-1);
}

/** Repeats the step until it fails, and gives that failure. */
async function untilFailure(step) {
  try {
    for (;;) await step();
  } catch (error) {
    return error;
  }
}

/** Gives the first read that succeeds, so that a stale one from a starting server would show. */
async function restartAndRead(log) {
  await server.launch();
  return eventually(() => log.read(0, 100_000));
}

describe('a server that is killed under an open client', () => {
  it('keeps every acknowledged append, and all or none of the last', async () => {
    const log = openLog();
    const acknowledged = [];
    let last;
    const writing = untilFailure(async () => {
      last = commitAt(acknowledged.length + 1, 100);
      await log.append(last);
      acknowledged.push(...last);
    });
    await eventually(() => expect(acknowledged.length).toBeGreaterThan(300));

    await server.kill();
    expect(await writing).toBeInstanceOf(StoreUnavailable);

    const whole = [...acknowledged, ...last];
    expect([acknowledged, whole]).toContainEqual(await restartAndRead(log));
    await log.append(last);
    expect(await log.read(0, 100_000)).toEqual(whole);
  });

  it('fails a running read rather than cutting it short, and still knows a repeat', async () => {
    const log = openLog();
    const events = commitAt(1, 450);
    await log.append(events);
    const lengths = [];
    const reading = untilFailure(async () => lengths.push((await log.read(0, 500)).length));
    await eventually(() => expect(lengths.length).toBeGreaterThan(2));

    await server.kill();

    expect(await reading).toBeInstanceOf(StoreUnavailable);
    expect(new Set(lengths)).toEqual(new Set([450]));
    expect(await restartAndRead(log)).toEqual(events);
    await log.append(events);
    expect(await log.head()).toBe(450);
  });
});

describe('a server that is paused', () => {
  afterEach(() => server.resume());

  it.each([1, 2000])('keeps all or none of an unanswered append of %i', async (count) => {
    const log = openLog(1000);
    const events = commitAt(1, count);
    await eventually(() => log.head());

    server.pause();
    await expect(log.append(events)).rejects.toThrow(StoreUnavailable);
    server.resume();

    const slowLog = openLog();
    expect([0, count]).toContain(await eventually(() => log.head()));
    await slowLog.append(events);
    expect(await slowLog.read(0, 100_000)).toEqual(events);
  });
});

it('keeps all or none of an append whose sender freezes part-way, past its time limit', async () => {
  const log = openLog(500);
  await eventually(() => log.head());

  const appending = log.append(commitAt(1, 2000));
  for (let turn = 0; turn < 40; turn++) await new Promise(setImmediate);
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 600);
  await expect(appending).rejects.toThrow(StoreUnavailable);

  await new Promise((resolve) => setTimeout(resolve, 300));
  const slowLog = openLog();
  expect([0, 2000]).toContain(await slowLog.head());
});
