import { setTimeout as sleep } from 'node:timers/promises';
import * as office from '../cluster/office-writes.js';
import * as writes from '../cluster/writes.js';

const PROCESSING_TIMEOUT_MS = 150_000;

/** A client who works through tickets, has documents signed and imports rent rolls. */
export class OfficeWorkload {
  private tenancy;

  constructor(private readonly recorder) {}

  async step() {
    this.tenancy ??= await moveIn(this.recorder);
    await this.handleTicket();
    await this.getSignature();
    await this.recorder.write(office.importRentRoll());
  }

  private async handleTicket() {
    const ticket = await this.recorder.create(office.openTicket(this.tenancy));
    await this.recorder.create(office.startTicket(ticket));
    const order = await this.recorder.create(office.orderWork(ticket));
    await this.recorder.create(office.completeWork(order));
  }

  private async getSignature() {
    const document = await this.recorder.create(
      await writes.upload({ id: this.tenancy.property_id }),
    );
    const isPending = async () =>
      (await this.recorder.read(`documents/${document.id}`)).processing_status === 'pending';
    const deadline = Date.now() + PROCESSING_TIMEOUT_MS;
    while ((await isPending()) && Date.now() < deadline) await sleep(250);

    const { signers } = await this.recorder.create(office.requestSignature(document));
    await this.recorder.write(office.sign(signers[0]));
  }
}

/** A tenancy that lasts through any run, in a property of its own. */
export async function moveIn(recorder) {
  const property = await recorder.create(writes.createProperty());
  const [room] = await recorder.create(writes.createRooms(property));
  return recorder.create(writes.letRoom(room, -900, 900));
}
