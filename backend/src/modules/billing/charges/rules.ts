import { formatDay, later } from '#common/calendar';
import type { Validate } from '#platform/define';
import { Conflict, InvalidInput } from '#platform/errors';
import { booksRefusal, mayPost, restoreConflict, type DeletionRule } from '#platform/eventing';
import { displayIdOf } from '#platform/records';
import { checkNotCancelled, isBooked, tenancyRecord } from '#modules/leasing';
import { checkPeriod } from '#modules/portfolio';
import { loadAccount } from '../receivables/account.js';
import { billRecord } from '../records/bill.js';
import { chargeRecord, type Charge } from '../records/charge.js';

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
