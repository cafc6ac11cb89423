import { ApiProperty } from '@nestjs/swagger';
import { humanise } from '#platform/api';
import {
  RecordPointer,
  ENTRIES_POSTED,
  TEXT_REDACTED,
  type CommandWording,
  type NamedRecord,
  type RecordType,
  type RecordTypes,
} from '#platform/records';

/** Part of a sentence. */
export class Phrase {
  @ApiProperty() text!: string;

  @ApiProperty({ type: RecordPointer, nullable: true, description: 'The live record it names' })
  record!: RecordPointer | null;
}

/** One event of a commit, with the record that it is about. */
export interface RecordEvent {
  eventType: string;
  record: NamedRecord;
}

/** How many events a batch has, by `record-type.EventType`. */
type EventCounts = Record<string, number>;

const countOf = ({ eventType }: RecordEvent, counts: EventCounts) =>
  Object.entries(counts).find(([key]) => key.endsWith(`.${eventType}`))?.[1] ?? 1;

const wordingOf = ({ type }: NamedRecord) => type.wording ?? {};
const plain = (text: string): Phrase => ({ text, record: null });

function nameOf(record: NamedRecord): Phrase {
  const { fixedName, byDisplayId, withDisplayId } = wordingOf(record);
  const { display_id } = record.pointer;
  const label = withDisplayId ? `${display_id} (${record.label})` : record.label;
  // Erased records all have the same label.
  const usesDisplayId = byDisplayId ?? record.isErased;
  return {
    text: fixedName ?? (usesDisplayId ? display_id : label),
    record: record.isDeleted ? null : record.pointer,
  };
}

function subjectOf(record: NamedRecord, count: number): Phrase[] {
  if (count > 1) return [plain(`${count.toLocaleString('en-SG')} ${record.type.noun.many}`)];
  if (wordingOf(record).fixedName) return [nameOf(record)];
  return [plain(`${record.noun} `), nameOf(record)];
}

function parentsOf(record: NamedRecord): Phrase[] {
  return record.ancestors.flatMap((ancestor, index) => [
    plain(index === 0 ? ` ${wordingOf(record).preposition ?? 'in'} ` : ', '),
    nameOf(ancestor),
  ]);
}

/** An event's name ends in its verb, which may have two words, as in `StaffSignedIn`. */
const OBJECT_AND_VERB = /^(?:(.+?) )??(\w+(?: (?:in|out|on|off|up|back))?)$/;

function defaultActionOf(eventType: string, type: RecordType): string {
  const words = humanise(eventType).replace(`${humanise(type.name)} `, '');
  const [, object, verb = words] = OBJECT_AND_VERB.exec(words) ?? [];
  // The log calls every edit a correction, whether or not something was wrong.
  const shownVerb = verb === 'corrected' ? 'updated' : verb;

  return object ? `${shownVerb} the ${object} of` : shownVerb;
}

/** Puts commits into words, by the wording that the record types and features declare. */
export class Sentences {
  private readonly commands: Map<string, CommandWording>;
  private readonly actions: Map<string, string | undefined>;

  constructor(types: RecordTypes, commandWording: CommandWording[]) {
    this.commands = new Map(commandWording.map((wording) => [wording.command.name, wording]));
    this.actions = new Map([
      [TEXT_REDACTED, 'erased a person from the text of'],
      [ENTRIES_POSTED, 'posted to an open month the entries of'],
      ...types.all.flatMap(({ wording }) => Object.entries(wording?.events ?? {})),
    ]);
  }

  /** Returns nothing for a commit without events. */
  forCommit(actor: string, command: string, events: RecordEvent[]): Phrase[] | undefined {
    const main = this.mainEvent(command, events);
    if (!main) return undefined;

    const { predicate, action = this.actionOf(main) } = this.commands.get(command) ?? {};
    if (predicate) return [plain(`${actor} ${predicate}`)];

    const { eventType, record } = main;
    const subject = record.type.subjectField && record.ancestors[0];
    if (subject)
      return [plain(`${actor} ${action} `), ...subjectOf(subject, 1), ...parentsOf(subject)];

    const similar = events.filter((other) => other.eventType === eventType);
    const haveOneParent = similar.every(
      (other) => other.record.pointer.parent_id === record.pointer.parent_id,
    );

    return [
      plain(`${actor} ${action} `),
      ...subjectOf(record, new Set(similar.map((other) => other.record)).size),
      ...(haveOneParent ? parentsOf(record) : []),
    ];
  }

  /** One sentence for a batch of commits, from a sample of its events and the counts of them all. */
  forBatch(actor: string, command: string, sample: RecordEvent[], counts: EventCounts) {
    const ofImport = this.forImport(actor, command, sample, counts);
    if (ofImport) return ofImport;

    const { predicate } = this.commands.get(command) ?? {};
    if (predicate) return [plain(`${actor} ${predicate}`)];

    const main = this.mainEvent(command, sample);
    if (!main) return undefined;

    const subject = subjectOf(main.record, countOf(main, counts));
    return [plain(`${actor} ${this.actionOf(main)} `), ...subject];
  }

  /** As `forBatch`, but returns nothing unless the command is an import that added rows. */
  forImport(actor: string, command: string, sample: RecordEvent[], counts: EventCounts = {}) {
    const { mainEvent, importedRows } = this.commands.get(command) ?? {};
    const main = sample.find(({ eventType }) => eventType === mainEvent);
    if (!importedRows || !main) return undefined;

    const count = countOf(main, counts);
    return count > 1
      ? [plain(`${actor} imported ${count.toLocaleString('en-SG')} ${importedRows}`)]
      : [plain(`${actor} imported `), ...subjectOf(main.record, 1)];
  }

  /** The event that a commit is about: `CreateProperty` also makes a lease, and perhaps a landlord. */
  private mainEvent(command: string, events: RecordEvent[]): RecordEvent | undefined {
    const declared = this.commands.get(command)?.mainEvent;
    const isNamedInCommand = ({ record }: RecordEvent) =>
      [record.noun, humanise(record.type.name)].some((noun) => humanise(command).includes(noun));

    return (
      events.find(({ eventType }) => eventType === declared) ??
      events.find(isNamedInCommand) ??
      events.find(({ record }) => !wordingOf(record).isIncidental) ??
      events[0]
    );
  }

  private actionOf({ eventType, record }: RecordEvent): string {
    return this.actions.get(eventType) ?? defaultActionOf(eventType, record.type);
  }
}
