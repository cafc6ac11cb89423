import { earlier } from '#common/calendar';
import { sumOf } from '#common/money';
import { monthOf } from '#common/months';
import type { ChangeHandler } from '#platform/eventing';
import { tenancyRecord, type Tenancy } from '#modules/leasing';
import { loadAccount } from '../receivables/account.js';
import { invoiceDeposit, voidInvoice } from '../receivables/invoices.js';
import { rebalance } from '../receivables/rebalance.js';
import { netAmount } from '../records/invoice.js';
import { isPosted } from '../records/posting.js';
import { checkCreditLimit, monthsBilledInError } from '../rent/limits.js';
import { billedRent } from '../rent/load-terms.js';
import { differencesInBilledMonths, rentChanged } from '../rent/schedule.js';

/**
 * Voids the invoices caused by a mistyped date. Credit notes would leave the deposit due in the
 * wrong year, and a century of them would not fit in one commit. Must run before
 * `tenancyChangeHandler`, which posts the remaining differences.
 */
export const dateCorrectionHandler: ChangeHandler<Tenancy> = {
  type: tenancyRecord,

  async onChange(work, tenancy, before) {
    const { id, state } = tenancy;
    if (!before || !rentChanged(before.state, state)) return;

    const account = await loadAccount(work, id);
    const billed = billedRent(account, id);
    const months = monthsBilledInError(state, billed);
    checkCreditLimit(
      differencesInBilledMonths(state, billed).filter((one) => !months.has(one.month)),
    );
    if (months.size === 0) return;

    const mistaken = account.invoices
      .filter(isPosted)
      .filter(
        ({ state }) => state.tenancy_id === id && state.covers?.rent && months.has(state.month),
      );
    for (const invoice of mistaken) voidInvoice(work, invoice, 'The dates were corrected');
    work.noteMovement(`${mistaken.length} invoices were voided, for months outside the tenancy`);

    const deposit = sumOf(mistaken, (invoice) => netAmount(invoice.state, 'deposit'));
    const start = state.start_date;
    const dates = { month: monthOf(start), date: earlier(start, work.today), due_date: start };
    if (deposit > 0) await invoiceDeposit(work, tenancy, deposit, dates);
    await rebalance(work, id);
  },
};
