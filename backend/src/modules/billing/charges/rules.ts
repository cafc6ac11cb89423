import { formatDay, later } from '#common/calendar';
import { formatCents, sumOf } from '#common/money';
import type { Validate } from '#platform/define';
import { Conflict, InvalidInput } from '#platform/errors';
import {
  booksRefusal,
  mayPost,
  restoreConflict,
  type ChangeHandler,
  type DeletionRule,
  type UnitOfWork,
} from '#platform/eventing';
import { displayIdOf, idsOf, type LoadedRecord } from '#platform/records';
import { checkNotCancelled, isBooked, tenancyRecord, type Tenancy } from '#modules/leasing';
import { checkPeriod } from '#modules/portfolio';
import { loadAccount } from '../receivables/account.js';
import { billRecord } from '../records/bill.js';
import { chargeRecord, describeRate, type Charge } from '../records/charge.js';
import { invoiceRecord, netAmount, type Invoice } from '../records/invoice.js';
import { isBilled, lastBilledMonthOf } from '../rent/account-terms.js';
import { remainderOf } from '../rent/instalments.js';
import { discountsWithoutRoom, planInvoices } from '../rent/invoice-plan.js';
import { chargesOf, loadTerms } from '../rent/load-terms.js';
import { restateAccount, restateDiscounts } from '../rent/tenancy-rent.js';

function checkFields({ amount, frequency, start_date, end_date }: Charge, before?: Charge): void {
  if (amount === 0) throw new InvalidInput({ amount: 'Amount cannot be zero' });
  if (before && amount < 0 !== before.amount < 0) {
    throw new InvalidInput({
      amount:
        'A charge cannot become a discount, nor a discount a charge. Delete it, and add another',
    });
  }
  if (end_date && frequency === 'once') {
    throw new InvalidInput({ end_date: 'A one-off charge has no end date' });
  }
  checkPeriod({ start_date, end_date });
}

export const validateCharge: Validate<Charge> = async (work, { state }, before) => {
  if (state.bill_id) {
    throw new Conflict(
      'A share of utilities follows from its bill. Void the bill, or delete the charge',
    );
  }
  checkFields(state, before);
  const tenancy = await work.load(tenancyRecord, { id: state.tenancy_id });
  checkNotCancelled(tenancy);

  const lastDay = (await loadAccount(work, tenancy.id)).tenancies.findLast(isBooked)?.state
    .end_date;
  if (lastDay && state.start_date > lastDay && state.start_date !== before?.start_date) {
    throw new InvalidInput({ start_date: `The tenancy ends on ${formatDay(lastDay)}` });
  }
  const { start_date, bill_from } = tenancy.state;
  if (state.end_date && state.end_date < start_date) {
    throw new InvalidInput({ end_date: `The tenancy only starts on ${formatDay(start_date)}` });
  }
  if (
    bill_from &&
    (state.frequency === 'monthly' || bill_from > (lastDay ?? bill_from)) &&
    bill_from > later(start_date, state.start_date)
  ) {
    work.warn(`Like the rent, it is billed only from ${formatDay(bill_from)}`);
  }
};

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

export const rechargeDeletionRule: DeletionRule<Charge> = {
  type: chargeRecord,

  // A share that waits has posted nothing, so the books' own guard would not see it being forgiven.
  async onDelete({ db, stamp }, { id, state, deleted }) {
    if (!state.bill_id || deleted?.with !== id || !stamp.by) return;

    const actor = await db
      .selectFrom('staff')
      .select('role')
      .where('id', '=', stamp.by)
      .executeTakeFirst();
    if (!mayPost(actor?.role)) throw booksRefusal(state.description);
  },

  async onRestore(work, charge) {
    const bill = charge.state.bill_id
      ? await work.find(billRecord, charge.state.bill_id)
      : undefined;
    if (!bill) return;

    const isCurrent = bill.state.shares?.some(({ charge_id }) => charge_id === charge.id);
    if (bill.state.voided || !isCurrent) {
      throw restoreConflict(charge, `${displayIdOf(bill)} has been voided or recharged since`);
    }
  },
};
