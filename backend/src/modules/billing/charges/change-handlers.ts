import { formatDay } from '#common/calendar';
import { formatCents, sumOf } from '#common/money';
import type { ChangeHandler, UnitOfWork } from '#platform/eventing';
import { displayIdOf, idsOf, type LoadedRecord } from '#platform/records';
import { isBooked, tenancyRecord, type Tenancy } from '#modules/leasing';
import { loadAccount } from '../receivables/account.js';
import { chargeRecord, describeRate, type Charge } from '../records/charge.js';
import { invoiceRecord, netAmount, type Invoice } from '../records/invoice.js';
import { isBilled, lastBilledMonthOf } from '../rent/account-terms.js';
import { remainderOf } from '../rent/instalments.js';
import { discountsWithoutRoom, planInvoices } from '../rent/invoice-plan.js';
import { chargesOf, loadTerms } from '../rent/load-terms.js';
import { restateAccount, restateDiscounts } from '../rent/tenancy-rent.js';

/** Says what a charge leaves for later invoices, since that moves no money yet. */
async function warnOfWhatIsToCome(work: UnitOfWork, { id, state }: LoadedRecord<Charge>) {
  const terms = await loadTerms(work, await loadAccount(work, state.tenancy_id));

  const unused = state.amount < 0 ? discountsWithoutRoom(terms, work.today) : [];
  const lapsing = sumOf(unused, ({ discount }) => remainderOf(discount));
  if (lapsing < 0) {
    work.warn(
      `The discounts are ${formatCents(-lapsing)} more than the rent that is left. That lapses, unless the tenancy is renewed`,
    );
    return;
  }

  const { periods, unsettled } = planInvoices(terms, lastBilledMonthOf(terms) ?? '', work.today);
  const lastBilled = periods.findLastIndex(isBilled);
  const late = unsettled.filter(
    ({ charge, position }) => charge.id === id && position <= lastBilled,
  );
  // A charge that was waived and then lowered has nothing left to credit.
  const amount = sumOf(late, (one) =>
    state.amount < 0 ? remainderOf(one) : Math.max(remainderOf(one), 0),
  );
  if (amount === 0) return;

  const effect = amount > 0 ? 'goes on' : 'comes off';
  work.warn(
    `${formatCents(Math.abs(amount))} is for days that are billed already, and ${effect} the next rent invoice`,
  );
}

function reasonFor({ state, deleted }: LoadedRecord<Charge>, before?: Charge): string {
  const { description, end_date } = state;
  if (deleted) return `${description} was removed`;

  const hasEnded = end_date && end_date !== before?.end_date;
  return hasEnded ? `${description} ends on ${formatDay(end_date)}` : `${description} was changed`;
}

export const billChangedCharge: ChangeHandler<Charge> = {
  type: chargeRecord,

  async onChange(work, charge, before) {
    const { tenancy_id: tenancyId, bill_id } = charge.state;
    if ((await work.find(tenancyRecord, tenancyId))?.deleted) return;

    await restateAccount(work, { tenancyId, reason: reasonFor(charge, before?.state) });
    if (!bill_id) await warnOfWhatIsToCome(work, charge);
  },
};

/** A renewal takes over the monthly charges. Without it, those that waited for it have to be billed. */
export const chargesFollowRenewals: ChangeHandler<Tenancy> = {
  type: tenancyRecord,

  async onChange(work, tenancy, before) {
    const { renews_id, start_date } = tenancy.state;
    if (!renews_id || isBooked(tenancy) === Boolean(before && isBooked(before))) return;

    const account = await loadAccount(work, tenancy.id);
    const charges = await chargesOf(work, account);
    if (charges.length === 0) return;
    await restateAccount(work, {
      tenancyId: tenancy.id,
      reason: 'The tenancy is no longer continued',
    });
    if (!isBooked(tenancy)) return;

    const booked = idsOf(account.tenancies.filter(isBooked));
    for (const charge of charges.filter(
      ({ deleted, state }) => !deleted && booked.includes(state.tenancy_id),
    )) {
      const { frequency, amount, end_date } = charge.state;
      if (frequency === 'once' || (end_date && end_date < start_date)) continue;

      const name = `The ${amount < 0 ? 'discount' : 'charge'} of ${describeRate(charge.state)}`;
      work.warn(`${name} (${displayIdOf(charge)}) carries over`);
    }
  },
};

export const discountsFollowVoids: ChangeHandler<Invoice> = {
  type: invoiceRecord,

  async onChange(work, { state }, before) {
    if (!state.voided || !before || netAmount(before.state, 'discount') === 0) return;
    await restateDiscounts(work, state.tenancy_id);
  },
};
