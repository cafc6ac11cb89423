import { isAccepted } from '../cluster/recording-client.js';
import { enquire, holdRoom } from '../cluster/office-writes.js';
import * as writes from '../cluster/writes.js';

/**
 * A client who manages properties and tenancies. Such clients compete for the rooms of the shared
 * properties, but each corrects, deletes and restores only its own records, so the order of the
 * changes to a record is known.
 */
export class LeasingWorkload {
  private readonly properties = [];
  private readonly tenancies = [];

  constructor(
    private readonly recorder,
    private readonly random,
    private readonly sharedProperties,
  ) {}

  async step() {
    const property = this.random.pick(this.properties.slice(-4));
    if (!property) return this.createProperty();
    if (property.isDeleted) return this.deleteOrRestore('properties', property);

    const tasks = [
      () => this.createProperty(),
      () => this.reuseCode(),
      () => this.holdRoom(),
      () => this.holdRoom(),
      () => this.letRoom(),
      () => this.letRoom(),
      () => this.letRoom(),
      () => this.deleteOrRestore('tenancies', this.random.pick(this.tenancies.slice(-2))),
      () => this.deleteOrRestore('properties', property.isShared ? undefined : property),
      () => this.recorder.write(writes.correct(property)),
      async () => this.recorder.write(await writes.upload(property)),
      () => this.recorder.readOnce(this.random.pick(['rooms', 'documents']) + '?range=[0,9]'),
    ];
    return this.random.pick(tasks)();
  }

  private async createProperty() {
    const agreement = this.random.oneIn(3) ? await this.stageAgreement() : undefined;
    const created = await this.recorder.write(writes.createProperty({ agreement }));
    if (!isAccepted(created)) return;

    const rooms = await this.recorder.write(writes.createRooms(created.body));
    const isShared =
      isAccepted(rooms) && (this.sharedProperties.length === 0 || this.random.oneIn(3));
    if (isShared)
      this.sharedProperties.push({ code: created.body.property_code, rooms: rooms.body });
    this.properties.push({ id: created.body.id, isShared });
  }

  private async stageAgreement() {
    const staging = await writes.stageAgreement();
    const { body } = await this.recorder.write(staging);
    return { id: body.id, file: staging.file };
  }

  /** This is refused, and its lease and landlords must go with it. */
  private async reuseCode() {
    const { code } = this.sharedProperties.at(-1);
    await this.recorder.write({ ...writes.createProperty({ code }), mayBeRefused: true });
  }

  private async letRoom() {
    const room = this.random.pick(this.sharedProperties.at(-1).rooms);
    const from = this.random.between(0, 200);
    const answer = await this.recorder.write(writes.letRoom(room, from, from + 100));
    if (isAccepted(answer)) this.tenancies.push({ id: answer.body.id });
  }

  private async holdRoom() {
    const enquiry = await this.recorder.create(enquire());
    const room = this.random.pick(this.sharedProperties.at(-1).rooms);
    const from = this.random.between(0, 200);
    await this.recorder.write(
      holdRoom(enquiry, room, from, from + 100, this.recorder.cluster.clock),
    );
  }

  private async deleteOrRestore(resource, record) {
    if (!record) return;

    const write = (record.isDeleted ? writes.restore : writes.remove)(resource, record);
    if (isAccepted(await this.recorder.write(write))) record.isDeleted = !record.isDeleted;
  }
}
