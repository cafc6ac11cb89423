import type { RawBuilder } from 'kysely';
import type { UnitOfWork } from '../commands/unit-of-work.js';
import { Conflict } from '../../errors.js';
import { describeRecord } from '../../records/fold.js';
import type { LoadedRecord, Numbered, RecordType } from '../../records/record-type.js';

/** Lets a rule cascade the deletion or the restore to a record that is not a child. */
type Cascade = (record: LoadedRecord) => Promise<void>;

/** What deleting or restoring a type of record involves, beyond the records that belong to it. */
export interface DeletionRule<State extends Numbered = Numbered> {
  type: RecordType<State>;
  /** Records what follows from a deletion, or throws to refuse it. */
  onDelete?(work: UnitOfWork, record: LoadedRecord<State>, cascade: Cascade): Promise<void>;
  /** Records what follows from a restore, or throws `restoreConflict` to refuse it. */
  onRestore?(work: UnitOfWork, record: LoadedRecord<State>, cascade: Cascade): Promise<void>;
  hold?: DeletionHold;
}

/** Rows that keep a record from being deleted. Required references add theirs without a rule. */
interface DeletionHold {
  /** The SQL after `from` for each kind of row, by what the refusal calls those rows. */
  rows(id: string): Record<string, RawBuilder<unknown>>;
  /** Limits it to some deletions, such as those that no other record cascades to. */
  appliesTo?(deleted: LoadedRecord): boolean;
  /** What to do in place of deleting. */
  advice: string;
  /** How the refusal names the record, if not by its label. */
  nameOf?(record: LoadedRecord): string;
}

/** Whether somebody chose to delete this record, and not one that it goes with. */
export const isDeletedByItself = ({ id, deleted }: LoadedRecord) => deleted?.with === id;

export const DELETION_RULES = Symbol('DeletionRules');

/** A refused restore, either of the chosen record or of one that the restore cascades to. */
export class RestoreRefused extends Conflict {
  constructor(
    readonly record: LoadedRecord,
    readonly reason: string,
  ) {
    super(`${describeRecord(record)} cannot be restored: ${reason}`);
  }
}

/** Refuses a restore. The reason is a sentence that names the conflicting record. */
export function restoreConflict(restored: LoadedRecord, reason: string): Conflict {
  return new RestoreRefused(restored, reason);
}

/** Refuses a restore while a record that it needs is deleted. */
export function checkNotDeleted(restored: LoadedRecord, needed: LoadedRecord): void {
  if (needed.deleted) throw restoreConflict(restored, `${describeRecord(needed)} is still deleted`);
}
