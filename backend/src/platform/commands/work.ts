import { sql } from 'kysely';
import { dayInSingapore, type Day } from '../../../../common/calendar.js';
import { capitalise } from '../../../../common/terms.js';
import type { Db } from '../database/tables.js';
import { Conflict, InvalidInput, NotFound } from '../errors.js';
import type { StoredEvent } from '../log/stored-event.js';
import { applyEvent, blankRecord, nounIn } from '../records/fold.js';
import { newId } from '../records/ids.js';
import type { RecordReader, Step } from '../records/record-reader.js';
import type { DomainEvent, Folded, Numbered, RecordType, Stamp } from '../records/record-type.js';

/** An event that is decided but not yet stored, with the record as it leaves it. */
export interface Decided {
  event: DomainEvent;
  record: Folded;
}

type Unnumbered<Event extends DomainEvent> = Event extends { data: Numbered }
  ? { type: Event['type']; data: Omit<Event['data'], 'number'> }
  : never;

/**
 * One command's view of the business, and the events that it has decided on so far. Records loaded
 * through it reflect those events. The tables in `db` do not, until the command ends.
 */
export class Work {
  readonly today: Day;
  readonly decided: Decided[] = [];
  readonly warnings: string[] = [];
  readonly movementNotes = new Set<string>();

  private readonly records = new Map<string, Folded>();
  private readonly asRead = new Map<string, Folded>();
  private readonly answers = new Map<string, Promise<unknown>>();
  private lastNumbers = new Map<string, number>();

  constructor(
    readonly db: Db,
    readonly stamp: Stamp,
    private readonly reader: RecordReader,
  ) {
    this.today = dayInSingapore(new Date(stamp.at));
  }

  /** The records that have new events, in their latest state. */
  get changed(): Folded[] {
    return [...new Map(this.decided.map(({ record }) => [record.id, record])).values()];
  }

  /** The same, of one type. A rule across records has to consider these besides the tables. */
  changedOf<State extends Numbered>(type: RecordType<State>): Folded<State>[] {
    return this.changed.filter((record): record is Folded<State> => record.type === type);
  }

  /** A record as it was before this command, or nothing if the command made it. */
  before<State extends Numbered>({ id }: Folded<State>): Folded<State> | undefined {
    return this.asRead.get(id) as Folded<State> | undefined;
  }

  /** Folds records of any types in one query, so that finding them then needs none. */
  async readAhead(ids: string[]): Promise<void> {
    const unread = ids.filter((id) => !this.records.has(id));
    if (unread.length > 0) this.takeAsRead(await this.reader.fold(this.db, unread));
  }

  /** The records must be as the log has them now. */
  takeAsRead(records: Folded[]): void {
    for (const record of records) {
      this.records.set(record.id, record);
      this.asRead.set(record.id, record);
    }
  }

  /** Those of the records that exist, deleted or not, in the order asked for. */
  async findAll<State extends Numbered>(
    type: RecordType<State>,
    ids: string[],
  ): Promise<Folded<State>[]> {
    await this.readAhead(ids);

    return ids
      .map((id) => this.records.get(id))
      .filter((record): record is Folded<State> => record?.type === type);
  }

  async find<State extends Numbered>(type: RecordType<State>, id: string) {
    return (await this.findAll(type, [id])).at(0);
  }

  /** All that happened to some records before this command, oldest first. */
  async pastOf<State extends Numbered>(type: RecordType<State>, ids: string[]) {
    const steps = await this.reader.steps(this.db, ids);
    return steps.filter((step): step is Step<State> => step.after.type === type);
  }

  /** Records of any types as they stood before this command, each with its events. */
  async historiesOf(ids: string[]): Promise<{ record: Folded; events: StoredEvent[] }[]> {
    const histories = new Map<string, { record: Folded; events: StoredEvent[] }>();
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
  ): Promise<Folded<State>> {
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
  ): Promise<Folded<State>> {
    const record = await this.find(type, id);
    if (!record || record.deleted) {
      throw new InvalidInput({ [field]: `${capitalise(type.noun.one)} not found` });
    }
    return record;
  }

  /** Asks the tables a question only once, since they do not change while a command is decided. */
  once<Answer>(question: string, ask: () => Promise<Answer>): Promise<Answer> {
    if (!this.answers.has(question)) this.answers.set(question, ask());
    return this.answers.get(question) as Promise<Answer>;
  }

  /** Starts a record with its first event, which is given the type's next number. */
  async create<State extends Numbered, Event extends DomainEvent>(
    type: RecordType<State, Event>,
    first: NoInfer<Unnumbered<Event>>,
  ): Promise<Folded<State>> {
    const number = (this.lastNumbers.get(type.name) ?? (await this.highestNumber(type))) + 1;
    this.lastNumbers.set(type.name, number);

    const event = { type: first.type, data: { number, ...first.data } };
    return this.apply(blankRecord(type, newId(), this.stamp), event);
  }

  /** Adds events to a record that this work has loaded or created. */
  record<State extends Numbered, Event extends DomainEvent>(
    type: RecordType<State, Event>,
    id: string,
    events: NoInfer<Event>[],
  ): Folded<State> {
    const loaded = this.records.get(id);
    if (loaded?.type !== type) throw new Error(`The ${type.name} ${id} has not been loaded`);

    return events.reduce((record, event) => this.apply(record, event), loaded as Folded<State>);
  }

  /** Returns a way to take back all that is decided after this call. */
  savepoint(): () => void {
    const [decided, warned] = [this.decided.length, this.warnings.length];
    const lastNumbers = new Map(this.lastNumbers);

    return () => {
      for (const { record } of this.decided.splice(decided)) {
        const earlier = this.decided.findLast((one) => one.record.id === record.id)?.record;
        const restored = earlier ?? this.asRead.get(record.id);
        if (restored) this.records.set(record.id, restored);
        else this.records.delete(record.id);
      }
      this.warnings.splice(warned);
      this.lastNumbers = new Map(lastNumbers);
    };
  }

  /** Warnings are kept in the log with a receipt, so they name people by display id only. */
  warn(warning: string): void {
    if (!this.warnings.includes(warning)) this.warnings.push(warning);
  }

  /** A warning that money has moved. A preview leaves it out, since it lists the movements itself. */
  noteMovement(note: string): void {
    this.movementNotes.add(note);
    this.warn(note);
  }

  private apply<State extends Numbered>(before: Folded<State>, event: DomainEvent): Folded<State> {
    // What is projected now has to be exactly what a later replay reads back.
    const storable = JSON.parse(JSON.stringify(event)) as DomainEvent;
    const record = applyEvent(before, storable, this.stamp);

    this.records.set(record.id, record);
    this.decided.push({ event: storable, record });
    return record;
  }

  /** Deleted records keep their rows, so a number is never used twice. */
  private async highestNumber({ table }: RecordType): Promise<number> {
    const { rows } = await sql<{ highest: number | null }>`
      select max(number) as highest from ${sql.table(table)}`.execute(this.db);
    return rows[0]?.highest ?? 0;
  }
}
