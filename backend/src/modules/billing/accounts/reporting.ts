import { sql } from 'kysely';
import { ACCOUNT_TYPES, ENTRY_KINDS } from '#common/billing';
import type { ReportingView } from '#platform/records';
import { ACCOUNTING_MONTH, money, oneOf } from '../shared/reporting.js';

export const journalView: ReportingView = {
  name: 'journal',
  comment: 'The double-entry lines from which every balance is read. Each entry adds up to nothing',
  columns: {
    source: ['text', 'The view that holds the record which posted it, such as invoices'],
    source_id: ['uuid', 'That record'],
    source_display_id: ['text', 'Such as INV-000001'],
    entry: ['integer', "The entry's place among that record's, from 1"],
    line: ['integer', "The line's place in its entry, from 1"],
    kind: oneOf(ENTRY_KINDS),
    is_reversal: ['boolean', 'It undoes an earlier entry, as a void does'],
    date: ['date', 'The day that a statement shows'],
    month: ACCOUNTING_MONTH,
    account: ['text', 'A code in accounts, such as rent_income'],
    account_type: oneOf(ACCOUNT_TYPES),
    amount: money('Positive for a debit and negative for a credit'),
    property_id: ['uuid', 'In cost_centres'],
    tenancy_id: ['uuid', 'In tenancies'],
    debt_id: ['uuid', 'What it raises or pays, in invoices, adjustments or bills'],
    description: ['text', 'Of the entry. It can hold what staff typed, such as a reason'],
    deferred_from: ['text', 'Its own month, where that was closed and it counts in a later one'],
    bank_account_id: ['uuid', 'For the account bank: in bank_accounts. Null means the main one'],
  },
  query: sql`select *, reference as source_display_id from journal where deleted_with is null`,
};
