import { sql } from 'kysely';
import { ACCOUNTS } from '#common/billing';
import { choiceFilter } from '#platform/api';
import { money, MONTH, PROPERTY_COLUMNS, report, sumWhere } from './report.js';

const ACCOUNT_KEYS = Object.keys(ACCOUNTS);

const RANK = sql`array_position(array[${sql.join(ACCOUNT_KEYS)}]::text[], account)`;
const ACCOUNT_NAME = sql`(array[${sql.join(Object.values(ACCOUNTS).map(({ name }) => name))}]::text[])[${RANK}]`;

const ACCOUNT_COLUMNS = {
  account: ['text', 'Such as rent_income'],
  account_name: ['text', 'Such as Rent income'],
} as const;

const BY_ACCOUNT = { account: choiceFilter('account', ACCOUNT_KEYS) };

export const journalReport = report({
  name: 'journal_of',
  comment: 'The debits and credits that count in a month',
  columns: {
    date: ['date', 'The day that a statement shows'],
    source: ['text', 'The view that holds the record which posted it, such as invoices'],
    source_id: ['uuid', 'That record'],
    reference: ['text', 'Such as INV-000001'],
    entry: ['integer', "The entry's place among that record's, from 1"],
    line: ['integer', "The line's place in its entry, from 1"],
    kind: ['text', 'What the entry records, such as credit_note'],
    ...PROPERTY_COLUMNS,
    ...ACCOUNT_COLUMNS,
    debit: money('Or 0'),
    credit: money('Or 0'),
    description: ['text', 'Of the entry. It can hold what staff typed, such as a reason'],
  },
  rows: sql`
    select journal.*, property_code, property_name, ${ACCOUNT_NAME} as account_name,
      greatest(amount, 0) as debit, greatest(-amount, 0) as credit
    from journal left join properties on properties.id = property_id
    where month = ${MONTH}`,
  order: sql`date, source_id, entry, line`,
  isCheapToRead: true,
  filters: BY_ACCOUNT,
  extraTotals: { margin: sumWhere(sql`credit - debit`, sql`account_type in ('income', 'cost')`) },
});

export const trialBalance = report({
  name: 'trial_balance',
  comment:
    'Each account that has been posted to by the end of a month. A credit balance is negative',
  columns: {
    ...ACCOUNT_COLUMNS,
    account_type: ['text', 'asset, liability, equity, income or cost'],
    rank: ['integer', 'Its place in the chart of accounts'],
    opening: money('Of all earlier months'),
    debits: money('In the month'),
    credits: money('In the month'),
    closing: money('Opening, plus debits, less credits'),
  },
  rows: sql`
    select account, ${ACCOUNT_NAME} as account_name, account_type, ${RANK} as rank,
      ${sumWhere(sql`debits - credits`, sql`month < ${MONTH}`)} as opening,
      ${sumWhere(sql`debits`, sql`month = ${MONTH}`)} as debits,
      ${sumWhere(sql`credits`, sql`month = ${MONTH}`)} as credits,
      sum(debits - credits) as closing
    from journal_totals
    where month <= ${MONTH}
    group by account, account_type`,
  order: sql`rank`,
  filters: BY_ACCOUNT,
});
