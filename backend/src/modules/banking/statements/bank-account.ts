import { sql } from 'kysely';
import { defineRecord } from '#platform/define';
import { Text, type Numbered, type RecordColumns } from '#platform/records';
import type { Db } from '#platform/storage';
import { headersIn, type Layout } from './layout.js';

class BankAccountFields {
  @Text('Name', { required: true, max: 100 }) name!: string;
}

/** A layout that staff gave, with all the headers of the file that they gave it for. */
export interface SavedLayout {
  layout: Layout;
  headers: string[];
}

interface BankAccountState extends BankAccountFields, Numbered {
  mapping?: SavedLayout;
}

type BankAccountEvent =
  | { type: 'BankAccountAdded'; data: BankAccountFields & Numbered }
  | { type: 'BankAccountMappingSaved'; data: { mapping: SavedLayout } };

function rowOf({ name, mapping }: BankAccountState) {
  return { name, name_key: name.toLowerCase(), mapping: mapping ?? null };
}

declare module '../../../platform/storage/database/tables.js' {
  interface Tables {
    bank_accounts: ReturnType<typeof rowOf> & RecordColumns;
  }
}

/** Lines hold their account's name. The account gets a record only when a layout is saved for it. */
export const bankAccountRecord = defineRecord({
  name: 'bank-account',
  table: 'bank_accounts',
  wording: { events: { BankAccountMappingSaved: 'saved the statement columns of' } },
  displayPrefix: 'BA',
  fields: BankAccountFields,
  restricted: { rows: sql`true`, to: 'read_finances' },
  events: { BankAccountAdded: [], BankAccountMappingSaved: [] },
  evolve: (account: BankAccountState, event: BankAccountEvent): BankAccountState => ({
    ...account,
    ...event.data,
  }),
  row: rowOf,
  label: ({ name }) => name,
  searchable: () => [],
  historyFields: {
    mapping: {
      label: 'Columns read',
      text: ({ mapping }) => (mapping ? headersIn(mapping.layout).join(', ') : null),
    },
  },
});

export function findBankAccount(db: Db, name: string) {
  return db
    .selectFrom('bank_accounts')
    .select(['id', 'mapping'])
    .where('name_key', '=', name.toLowerCase())
    .executeTakeFirst();
}
