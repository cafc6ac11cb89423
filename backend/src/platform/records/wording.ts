import type { Type } from '@nestjs/common';

/**
 * How sentences, such as the Audit Log's, speak of a type's records. By default an event reads from
 * its name: `RoomCreated` is "created room CMR01", and `StaffPasswordReset` is "reset the password
 * of staff member Devi". State only what the default gets wrong.
 */
export interface RecordWording<EventName extends string = string> {
  /** Names a record by its display id, because its label reads badly in a sentence. */
  byDisplayId?: true;
  /** Puts the display id before the label, because many of these share one label. */
  withDisplayId?: true;
  /** The word between a record and its parent. "in" by default. */
  preposition?: string;
  /** Replaces the noun and the name, for a type that has only one record. */
  fixedName?: string;
  /** Commands about other records often create one of these, so a sentence prefers those records. */
  isIncidental?: true;
  /** For each event, the words between the person and the record, such as "recorded a notice on". */
  events?: Partial<Record<EventName | `${string}${'Deleted' | 'Restored'}`, string>>;
}

/** For a command whose events alone would give a poor sentence. */
export interface CommandWording {
  command: Type;
  /** The event that the sentence is about. By default, that of the record in the command's name. */
  mainEvent?: string;
  /** Replaces the words of the main event, such as "wrote off a debt as". */
  action?: string;
  /** Replaces everything after the person's name, such as "signed in". */
  predicate?: string;
  /** Marks an import, in which each row makes one `mainEvent`. It is the plural noun for the rows. */
  importedRows?: string;
}
