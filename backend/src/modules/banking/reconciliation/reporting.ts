import { sql } from 'kysely';
import { RECONCILING_ITEMS } from '#common/reconciliation';
import {
  maskNumbersInSql,
  RECORD_TIMES,
  type ReportingFunction,
  type ReportingView,
} from '#platform/records';
import { money } from '#modules/billing';
import { MAIN_BANK_ACCOUNT } from '#modules/journal';
import { accountsIn, BOOK_BALANCE, ITEMS } from './items.js';

const MONTH = sql`for_month`;
const parameters = { for_month: ['text', 'Such as 2026-03'] } as const;

/** None until an upgrade's accounts are adopted, since the books are in no account before that. */
const ACCOUNTS = sql`(select * from ${accountsIn(MONTH)} as own where ${MAIN_BANK_ACCOUNT} is not null)`;

const bankAccounts: ReportingView = {
  name: 'bank_accounts',
  comment: "The company's bank accounts, and its cash",
  columns: {
    id: ['uuid', 'The key'],
    display_id: ['text', 'Such as BA-0001'],
    name: ['text', 'With any account number masked'],
    is_main: ['boolean', 'It has the receipts and payments that name no account'],
    is_cash: ['boolean', 'It is cash, and has no statements'],
    is_archived: ['boolean', 'No form offers it'],
    opening_date: ['date', 'The day from which it is reconciled'],
    opening_balance: money('What it held at the start of that day'),
    ...RECORD_TIMES,
  },
  query: sql`
    select id, display_id, ${maskNumbersInSql(sql`name`)} as name, is_main, is_cash,
      coalesce(is_archived, false) as is_archived, opening_date, opening_balance,
      system_created_at, system_updated_at
    from bank_accounts`,
};

const reconciliation: ReportingFunction = {
  name: 'bank_reconciliation',
  comment: "Each bank account's statement and books for a month",
  parameters,
  columns: {
    bank_account_id: ['uuid', 'In bank_accounts'],
    statement_date: ['date', "The month's last day for which the bank has stated a balance"],
    statement_balance: money('That balance'),
    explained: money('The sum of bank_reconciliation_items'),
    unexplained: money('What is left of the difference'),
    book_balance: money("The journal's balance at the month's end"),
  },
  query: sql`
    with figures as materialized (
      select id as bank_account_id, statement_date, statement_balance, is_before_opening,
        ${BOOK_BALANCE} as book_balance,
        (select coalesce(sum(amount), 0) from ${ITEMS} as item) as explained
      from ${ACCOUNTS} as account
    )
    select *, case when not is_before_opening
      then book_balance - statement_balance - explained end as unexplained
    from figures`,
};

const items: ReportingFunction = {
  name: 'bank_reconciliation_items',
  comment: "What explains the difference between each bank account's statement and the books",
  parameters,
  columns: {
    bank_account_id: ['uuid', 'In bank_accounts'],
    kind: ['text', `One of: ${Object.keys(RECONCILING_ITEMS).join(', ')}`],
    record_id: ['uuid', 'The bank line, receipt, payment or other record'],
    reference: ['text', "That record's display id"],
    date: ['date', "That record's date"],
    amount: money('Positive where the books have more than the bank'),
  },
  query: sql`
    select account.id as bank_account_id, item.kind, item.id as record_id, item.reference,
      item.date, item.amount
    from ${ACCOUNTS} as account, lateral ${ITEMS} as item`,
};

export const reconciliationReporting = [bankAccounts, reconciliation, items];
