import { appendFileSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { isAccepted } from '../cluster/recording-client.js';
import { BillingWorkload, newCalendar } from './billing-workload.js';
import { LeasingWorkload } from './leasing-workload.js';
import { SeededRandom } from './seeded-random.js';

const LEASING_CLIENTS = 4;
const BILLING_CLIENTS = 2;
/** A round begins once the product has taken this many writes since the last, without any help. */
const WRITES_BETWEEN_ROUNDS = 15;
const RECOVERY_TIMEOUT_MS = 120_000;

/** Runs the workloads while the rounds of faults are injected. */
export async function runChaos(cluster, recorder, seed, rounds) {
  await recorder.staySignedIn();
  const sharedProperties = [];
  const calendar = newCalendar();
  let isOver = false;

  async function work(index) {
    const random = new SeededRandom(`${seed}/${index}`);
    const client =
      index < LEASING_CLIENTS
        ? new LeasingWorkload(recorder, random, sharedProperties)
        : new BillingWorkload(recorder, random, calendar);

    while (!isOver) {
      await client.step();
      await sleep(random.between(0, 100));
    }
  }

  async function injectAllFaults() {
    for (const round of rounds) {
      await waitForWrites(recorder);
      if (isOver) return;
      await cluster.ready(round.map(({ target }) => target));
      await Promise.all(round.map((fault) => injectFault(cluster, fault)));
    }
    await cluster.ready();
    await waitForWrites(recorder);
  }

  const clients = Array.from({ length: LEASING_CLIENTS + BILLING_CLIENTS }, (_, index) =>
    work(index),
  );
  // Whatever ends first ends the rest, and all have ended before a failure is passed on.
  const tasks = [injectAllFaults(), ...clients].map((task) => task.finally(() => (isOver = true)));
  await Promise.allSettled(tasks);
  await Promise.all(tasks);
}

async function injectFault(cluster, { target, mode, afterMs, lastsMs }) {
  await sleep(afterMs);
  const line = `${new Date().toISOString()} ${target} ${mode} for ${lastsMs} ms\n`;
  appendFileSync(path.join(cluster.logFolder, 'faults.log'), line);

  const end = await cluster.startFault(target, mode);
  await sleep(lastsMs);
  await end();
}

async function waitForWrites({ writes }) {
  const deadline = Date.now() + RECOVERY_TIMEOUT_MS;
  const before = writes.length;
  const accepted = () => writes.slice(before).filter(({ answer }) => isAccepted(answer));

  while (accepted().length < WRITES_BETWEEN_ROUNDS) {
    if (Date.now() > deadline) throw new Error('The product did not go on taking writes');
    await sleep(25);
  }
}
