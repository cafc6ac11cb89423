import { inDays } from '../../examples.js';
import { isAccepted } from '../cluster/recording-client.js';
import * as writes from '../cluster/writes.js';

/**
 * Long before the leasing workloads' leases, so that no run bills a record which they may want to
 * delete.
 */
export const newCalendar = () => ({ day: -28_000, tenancies: [] });

/** A client who lets rooms, runs rent and records receipts. All such clients share one calendar. */
export class BillingWorkload {
  constructor(
    private readonly recorder,
    private readonly random,
    private readonly calendar,
  ) {}

  async step() {
    const tenancy = this.random.pick(this.calendar.tenancies.slice(-6));
    if (!tenancy || this.random.oneIn(8)) return this.createLetProperty();
    if (this.random.oneIn(3)) return this.runRent();

    return this.recorder.write(writes.receive(tenancy, this.random.between(1, 2000)));
  }

  private async createLetProperty() {
    const property = await this.recorder.write(writes.createProperty());
    const rooms =
      isAccepted(property) && (await this.recorder.write(writes.createRooms(property.body)));
    if (!isAccepted(rooms)) return;

    for (const room of rooms.body) {
      const { day } = this.calendar;
      const letting = await this.recorder.write(writes.letRoom(room, day, day + 120));
      if (isAccepted(letting)) this.calendar.tenancies.push(letting.body);
    }
  }

  /** Half a month on each time, so that months are also run twice, and at once. */
  private runRent() {
    this.calendar.day += 15;
    const month = inDays(this.calendar.day).slice(0, 7);
    return this.recorder.write(writes.runRent(month, this.calendar.tenancies));
  }
}
