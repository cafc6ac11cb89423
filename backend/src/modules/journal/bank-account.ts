import { sql } from 'kysely';
import { COMPANY_ID } from '#common/billing';
import type { Day } from '#common/calendar';
import { formatCents, toDollars, type Cents } from '#common/money';
import { monthOf } from '#common/months';
import { defineRecord } from '#platform/define';
import {
  CalendarDay,
  Flag,
  Money,
  Reference,
  storedValues,
  Text,
  type Numbered,
  type RecordColumns,
  type ReferenceOptions,
} from '#platform/records';
import { credit, debit, type Entry } from './entries.js';
import { journalPart } from './rows.js';

/** `GET /bank-accounts` was released as a list of the names on statements, and keeps that shape. */
export const BANK_ACCOUNT_RESOURCE = 'money-accounts';

/** A balance at the bank can be overdrawn, and can exceed any one transfer. */
export const BALANCE_LIMITS = { min: -999_999_999.99, max: 999_999_999.99 };

const BANK_DETAIL = { restrictedTo: 'read_finances' } as const;

export class BankAccountFields {
  @Text('Name', { required: true, max: 100 }) name!: string;
  @Text('Bank name', BANK_DETAIL) banking_bank_name?: string | null;

  @Text('Account number', { ...BANK_DETAIL, max: 40, masked: true })
  banking_account_number?: string | null;

  @Text('Account holder', BANK_DETAIL) banking_account_name?: string | null;

  @Money('Opening balance', {
    ...BALANCE_LIMITS,
    description: 'What the account held at the start of the opening date',
  })
  opening_balance?: Cents | null;

  @CalendarDay('Opening date') opening_date?: Day | null;
  @Flag('Archived', { description: 'No form offers it' }) is_archived?: boolean | null;
}

/** The columns that staff mapped, with all the headers of the file that they mapped them for. */
interface SavedMapping {
  layout: object;
  headers: string[];
}

export interface BankAccount extends BankAccountFields, Numbered {
  /** Every name that it has had. Its lines and their fingerprints hold the first. */
  names: string[];
  /** Journal lines that name no account are this one's. Only one account ever has the mark. */
  is_main?: true;
  is_cash?: true;
  /** The opening balance, less what the books already held before the opening date. */
  opening_entry?: Cents;
  mapping?: SavedMapping;
}

type BankAccountEvent =
  | { type: 'BankAccountAdded' | 'CashAccountAdded'; data: Omit<BankAccount, 'names'> }
  | { type: 'BankAccountCorrected'; data: Partial<BankAccountFields> }
  | { type: 'BankAccountMadeMain'; data: { is_main: true } }
  | { type: 'BankAccountOpeningPosted'; data: { opening_entry: Cents } }
  | { type: 'BankAccountMappingSaved'; data: { mapping: SavedMapping } };

function evolve(account: BankAccount, event: BankAccountEvent): BankAccount {
  const { names = [] }: Partial<BankAccount> = account;
  const next = { ...account, ...event.data };
  return { ...next, names: [...new Set([...names, next.name])] };
}

function journalEntriesOf({ opening_date, opening_entry }: BankAccount, id: string): Entry[] {
  if (!opening_date || !opening_entry) return [];

  const dimensions = { property_id: COMPANY_ID, bank_account_id: id };
  const entry: Entry = {
    kind: 'opening_balance',
    date: opening_date,
    month: monthOf(opening_date),
    description: 'Opening balance',
    lines: [
      debit('bank', opening_entry, dimensions),
      credit('opening_equity', opening_entry, dimensions),
    ],
  };
  return [entry];
}

/** No statement is imported to cash, so it answers to no name. */
export const statementNamesOf = ({ names, is_cash }: BankAccount) => (is_cash ? [] : names);

function rowOf(account: BankAccount) {
  const names = statementNamesOf(account);

  return {
    ...storedValues(BankAccountFields, account),
    names,
    name_key: names[0]?.toLowerCase() ?? '',
    statement_name: names[0] ?? null,
    is_main: account.is_main ?? false,
    is_cash: account.is_cash ?? false,
    opening_entry: toDollars(account.opening_entry ?? 0),
    mapping: account.mapping ?? null,
  };
}

declare module '../../platform/storage/database/tables.js' {
  interface Tables {
    bank_accounts: ReturnType<typeof rowOf> & RecordColumns;
  }
}

function mappedHeaders({ layout, headers }: SavedMapping): string[] {
  const mapped = Object.values<unknown>({ ...layout, ignore: null }).flat();
  return headers.filter((header) => mapped.includes(header));
}

/** One of the company's bank accounts, or its cash. The module `banking` serves it. */
export const bankAccountRecord = defineRecord({
  name: 'bank-account',
  table: 'bank_accounts',
  resource: () => BANK_ACCOUNT_RESOURCE,
  wording: {
    events: {
      CashAccountAdded: 'added',
      BankAccountMadeMain: 'set as the main account',
      BankAccountOpeningPosted: 'posted the opening balance of',
      BankAccountMappingSaved: 'saved the statement columns of',
    },
  },
  displayPrefix: 'BA',
  fields: BankAccountFields,
  restricted: { rows: sql`true`, to: 'read_finances' },
  events: {
    BankAccountAdded: [],
    CashAccountAdded: [],
    BankAccountCorrected: [],
    BankAccountMadeMain: [],
    BankAccountOpeningPosted: [],
    BankAccountMappingSaved: [],
  },
  evolve,
  row: rowOf,
  parts: [journalPart(journalEntriesOf)],
  label: ({ name }) => name,
  historyFields: {
    is_main: { label: 'Main account', text: ({ is_main }) => (is_main ? 'Yes' : null) },
    opening_entry: {
      label: 'Opening entry',
      text: ({ opening_entry }) => (opening_entry ? formatCents(opening_entry) : null),
    },
    mapping: {
      label: 'Columns read',
      text: ({ mapping }) => (mapping ? mappedHeaders(mapping).join(', ') : null),
    },
  },
});

export const BankAccountReference = (options?: ReferenceOptions) =>
  Reference('Bank account', bankAccountRecord, { resource: BANK_ACCOUNT_RESOURCE, ...options });
