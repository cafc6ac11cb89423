import { setTimeout as sleep } from 'node:timers/promises';
import * as writes from '../cluster/schedule-writes.js';
import { moveIn } from './office-workload.js';

const CATCH_UP_TIMEOUT_MS = 60_000;

/** Each day it sets up a service, a recurring bill and a debt, whose work is left to the schedulers. */
export class Schedules {
  private count = 0;

  constructor(
    private readonly cluster,
    private readonly recorder,
  ) {}

  async add() {
    const { recorder, cluster } = this;
    if (this.count++ === 0) await recorder.create(writes.turnOnReminders());

    const tenancy = await moveIn(recorder);
    const requests = [writes.scheduleService, writes.scheduleBill, writes.charge];
    await Promise.all(requests.map((write) => recorder.create(write(tenancy, cluster.clock))));
  }

  /** Passes the last day of every schedule. The checker names whatever is not made in time. */
  async finish() {
    this.cluster.clock.pass(writes.LONGEST_SCHEDULE_DAYS);
    const deadline = Date.now() + CATCH_UP_TIMEOUT_MS;
    while (!(await this.isAllMade()) && Date.now() < deadline) await sleep(250);
  }

  private async isAllMade() {
    const [{ visits, bills, reminded }] = await this.cluster.query(
      `select (select count(service_id) from maintenance) as visits,
        (select count(recurring_bill_id) from bills) as bills,
        (select count(distinct tenancy_id) from messages join invoices using (tenancy_id)
          where messages.kind = 'reminder' and messages.system_created_at >= due_date + $1::int) as reminded`,
      [writes.REMINDER_DAYS.at(-1)],
    );
    const { count } = this;
    return visits >= count * writes.VISIT_DAYS.length && bills >= count * 2 && reminded >= count;
  }
}
