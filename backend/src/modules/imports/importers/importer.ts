import type { UnitOfWork } from '#platform/eventing';
import type { Db } from '#platform/storage';
import type { NewPeople } from '../people/contact-resolver.js';
import type { Entry, RowMessage } from '../rows/entry.js';
import type { RowCheck } from '../rows/row-check.js';

/**
 * Compares a row with its existing record, or else creates the record and returns its id. Errors
 * are added to `check`, or thrown by the ordinary command's decision.
 */
export type ProcessRow = (check: RowCheck) => Promise<string | undefined>;

/** How the rows of one kind of file become records. */
export interface Importer {
  /** The event that each imported row records once, by which the Audit Log counts the rows. */
  rowEvent: string;
  /** A row's time at the writer, relative to a room's. It sets the number of rows in a commit. */
  rowWeight: number;
  /** Adds an error to each row that describes the same record as an earlier row. */
  markDuplicates?(entries: Entry[]): void;
  /** Compares the whole file with what is stored, once. It adds errors, and returns warnings. */
  review?(db: Db, entries: Entry[]): Promise<RowMessage[]>;
  /** Gives each record an entry of its own, where a row can stand for several. */
  split?(entries: Entry[]): Entry[];
  /** Rows that can conflict have the same scope, and share a page in the dry run. */
  scopeOf?(entry: Entry): string;
  /** The column on which to report an error in a field that has no column. */
  columnForField?: Record<string, string>;
  /** Looks up, in a few queries, the existing records that a page of rows match or refer to. */
  prepare(work: UnitOfWork, entries: Entry[], newPeople: NewPeople): Promise<ProcessRow>;
}
