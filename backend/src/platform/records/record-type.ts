import type { Type } from '@nestjs/common';
import type { RawBuilder } from 'kysely';
import type { Permission } from '../../../../common/permissions.js';
import type { TableName } from '../database/tables.js';
import type { JsonObject } from '../log/stored-event.js';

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

export interface Stamp {
  at: string;
  by: string | null;
}

/** One record: its type's state, and what is known of every record whatever its type. */
export interface Folded<State extends Numbered = Numbered> {
  type: RecordType<State>;
  id: string;
  version: number;
  state: State;
  created: Stamp;
  updated: Stamp;
  /** `with` is the record that somebody chose to delete: this one, or one that took it along. */
  deleted: (Stamp & { with: string }) | null;
}

/** Further rows that one record projects to, in a table of their own. */
export interface Part<State extends Numbered = Numbered> {
  table: TableName;
  /** The column that holds the record's id. */
  owner: string;
  noun: Noun;
  rows(record: Folded<State>): { deleted_with: string | null }[];
  /** A table of sums that triggers keep for this one, and the query for what it should hold. */
  totals?: { table: string; query: RawBuilder<unknown> };
}

/** A value for the history that is not a plain field, such as a list of linked records. */
interface Summary<State> {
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
  displayPrefix: string;
  /** The width to which the number in a display id is padded. 4 unless stated. */
  displayDigits?: number;
  /** The class that declares the fields which are entered, and shown in the history. */
  fields: Type<object>;

  /** Each event's upgrades, oldest first. Its schema version is their number plus one. */
  events: Record<Event['type'], Upgrade[]>;
  /** Receives an empty state with the first event. */
  evolve(state: State, event: Event): State;
  /** Events that only change fields, but as part of a deed that putting those back would not undo. */
  notEdits?: readonly Event['type'][];

  /** The record that this one belongs to, and is deleted with. */
  parent?: { type: RecordType; field: string };
  /** The names of the events that delete and restore it. Without them it cannot be deleted. */
  deletion?: { deleted: string; restored: string };
  /** Marks a record about a person. All but the fields named here are sealed under their key. */
  personal?: { clear: readonly string[]; owner(record: Folded<State>): string | undefined };
  /**
   * After one of these events, the key that has the record's id is never used again, and a job
   * destroys it and the `files`. `evolve` then gets earlier events without their sealed fields.
   * Its table has a column `erased`, which is true once the record can no longer be edited.
   */
  erasure?: { events: readonly `${string}Erased`[]; files?(state: State): string[] };
  /** Rows of its table that do not exist for a role without the permission. See `visibleTo`. */
  restricted?: { rows: RawBuilder<unknown>; to: Permission };
  /** It only says that somebody came or looked. Search, activities and live updates leave it out. */
  isTrace?: true;

  table: TableName;
  /**
   * The table's own columns. Those that all records share are added to them. Where there are many
   * records, put spreads last: V8 is many times slower to add keys after a leading one.
   */
  row(state: State): object;
  parts?: Part<State>[];
  /** The API resource that serves a record. */
  resource(state: State): string;
  /** What people call it. */
  label(state: State): string;
  /** What a search looks in, besides the display id and the masked fields, which must stay out. */
  searchable(state: State): (string | null | undefined)[];
  summaries?: Record<string, Summary<State>>;
}
