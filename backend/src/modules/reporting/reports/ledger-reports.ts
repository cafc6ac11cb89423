import { sql } from 'kysely';
import { ACCOUNTS } from '../../../../../common/billing.js';
import { choiceFilter } from '../../../platform/index.js';
import { money, MONTH, PROPERTY_COLUMNS, report, sumWhere } from './report.js';

const CHART = sql`(values ${sql.join(
  Object.entries(ACCOUNTS).map(
    ([account, { name }], rank) => sql`(${account}, ${name}, ${sql.lit(rank)})`,
  ),
)}) as chart (account, account_name, rank)`;

const ACCOUNT_COLUMNS = {
  account: ['text', 'Such as rent_income'],
  account_name: ['text', 'Such as Rent income'],
} as const;

const BY_ACCOUNT = { account: choiceFilter('account', Object.keys(ACCOUNTS)) };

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
  },
  query: sql`
    select journal.*, property_code, property_name, account_name,
      greatest(amount, 0) as debit, greatest(-amount, 0) as credit
    from journal join ${CHART} using (account) join properties on properties.id = property_id
    where month = ${MONTH}`,
  order: sql`date, source_id, entry, line`,
  isPlain: true,
  filters: BY_ACCOUNT,
  figures: { margin: sumWhere(sql`credit - debit`, sql`account_type in ('income', 'cost')`) },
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
  query: sql`
    select account, account_name, account_type, rank + 1 as rank,
      ${sumWhere(sql`debits - credits`, sql`month < ${MONTH}`)} as opening,
      ${sumWhere(sql`debits`, sql`month = ${MONTH}`)} as debits,
      ${sumWhere(sql`credits`, sql`month = ${MONTH}`)} as credits,
      sum(debits - credits) as closing
    from journal_totals join ${CHART} using (account)
    where month <= ${MONTH}
    group by account, account_name, account_type, rank`,
  order: sql`rank`,
  filters: BY_ACCOUNT,
});
