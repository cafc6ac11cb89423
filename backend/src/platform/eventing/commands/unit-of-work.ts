import { dayInSingapore, type Day } from '#common/calendar';
import { capitalise } from '#common/terms';
import type { Db } from '../../storage/database/tables.js';
import { Conflict, InvalidInput, NotFound } from '../../errors.js';
import type { StoredEvent } from '../log/stored-event.js';
import { applyEvent, blankRecord, nounIn } from '../../records/fold.js';
import { newId } from '../../records/ids.js';
import type { RecordReader, Step } from '../reading/record-reader.js';
import type {
  DomainEvent,
  LoadedRecord,
  Numbered,
  RecordType,
  AuditStamp,
} from '../../records/record-type.js';

/** An event that is not yet stored, with its record's state after it. */
export interface DecidedEvent {
  event: DomainEvent;
  record: LoadedRecord;
}

type Unnumbered<Event extends DomainEvent> = Event extends { data: Numbered }
  ? { type: Event['type']; data: Omit<Event['data'], 'number'> }
  : never;

/**
 * The records that one command has loaded, and the events that it has recorded so far. Loaded records
 * reflect those events. The tables in `db` do not, until the command ends.
 */
export class UnitOfWork {
  readonly today: Day;
  readonly decided: DecidedEvent[] = [];
  readonly warnings: string[] = [];
  readonly movementNotes = new Set<string>();

  private readonly records = new Map<string, LoadedRecord>();
  private readonly originals = new Map<string, LoadedRecord>();
  private readonly answers = new Map<string, Promise<unknown>>();
  private lastNumbers = new Map<string, number>();

  constructor(
    readonly db: Db,
    readonly stamp: AuditStamp,
    private readonly reader: Pick<RecordReader, 'fold' | 'steps' | 'highestNumber'>,
  ) {
    this.today = dayInSingapore(new Date(stamp.at));
  }

  /** The records that have new events, in their latest state. */
  get changed(): LoadedRecord[] {
    return [...new Map(this.decided.map(({ record }) => [record.id, record])).values()];
  }

  /** The changed records of one type. A rule across records must check these as well as the tables. */
  changedOf<State extends Numbered>(type: RecordType<State>): LoadedRecord<State>[] {
    return this.changed.filter((record): record is LoadedRecord<State> => record.type === type);
  }

  /** A record as it was before this command, or nothing if the command made it. */
  before<State extends Numbered>({ id }: LoadedRecord<State>): LoadedRecord<State> | undefined {
    return this.originals.get(id) as LoadedRecord<State> | undefined;
  }

  /** Whether this command made the record. If so, no row in the tables refers to it. */
  isNew(id: string): boolean {
    return this.records.has(id) && !this.originals.has(id);
  }

  /** Loads records of any types in one query, so that later lookups need none. */
  async prefetch(ids: string[]): Promise<void> {
    const unread = ids.filter((id) => !this.records.has(id));
    if (unread.length === 0) return;

    for (const record of await this.reader.fold(this.db, unread)) {
      this.records.set(record.id, record);
      this.originals.set(record.id, record);
    }
  }

  /** A record of any type, deleted or not. */
  async findAny(id: string): Promise<LoadedRecord | undefined> {
    await this.prefetch([id]);
    return this.records.get(id);
  }

  /** The records that exist, deleted or not, in the order of `ids`. */
  async findAll<State extends Numbered>(
    type: RecordType<State>,
    ids: string[],
  ): Promise<LoadedRecord<State>[]> {
    await this.prefetch(ids);

    return ids
      .map((id) => this.records.get(id))
      .filter((record): record is LoadedRecord<State> => record?.type === type);
  }

  async find<State extends Numbered>(type: RecordType<State>, id: string) {
    return (await this.findAll(type, [id])).at(0);
  }

  /** The stored events of some records, each with the states around it, oldest first. */
  async pastOf<State extends Numbered>(type: RecordType<State>, ids: string[]) {
    const steps = await this.reader.steps(this.db, ids);
    return steps.filter((step): step is Step<State> => step.after.type === type);
  }

  /** Records of any types as they stood before this command, each with its events. */
  async historiesOf(ids: string[]): Promise<{ record: LoadedRecord; events: StoredEvent[] }[]> {
    const histories = new Map<string, { record: LoadedRecord; events: StoredEvent[] }>();
    for (const { after, event } of await this.reader.steps(this.db, ids)) {
      const events = histories.get(after.id)?.events ?? [];
      events.push(event);
      histories.set(after.id, { record: after, events });
    }
    return [...histories.values()];
  }

  /** The live record that a command is about. With a version, it must not have changed since. */
  async load<State extends Numbered>(
    type: RecordType<State>,
    { id, version }: { id: string; version?: number | null },
  ): Promise<LoadedRecord<State>> {
    const record = await this.find(type, id);
    const noun = record ? nounIn(type, type.resource(record.state)) : type.noun.one;
    if (!record || record.deleted) throw new NotFound(`${capitalise(noun)} not found`);

    if (version != null && version !== record.version) {
      const message = `Someone else changed this ${noun} after you opened it`;
      throw new Conflict(message, { version: message });
    }
    return record;
  }

  /** The live record that an input field points to. */
  async referenced<State extends Numbered>(
    type: RecordType<State>,
    field: string,
    id: string,
  ): Promise<LoadedRecord<State>> {
    const record = await this.find(type, id);
    if (!record || record.deleted) {
      throw new InvalidInput({ [field]: `${capitalise(type.noun.one)} not found` });
    }
    return record;
  }

  /** Caches a query under a key, since the tables do not change while a command is decided. */
  once<Answer>(question: string, ask: () => Promise<Answer>): Promise<Answer> {
    if (!this.answers.has(question)) this.answers.set(question, ask());
    return this.answers.get(question) as Promise<Answer>;
  }

  /** Starts a record with its first event, which is given the type's next number. */
  async create<State extends Numbered, Event extends DomainEvent>(
    type: RecordType<State, Event>,
    first: NoInfer<Unnumbered<Event>>,
    id = newId(),
  ): Promise<LoadedRecord<State>> {
    const number =
      (this.lastNumbers.get(type.name) ?? (await this.reader.highestNumber(this.db, type))) + 1;
    this.lastNumbers.set(type.name, number);

    const event = { type: first.type, data: { number, ...first.data } };
    return this.apply(blankRecord(type, id, this.stamp), event);
  }

  /** Adds events to a record that this work has loaded or created. */
  record<State extends Numbered, Event extends DomainEvent>(
    type: RecordType<State, Event>,
    id: string,
    events: NoInfer<Event>[],
  ): LoadedRecord<State> {
    const loaded = this.records.get(id);
    if (loaded?.type !== type) throw new Error(`The ${type.name} ${id} has not been loaded`);

    return events.reduce(
      (record, event) => this.apply(record, event),
      loaded as LoadedRecord<State>,
    );
  }

  /** Returns a function that discards the events and warnings recorded after this call. */
  savepoint(): () => void {
    const [decided, warned] = [this.decided.length, this.warnings.length];
    const lastNumbers = new Map(this.lastNumbers);

    return () => {
      for (const { record } of this.decided.splice(decided)) {
        const earlier = this.decided.findLast((one) => one.record.id === record.id)?.record;
        const restored = earlier ?? this.originals.get(record.id);
        if (restored) this.records.set(record.id, restored);
        else this.records.delete(record.id);
      }
      this.warnings.splice(warned);
      this.lastNumbers = new Map(lastNumbers);
    };
  }

  /** Warnings are stored unsealed with the idempotency key, so they name people by display id only. */
  warn(warning: string): void {
    if (!this.warnings.includes(warning)) this.warnings.push(warning);
  }

  /** A warning that money has moved. A preview leaves it out, since it lists the movements itself. */
  noteMovement(note: string): void {
    this.movementNotes.add(note);
    this.warn(note);
  }

  private apply<State extends Numbered>(
    before: LoadedRecord<State>,
    event: DomainEvent,
  ): LoadedRecord<State> {
    // What is projected now has to be exactly what a later replay reads back.
    const storable = JSON.parse(JSON.stringify(event)) as DomainEvent;
    const record = applyEvent(before, storable, this.stamp);

    this.records.set(record.id, record);
    this.decided.push({ event: storable, record });
    return record;
  }
}
