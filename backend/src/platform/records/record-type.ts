import type { Type } from '@nestjs/common';
import type { RawBuilder } from 'kysely';
import type { Permission } from '#common/permissions';
import type { TableName } from '../storage/database/tables.js';
import type { JsonObject } from '../storage/json.js';
import type { RecordWording } from './wording.js';

interface Restriction {
  rows: RawBuilder<unknown>;
  to: Permission;
}

export interface DomainEvent {
  type: string;
  data: object;
}

/** Every record has a place in its type's sequence, which gives its display id. */
export interface Numbered {
  number: number;
}

/** Turns a payload of one schema version into the next. */
export type Upgrade = (data: JsonObject) => JsonObject;

interface Noun {
  one: string;
  many: string;
}

export interface AuditStamp {
  at: string;
  by: string | null;
}

/** A record's state, with the metadata that records of every type have. */
export interface LoadedRecord<State extends Numbered = Numbered> {
  type: RecordType<State>;
  id: string;
  version: number;
  state: State;
  created: AuditStamp;
  updated: AuditStamp;
  /** `with` is the record that somebody chose to delete: this one, or one whose deletion cascaded to it. */
  deleted: (AuditStamp & { with: string }) | null;
  /** The journal entries of its `EntriesPosted` events, which replace those that its state gives. */
  postedEntries?: object[];
}

/** Further rows that one record projects to, in a table of their own. */
export interface ChildTable<State extends Numbered = Numbered> {
  table: TableName;
  /** The column that holds the record's id. */
  owner: string;
  noun: Noun;
  rows(record: LoadedRecord<State>): { deleted_with: string | null }[];
  /** The tables of sums that triggers keep for this one, and the query for what each should hold. */
  totals?: { table: string; query: RawBuilder<unknown> }[];
}

/** A value for the history that is not a plain field, such as a list of linked records. */
interface HistoryField<State> {
  label: string;
  text(state: State, labelOf: (id: string) => string): string | null;
  /** The value as a correction takes it, under the same name. Without it, no edit of it is reverted. */
  input?(state: State): unknown;
}

/**
 * A kind of record: how its events fold into a state, and how that state becomes rows. Rows depend
 * on the record's own events alone, so any record can be projected again at any time.
 */
export interface RecordType<
  State extends Numbered = Numbered,
  Event extends DomainEvent = DomainEvent,
> {
  /** Stored in every event, so it never changes. */
  name: string;
  noun: Noun;
  /** For a type that several resources serve: what each of them calls one of its records. */
  nouns?: Record<string, string>;
  wording?: RecordWording<Event['type']>;
  displayPrefix: string;
  /** The width to which the number in a display id is padded. 4 unless stated. */
  displayDigits?: number;
  /** The class that declares the fields which are entered, and shown in the history. */
  fields: Type<object>;

  /** Each event's upgrades, oldest first. Its schema version is their number plus one. */
  events: Record<Event['type'], Upgrade[]>;
  /** Receives an empty state with the first event. */
  evolve(state: State, event: Event): State;
  /** Events that look like edits, but whose command did more than a revert would undo. */
  nonRevertible?: readonly Event['type'][];

  /** The record that this one belongs to, and is deleted with. */
  parent?: { type: RecordType; field: string };
  /** The names of the events that delete and restore it. Without them it cannot be deleted. */
  deletion?: { deleted: string; restored: string };
  /** Marks a record about a person. All but the fields named here are sealed under their key. */
  personal?: { clear: readonly string[]; owner(record: LoadedRecord<State>): string | undefined };
  /**
   * After one of these events, the key that has the record's id is never used again, and a job
   * destroys it and the `files`. `evolve` then gets earlier events without their sealed fields.
   * Its table has a column `erased`, which is true once the record can no longer be edited.
   */
  erasure?: { events: readonly `${string}Erased`[]; files?(state: State): string[] };
  /** Rows of its table that do not exist for a role without the permission. See `visibleTo`. */
  restricted?: Restriction | Restriction[];
  /**
   * Makes it a job, which its assignee sees even without `read`. `field` names the assignee, or
   * the job of the type `through` that this is a part of. `origins` name what the job was made from.
   */
  assignment?: { field: string; through?: RecordType; origins?: string[] };
  /** Selects the rows that a caller sees even without `read`, given queries for the ids of their jobs. */
  sharedWithAssignee?(ids: Record<'jobs' | 'origins', RawBuilder<unknown>>): RawBuilder<unknown>;
  /** Marks a log of sign-ins or downloads. Search, activities and live updates leave it out. */
  isAccessLog?: true;
  /**
   * The field that names the record, of any type, that a comment or a trace is about. Sentences name
   * that record, the Audit Log lists this one under it, and a deletion of it cascades to this one.
   */
  subjectField?: string;
  /** Selects the rows that are attached to any of some records. Hiding a record hides those rows. */
  attachedTo?(ids: RawBuilder<unknown>): RawBuilder<unknown>;

  table: TableName;
  /** The record's own columns. Those that all records share are added to them. */
  row(state: State): object;
  parts?: ChildTable<State>[];
  /** The API resource that serves a record. */
  resource(state: State): string;
  /** The record's name on screens and in messages. */
  label(state: State): string;
  /** What a search looks in, besides the display id and the masked fields, which must stay out. */
  searchable(state: State): (string | null | undefined)[];
  /** Another way for a row to match one word, a LIKE pattern, in the global and Audit Log searches. */
  searchAlso?(pattern: string, options: { includeDeleted: boolean }): RawBuilder<unknown>;
  /** SQL for a row's heading in the global search, or null where its resource's name fits. */
  searchHeading?: RawBuilder<unknown>;
  /** Rows that would crowd out the rest. Activities omit them, and the global search needs their id. */
  minorRows?: RawBuilder<unknown>;
  historyFields?: Record<string, HistoryField<State>>;
}

/** The field that names the record which this one belongs to: its parent, or else its subject. */
export const ownerFieldOf = (type: RecordType) => type.parent?.field ?? type.subjectField;

/** The resource of the records in a table, unless several resources share that table. */
export const resourceNameOf = (table: TableName) => table.replaceAll('_', '-');
