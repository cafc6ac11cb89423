import { sql, type RawBuilder } from 'kysely';
import { ACCOUNT_TYPES, ACCOUNTS, COMPANY_ID } from '#common/billing';
import { choiceFilter, flagFilter, idFilter } from '#platform/api';
import { bankAccountIn } from '#modules/journal';
import { COMPANY } from '#modules/portfolio';
import { ACCOUNT_COLUMNS, ACCOUNT_NAME, CHART_RANK, IS_INCOME_OR_COST } from './accounts.js';
import { money, MONTH, PROPERTY_COLUMNS, report, sumWhere } from './report.js';

const linesWhere = (condition: RawBuilder<unknown>) => sql`
  select journal.*, ${ACCOUNT_NAME} as account_name,
    coalesce(property_code, ${COMPANY.property_code}) as property_code,
    coalesce(property_name, ${COMPANY.property_name}) as property_name,
    greatest(amount, 0) as debit, greatest(-amount, 0) as credit
  from journal left join properties on properties.id = property_id
  where ${condition}`;

const MONTH_LINES = linesWhere(sql`month = ${MONTH}`);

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
    deferred_from: ['text', 'The closed month that it belongs to, if it counts late'],
  },
  rows: MONTH_LINES,
  scoped: {
    takes: ['from'],
    // With one month, an index gives the rows in their order.
    rows: ({ from, month }) =>
      from === month ? MONTH_LINES : linesWhere(sql`month between ${from} and ${MONTH}`),
  },
  order: sql`date, source_id, entry, line`,
  isCheapToRead: true,
  filters: {
    account_type: choiceFilter('account_type', ACCOUNT_TYPES),
    bank_account_id: idFilter(
      () => sql`(case when account = 'bank' then ${bankAccountIn('bank_account_id')} end)`,
    ),
    overhead: flagFilter(() => sql`(property_id = ${COMPANY_ID})`),
  },
  extraTotals: { margin: sumWhere(sql`credit - debit`, IS_INCOME_OR_COST) },
});

const BUILT_IN = Object.keys(ACCOUNTS);

/** A built-in account keeps its rank whatever is added to the chart. */
const RANK = sql`coalesce(
  array_position(array[${sql.join(BUILT_IN)}]::text[], account),
  ${sql.lit(BUILT_IN.length)} + ${CHART_RANK})`;

/** A transfer between own accounts stays inside the account `bank`. */
const IS_MONTHS_MOVEMENT = sql`month = ${MONTH} and kind <> 'bank_transfer'`;

export const trialBalance = report({
  name: 'trial_balance',
  comment:
    'Each account that has been posted to by the end of a month. A credit balance is negative',
  columns: {
    ...ACCOUNT_COLUMNS,
    account_type: ['text', 'asset, liability, equity, income or cost'],
    rank: ['integer', 'Its place among the built-in accounts. Added accounts follow those'],
    opening: money('Of all earlier months'),
    debits: money('In the month, without transfers between own accounts'),
    credits: money('In the month, without transfers between own accounts'),
    closing: money('Opening, plus debits, less credits'),
  },
  rows: sql`
    select account, ${ACCOUNT_NAME} as account_name, account_type, ${RANK} as rank,
      ${CHART_RANK} as chart_rank,
      ${sumWhere(sql`debits - credits`, sql`month < ${MONTH}`)} as opening,
      ${sumWhere(sql`debits`, IS_MONTHS_MOVEMENT)} as debits,
      ${sumWhere(sql`credits`, IS_MONTHS_MOVEMENT)} as credits,
      sum(debits - credits) as closing
    from journal_totals
    where month <= ${MONTH}
    group by account, account_type`,
  order: sql`chart_rank`,
});
