import { appendFileSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { isAccepted } from '../cluster/recording-client.js';
import { BillingWorkload, newCalendar } from './billing-workload.js';
import { LeasingWorkload } from './leasing-workload.js';
import { MonthEnd } from './month-end.js';
import { OfficeWorkload } from './office-workload.js';
import { PayingWorkload } from './paying-workload.js';
import { Schedules } from './schedules.js';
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
  const schedules = new Schedules(cluster, recorder);
  let isOver = false;

  async function work([Workload, shared], index) {
    const random = new SeededRandom(`${seed}/${index}`);
    const client = new Workload(recorder, random, shared);

    while (!isOver) {
      await client.step();
      await sleep(random.between(0, 100));
    }
  }

  async function injectAllFaults() {
    const monthEnd = new MonthEnd(recorder, new SeededRandom(`${seed}/month end`), calendar);
    const random = new SeededRandom(`${seed}/roles`);

    for (const round of rounds) {
      await Promise.all([waitForWrites(recorder), monthEnd.prepare(), schedules.add()]);
      if (isOver) return;
      await cluster.ready(round.map(({ target }) => target));
      await cluster.findRoles(random);
      // The new day's scheduled work starts just as the faults do.
      cluster.clock.pass(1);
      const faults = round.map((fault) => injectFault(cluster, fault));
      await allEnded([...faults, monthEnd.closeDuring(round)]);
    }
    await cluster.ready();
    await waitForWrites(recorder);
  }

  const clients = [
    ...Array(LEASING_CLIENTS).fill([LeasingWorkload, sharedProperties]),
    ...Array(BILLING_CLIENTS).fill([BillingWorkload, calendar]),
    [PayingWorkload, calendar],
    [OfficeWorkload],
  ].map(work);
  // Whatever ends first ends the rest.
  await allEnded(
    [injectAllFaults(), ...clients].map((task) => task.finally(() => (isOver = true))),
  );
  await schedules.finish();
}

/** Passes a failure on only when all the tasks have ended. */
async function allEnded(tasks) {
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
