import type { Work } from '../commands/work.js';
import { Conflict } from '../errors.js';
import { mention } from '../records/fold.js';
import type { Folded, Numbered, RecordType } from '../records/record-type.js';

/** Lets a rule extend the deletion or the restore under way to a record that is not a child. */
type TakeAlong = (record: Folded) => Promise<void>;

/** What deleting or restoring a type of record involves, beyond the records that belong to it. */
export interface DeletionRule<State extends Numbered = Numbered> {
  type: RecordType<State>;
  /** Records what follows from a deletion, or throws to refuse it. */
  onDelete?(work: Work, record: Folded<State>, takeAlong: TakeAlong): Promise<void>;
  /** Records what follows from a restore, or throws `inTheWay` to refuse it. */
  onRestore?(work: Work, record: Folded<State>, takeAlong: TakeAlong): Promise<void>;
}

export const DELETION_RULES = Symbol('DeletionRules');

/** A refused restore, which may be of a record that another one's restore takes along. */
export class RestoreRefused extends Conflict {
  constructor(
    readonly record: Folded,
    readonly reason: string,
  ) {
    super(`${mention(record)} cannot be restored: ${reason}`);
  }
}

/** Refuses a restore. The reason is a sentence that names the record in the way. */
export function inTheWay(restored: Folded, reason: string): Conflict {
  return new RestoreRefused(restored, reason);
}

/** Refuses a restore while a record that it needs is deleted. */
export function checkNotDeleted(restored: Folded, needed: Folded): void {
  if (needed.deleted) throw inTheWay(restored, `${mention(needed)} is still deleted`);
}
