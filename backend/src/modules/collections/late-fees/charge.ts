import { sql } from 'kysely';
import { formatDay, type Day } from '#common/calendar';
import { describeLateFeeRule, type LateFeeSettings } from '#common/late-fees';
import { formatDollars, toCents } from '#common/money';
import { formatMonth } from '#common/months';
import { counted } from '#common/terms';
import { action } from '#platform/define';
import { Conflict, InvalidInput } from '#platform/errors';
import { Requires } from '#platform/eventing';
import { CalendarDay, Flag } from '#platform/records';
import type { Db } from '#platform/storage';
import { addressedTo, documentDates, invoiceLine, issueInvoice, rebalance } from '#modules/billing';
import { tenancyRecord } from '#modules/leasing';
import { assess, readLateFeeSettings, type Assessment } from './assessment.js';
import { lateFeeRecord } from './late-fee.js';

/** Other users' saves wait for each commit. */
export const MAX_FEES_PER_COMMIT = 50;

export async function ruleInForce(db: Db) {
  const settings = await readLateFeeSettings(db);
  const rule = describeLateFeeRule(settings);
  if (rule) return { settings, rule };

  throw new Conflict('No late fee is set. An administrator can set one in Settings');
}

function feeLine(fee: Assessment, settings: LateFeeSettings, date: Day) {
  const { late_fee_amount, late_fee_percent, late_fee_grace_days: grace } = settings;
  const [rent, amount] = [formatDollars(fee.overdue_rent), formatDollars(fee.amount)];
  const description = `Late fee on the rent for ${formatMonth(fee.month)} (${fee.rent_invoice_number})`;
  const lateness = `${counted(fee.days_overdue, 'day')} overdue${grace ? `, with ${counted(grace, 'day')} of grace` : ''}`;

  return {
    ...invoiceLine('other', description, toCents(fee.amount)),
    working: [
      `${fee.rent_invoice_number} was due on ${formatDay(fee.due_date)}`,
      `On ${formatDay(date)}, ${rent} of that month's rent was ${lateness}`,
      late_fee_amount
        ? `The fee is a fixed ${amount}`
        : `${late_fee_percent}% of ${rent} is ${amount}`,
    ],
  };
}

@Requires('post')
export class ChargeLateFees {
  @CalendarDay('Date', { required: true, description: 'The fees are dated and due on this day' })
  date!: Day;

  @Flag('Dry run', { description: 'Only says what it would charge' }) dry_run?: boolean | null;
}

/** One commit of a run. It works out what is due under the writer's lock, so no fee is charged twice. */
export const chargeLateFeesAction = action(ChargeLateFees, async (work, { date }) => {
  if (date > work.today) {
    throw new InvalidInput({ date: 'Late fees cannot be charged for a day after today' });
  }
  const { settings } = await ruleInForce(work.db);
  const due = await assess(work.db, settings, date, {
    where: sql`reason is null`,
    limit: MAX_FEES_PER_COMMIT,
  });
  const billed = due.map((fee) => fee.billed_tenancy_id);
  await work.prefetch(billed);

  const ids: string[] = [];
  for (const fee of due) {
    const invoice = await issueInvoice(work, {
      ...addressedTo(await work.load(tenancyRecord, { id: fee.billed_tenancy_id })),
      ...documentDates(date, date),
      kind: 'late_fee',
      lines: [feeLine(fee, settings, date)],
    });
    const { tenancy_id, property_id, month, rent_invoice_id } = fee;
    const data = {
      ...{ tenancy_id, property_id, month, rent_invoice_id, date },
      invoice_id: invoice.id,
      overdue_rent: toCents(fee.overdue_rent),
      amount: toCents(fee.amount),
    };
    ids.push((await work.create(lateFeeRecord, { type: 'LateFeeCharged', data })).id);
  }

  await rebalance(work, ...billed);
  return ids;
});
