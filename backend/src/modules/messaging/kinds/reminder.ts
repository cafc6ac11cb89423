import { sql } from 'kysely';
import { addDays, formatDay, type Day } from '#common/calendar';
import { formatCents, formatDollars, sumOf, toCents, toDollars } from '#common/money';
import type { Db } from '#platform/storage';
import { readSettings, type SettingsView } from '#modules/administration';
import { WAITING_CREDITS, waitingCreditFor } from '#modules/banking';
import { openDebts } from '#modules/billing';
import { promisedDate } from '#modules/collections';
import { tenancyRecord } from '#modules/leasing';
import {
  ACCOUNT_COLUMNS,
  accountsOf,
  draftFor,
  howToPay,
  PLACE_FIELD,
  PORTAL_LINK,
  type AccountRow,
} from './accounts.js';
import type { SendableComposer } from './composer.js';

/** Older debts share one line, so that a long list does not bury the way to pay. */
const MAX_LISTED = 12;

interface Debt {
  reference: string;
  description: string;
  due_date: Day;
  outstanding: number;
}

interface ReminderRow extends AccountRow {
  debts: Debt[];
  promised_date: Day | null;
  bank_line: string | null;
}

const dayCounts = (list: string | null) => list?.split(',').map(Number) ?? [];

/** The schedule, in days from a due date. Those before it are negative. */
export const reminderOffsets = ({ reminder_days_before, reminder_days_after }: SettingsView) => [
  ...dayCounts(reminder_days_before).map((days) => -days),
  ...dayCounts(reminder_days_after),
];

const totalOf = (debts: Debt[]) => sumOf(debts, ({ outstanding }) => toCents(outstanding));

function summarise(debts: Debt[], today: Day): string {
  const overdue = debts.filter(({ due_date }) => due_date < today);
  const coming = debts.filter(({ due_date }) => due_date >= today);
  const last = coming.at(-1)?.due_date;
  return [
    overdue.length > 0 && `${formatCents(totalOf(overdue))} is overdue`,
    last && `${formatCents(totalOf(coming))} is due by ${formatDay(last)}`,
  ]
    .filter(Boolean)
    .join(' and ');
}

function listDebts(debts: Debt[]): [string, string][] {
  const older = debts.slice(0, -MAX_LISTED);
  const listed = debts
    .slice(-MAX_LISTED)
    .map((debt): [string, string] => [
      `${debt.description} (${debt.reference}, due ${formatDay(debt.due_date)})`,
      formatDollars(debt.outstanding),
    ]);
  if (older.length > 0) listed.unshift(['Earlier charges', formatCents(totalOf(older))]);
  return debts.length > 1 ? [...listed, ['Total', formatCents(totalOf(debts))]] : listed;
}

function holdOn(
  { bank_line, promised_date }: ReminderRow,
  amount: number,
  minimum: number | null,
  today: Day,
) {
  if (bank_line) return `Bank line ${bank_line} may be their payment. Match it first`;
  if (promised_date && promised_date >= today)
    return `They promised to pay by ${formatDay(promised_date)}`;
  return minimum && amount <= minimum ? `It is not above ${formatDollars(minimum)}` : undefined;
}

async function readAccounts(db: Db, ids: string[], today: Day) {
  const onAccount = sql`tenancy_id = any(array(
    select id from tenancies as link where link.payment_reference = tenancies.payment_reference))`;
  const { rows } = await sql<ReminderRow>`
    with waiting as materialized (${WAITING_CREDITS})
    select account.*, line.display_id as bank_line from (
      select entity_id, display_id as reference, number, ${ACCOUNT_COLUMNS}, owing.*,
        ${promisedDate('tenancies.payment_reference')} as promised_date
      from ${accountsOf(ids, today)}, lateral (
        select
          coalesce(json_agg(json_build_object('reference', display_id, 'description', label,
            'due_date', due_date, 'outstanding', outstanding) order by due_date, id), '[]') as debts,
          array_agg(outstanding) || array_agg(running_total) as likely_amounts
        from (
          select *, sum(outstanding) over (order by due_date, id) as running_total
          from ${openDebts(onAccount)} as debts
        ) as debts
      ) as owing
    ) as account
    left join lateral (${waitingCreditFor('payment_reference', 'likely_amounts')}) as line on true
    order by number`.execute(db);
  return rows;
}

/** One for each account, about what is overdue and what the schedule says will be due soon. */
export const reminder: SendableComposer = {
  label: 'Reminder',
  about: tenancyRecord,
  permission: 'write',
  once: 'a day',
  subject: 'Reminder: {{ reminder.summary }}',
  body: 'Hi {{ recipient.name }},\n\nThis is a reminder that {{ reminder.summary }} for {{ place }}. If you have already paid, please let us know.',
  fields: {
    ...PLACE_FIELD,
    'reminder.summary': '$1,200.00 is overdue',
    'reminder.amount': '$1,200.00',
  },
  link: PORTAL_LINK,

  async draft({ db, today }, ids) {
    const settings = await readSettings(db);
    const lastDueDate = addDays(today, -Math.min(1, ...reminderOffsets(settings)));

    return (await readAccounts(db, ids, today)).map((row) => {
      const debts = row.debts.filter(({ due_date }) => due_date <= lastDueDate);
      const amount = toDollars(totalOf(debts));
      return draftFor(tenancyRecord.name, row, {
        amount,
        values: {
          'reminder.summary': summarise(debts, today),
          'reminder.amount': formatDollars(amount),
        },
        details: [...listDebts(debts), ...howToPay(settings, row)],
        obstacle: debts.length === 0 ? 'Nothing is overdue' : undefined,
        hold: holdOn(row, amount, settings.reminder_minimum, today),
      });
    });
  },
};
