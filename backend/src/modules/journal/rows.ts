import { sql } from 'kysely';
import { ACCOUNTS, type Account, type AccountType } from '#common/billing';
import { sumOf, toDollars } from '#common/money';
import { displayIdOf, type ChildTable, type LoadedRecord, type Numbered } from '#platform/records';
import type { Entry } from './entries.js';

interface JournalRow extends Pick<Entry, 'kind' | 'date' | 'month' | 'description'> {
  /** The record that posted the line. `source` is its resource, and `reference` its display id. */
  source_id: string;
  source: string;
  reference: string;
  /** The entry's position within the record, and the line's position within the entry. */
  entry: number;
  line: number;
  is_reversal: boolean;
  account: Account;
  account_type: AccountType;
  amount: number;
  property_id: string;
  tenancy_id: string | null;
  debt_id: string | null;
  deleted_with: null;
}

declare module '../../platform/storage/database/tables.js' {
  interface Tables {
    journal: JournalRow;
  }
}

function rowsOf(record: LoadedRecord, entry: Entry, position: number): JournalRow[] {
  const { kind, date, month, description, lines } = entry;
  const reference = displayIdOf(record);
  if (sumOf(lines, (line) => line.amount) !== 0) {
    throw new Error(`Entry ${position} of ${reference} does not balance`);
  }

  return lines
    .filter((line) => line.amount !== 0)
    .map((line, index) => ({
      source_id: record.id,
      source: record.type.resource(record.state),
      reference,
      entry: position,
      line: index + 1,
      kind,
      is_reversal: entry.isReversal ?? false,
      date,
      month,
      description,
      account: line.account,
      account_type: ACCOUNTS[line.account].type,
      amount: toDollars(line.amount),
      property_id: line.property_id,
      tenancy_id: line.tenancy_id ?? null,
      debt_id: line.debt_id ?? null,
      deleted_with: null,
    }));
}

const TOTALS = sql`
  select month, account, account_type, kind,
    sum(greatest(amount, 0)) as debits, sum(greatest(-amount, 0)) as credits
  from journal group by month, account, account_type, kind`;

/** Add the result to a record type's `parts` to project its entries into the journal. */
export function journalPart<State extends Numbered>(
  entriesOf: (state: State, id: string) => Entry[],
): ChildTable<State> {
  return {
    table: 'journal',
    owner: 'source_id',
    noun: { one: 'journal line', many: 'journal lines' },
    totals: { table: 'journal_totals', query: TOTALS },
    rows(record: LoadedRecord<State>) {
      const entries = record.deleted ? [] : entriesOf(record.state, record.id);
      return entries.flatMap((entry, index) => rowsOf(record, entry, index + 1));
    },
  };
}
