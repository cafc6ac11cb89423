import { sql } from 'kysely';
import type { AccountType } from '#common/billing';
import { sumOf, toDollars } from '#common/money';
import type { Month } from '#common/months';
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
  account: string;
  account_type: AccountType;
  amount: number;
  property_id: string;
  tenancy_id: string | null;
  debt_id: string | null;
  bank_account_id: string | null;
  deferred_from: Month | null;
  is_reallocation: boolean;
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
      account_type: line.account_type,
      amount: toDollars(line.amount),
      property_id: line.property_id,
      tenancy_id: line.tenancy_id ?? null,
      debt_id: line.debt_id ?? null,
      bank_account_id: line.bank_account_id ?? null,
      deferred_from: entry.deferredFrom ?? null,
      is_reallocation: entry.isReallocation ?? false,
      deleted_with: null,
    }));
}

const TOTALS = sql`
  select month, account, account_type, kind,
    sum(greatest(amount, 0)) as debits, sum(greatest(-amount, 0)) as credits
  from journal group by month, account, account_type, kind`;

/** In `subledger_totals`, the owner of the bank lines that name no bank account. */
export const NO_BANK_ACCOUNT = sql`'00000000-0000-0000-0000-000000000000'::uuid`;

/** A payable that belongs to no bill is a landlord's share of a repair. */
const SUBLEDGER_TOTALS = sql`
  select account, case account
      when 'bank' then coalesce(bank_account_id, ${NO_BANK_ACCOUNT})
      when 'receivable' then coalesce(tenancy_id, property_id)
      else coalesce(debt_id, property_id) end as owner_id,
    month, sum(amount) as amount
  from journal where account in ('bank', 'receivable', 'payable')
  group by 1, 2, 3 having sum(amount) <> 0`;

interface JournalPart<State extends Numbered = Numbered> extends ChildTable<State> {
  entriesOf(record: LoadedRecord<State>): Entry[];
}

const journalPartOf = ({ type }: LoadedRecord) =>
  type.parts?.find((part): part is JournalPart => part.table === 'journal');

/** The entries that a record's state gives, as if no month were ever closed. */
export function derivedEntriesOf(record: LoadedRecord | undefined): Entry[] {
  return (record && journalPartOf(record)?.entriesOf(record)) ?? [];
}

/** The entries that a record has in the journal. */
export function journalEntriesOf(record: LoadedRecord | undefined): Entry[] {
  return (record?.postedEntries as Entry[] | undefined) ?? derivedEntriesOf(record);
}

export function journalRowsOf(record: LoadedRecord | undefined): JournalRow[] {
  if (!record) return [];
  return journalEntriesOf(record).flatMap((entry, index) => rowsOf(record, entry, index + 1));
}

/** Add the result to a record type's `parts` to project its entries into the journal. */
export function journalPart<State extends Numbered>(
  entriesOf: (state: State, id: string) => Entry[],
): JournalPart<State> {
  return {
    table: 'journal',
    owner: 'source_id',
    noun: { one: 'journal line', many: 'journal lines' },
    totals: [
      { table: 'journal_totals', query: TOTALS },
      { table: 'subledger_totals', query: SUBLEDGER_TOTALS },
    ],
    entriesOf: (record) => (record.deleted ? [] : entriesOf(record.state, record.id)),
    rows: journalRowsOf,
  };
}
