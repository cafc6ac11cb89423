import { setTimeout as sleep } from 'node:timers/promises';
import { shiftMonth } from '#common/months';
import { inDays } from '../../examples.js';
import * as writes from '../cluster/writes.js';
import { PayingWorkload } from './paying-workload.js';

/** The targets that neither a payment nor a closing needs. */
const UNINVOLVED = ['Worker', 'Redis', 'MinIO', 'Mail', 'Follower'];
const MAX_HEAD_START_MS = 60;

/**
 * Pays a batch and closes its month, both at once and just as a fault strikes. The other clients are
 * billing that month or an earlier one, so much of what they write comes late.
 */
export class MonthEnd {
  private readonly payer;
  private month;
  private batch;

  constructor(
    private readonly recorder,
    private readonly random,
    private readonly calendar,
  ) {
    this.payer = new PayingWorkload(recorder, random, calendar);
  }

  async prepare() {
    const current = inDays(this.calendar.day).slice(0, 7);
    this.month = this.month >= current ? shiftMonth(this.month, 1) : current;
    this.batch = await this.payer.approvedBatch(`${this.month}-15`);
  }

  async closeDuring(round) {
    const { afterMs } = round.find(({ target }) => !UNINVOLVED.includes(target)) ?? round[0];
    const beforeFault = () =>
      sleep(Math.max(0, afterMs - this.random.between(0, MAX_HEAD_START_MS)));

    await Promise.all([
      beforeFault().then(() => this.recorder.write(writes.payBatch(this.batch))),
      beforeFault().then(() => this.recorder.closeMonth(this.month)),
    ]);
    await this.payer.enterBill(`${this.month}-20`);
  }
}
