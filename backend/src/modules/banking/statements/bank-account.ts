import {
  Text,
  type Db,
  type Numbered,
  type RecordColumns,
  type RecordType,
} from '../../../platform/index.js';
import { headersIn, type Layout } from './layout.js';

class BankAccountFields {
  @Text('Name', { required: true, max: 100 }) name!: string;
}

/** A layout that staff gave, and all the headers of the file that it was for. */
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

declare module '../../../platform/database/tables.js' {
  interface Tables {
    bank_accounts: ReturnType<typeof rowOf> & RecordColumns;
  }
}

/** Lines name their account, which needs a record only once there is something to remember. */
export const bankAccountRecord: RecordType<BankAccountState, BankAccountEvent> = {
  name: 'bank-account',
  noun: { one: 'bank account', many: 'bank accounts' },
  displayPrefix: 'BA',
  fields: BankAccountFields,
  events: { BankAccountAdded: [], BankAccountMappingSaved: [] },
  evolve: (account, event) => ({ ...account, ...event.data }),

  table: 'bank_accounts',
  row: rowOf,
  resource: () => 'bank-accounts',
  label: ({ name }) => name,
  searchable: () => [],
  summaries: {
    mapping: {
      label: 'Columns read',
      text: ({ mapping }) => (mapping ? headersIn(mapping.layout).join(', ') : null),
    },
  },
};

export function findBankAccount(db: Db, name: string) {
  return db
    .selectFrom('bank_accounts')
    .select(['id', 'mapping'])
    .where('name_key', '=', name.toLowerCase())
    .executeTakeFirst();
}
