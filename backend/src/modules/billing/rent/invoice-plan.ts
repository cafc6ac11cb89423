import { earlier, later, type Day } from '#common/calendar';
import { sumOf, type Cents } from '#common/money';
import { monthOf, type Month } from '#common/months';
import { isAnniversary } from '#common/rent-periods';
import type { InvoiceDraft, InvoiceLine } from '../records/invoice.js';
import {
  isBilled,
  lastDayToBill,
  NO_END,
  type AccountPeriod,
  type AccountTerms,
} from './account-terms.js';
import { rentLines } from './descriptions.js';
import {
  instalmentLine,
  isDiscount,
  periodsInPlay,
  remainderOf,
  unsettledInstalments,
  type Instalment,
} from './instalments.js';
import { dueDateIn } from './schedule.js';

/*
 * The one place that says what an account is still to be invoiced, period by period. Rent runs, their
 * previews, corrections, settlements and the schedule all read it.
 */

export interface InvoicePlan {
  periods: AccountPeriod[];
  drafts: InvoiceDraft[];
  /** What no draft has taken: what is due later or billed too high, and discounts without room. */
  unsettled: Instalment[];
}

/** Marks an amount of an instalment as covered, and returns its line. */
export function take(instalment: Instalment, amount: Cents): InvoiceLine {
  const line = instalmentLine(instalment, amount);
  instalment.covered += amount;
  return line;
}

/** The newest go first, since an older one has more invoices that it may still be credited on. */
function takeDiscounts(ready: Instalment[], total: Cents): InvoiceLine[] {
  const lines: InvoiceLine[] = [];
  let room = total;

  for (const discount of ready.filter(isDiscount).reverse()) {
    const amount = Math.min(room, -remainderOf(discount));
    if (amount <= 0) continue;

    lines.unshift(take(discount, -amount));
    room -= amount;
  }
  return lines;
}

/** The dates of what is newly owed for a billed period, which must not be overdue from the start. */
export function datedToday(
  { due_date }: Pick<InvoiceDraft, 'due_date'>,
  today: Day,
  end?: Day | null,
) {
  const date = earlier(today, end ?? today);
  return { date, due_date: later(due_date, date) };
}

function draftOf(
  period: AccountPeriod,
  lines: InvoiceLine[],
  covered: Cents,
  today: Day,
): InvoiceDraft {
  const { tenancy, rent } = period;
  const { tenancy_id, property_id, tenant_id, end_date } = tenancy;
  const due = dueDateIn(rent.month, tenancy);
  const dates = { date: earlier(rent.first, today), due_date: earlier(due, end_date ?? due) };
  const draft = { tenancy_id, property_id, tenant_id, month: rent.month, lines, ...dates };

  if (covered > 0) {
    return {
      ...draft,
      kind: isBilled(period) ? 'rent_difference' : 'rent',
      covers: { rent: covered },
    };
  }
  return { ...draft, kind: 'charge', ...(isBilled(period) && datedToday(draft, today, end_date)) };
}

/** The invoices that the periods up to and including `through` still need. */
export function planInvoices(account: AccountTerms, through: Month, today: Day): InvoicePlan {
  const periods = periodsInPlay(account, through);
  const instalments = unsettledInstalments(account, periods).sort(
    (a, b) => a.position - b.position || 0,
  );
  const lastBilled = periods.findLastIndex(isBilled);
  const lastDay = lastDayToBill(account.tenancies);
  const drafts: InvoiceDraft[] = [];

  for (const [index, period] of periods.entries()) {
    const { tenancy, rent } = period;
    if (rent.month > through) continue;

    const billed = tenancy.billed.get(rent.month) ?? 0;
    const unbilled = Math.max(rent.amount - billed, 0);
    const ready = instalments.filter(({ position }) => position <= index);
    const charges = ready.filter((one) => remainderOf(one) > 0);

    // Charges wait for the next rent invoice, unless the period is rent-free or is the last.
    const isRentFree = rent.amount === 0 && index > lastBilled;
    const mustBill = charges.length > 0 && (isRentFree || rent.last === lastDay);
    if (unbilled === 0 && !mustBill) continue;

    const showsWorking =
      isAnniversary(tenancy) || account.charges.length > 0 || Boolean(tenancy.rent_changes?.length);
    const lines = [
      ...(unbilled > 0 ? rentLines(rent, billed, showsWorking) : []),
      ...charges.map((one) => take(one, remainderOf(one))),
    ];
    const discounts = takeDiscounts(
      ready,
      sumOf(lines, ({ amount }) => amount),
    );
    drafts.push(draftOf(period, [...lines, ...discounts], unbilled, today));
  }
  return { periods, drafts, unsettled: instalments.filter((one) => remainderOf(one) !== 0) };
}

/** The discounts that are left when everything is billed. A rolling tenancy has room for any. */
export function discountsWithoutRoom(account: AccountTerms, today: Day) {
  const lastDay = lastDayToBill(account.tenancies);
  if (!lastDay || lastDay === NO_END || !account.charges.some(({ amount }) => amount < 0))
    return [];

  const { periods, unsettled } = planInvoices(account, monthOf(lastDay), today);
  return unsettled.flatMap((discount) => {
    const period = periods[discount.position];
    return period && isDiscount(discount) && remainderOf(discount) < 0 ? { discount, period } : [];
  });
}
