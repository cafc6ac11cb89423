import { inDays } from '../../examples.js';
import * as writes from '../cluster/writes.js';

/** A client who enters bills and pays them in batches, on the billing workloads' calendar. */
export class PayingWorkload {
  private vendor;

  constructor(
    private readonly recorder,
    private readonly random,
    private readonly calendar,
  ) {}

  async step() {
    const batch = await this.approvedBatch(inDays(this.calendar.day));
    if (!this.random.oneIn(4)) await this.recorder.write(writes.payBatch(batch));
  }

  async enterBill(date) {
    this.vendor ??= await this.recorder.create(writes.createVendor());
    const amount = this.random.between(1, 200_000) / 100;
    return this.recorder.create(writes.enterBill(this.vendor, date, amount));
  }

  async approvedBatch(date) {
    const billIds = [];
    for (let left = this.random.between(2, 3); left > 0; left--) {
      billIds.push((await this.enterBill(date)).id);
    }

    const { id } = await this.recorder.create(writes.createBatch(billIds, date));
    await this.recorder.create(writes.approveBatch({ id }));
    return { id, billIds };
  }
}
