import { earlier } from '../../../../../common/calendar.js';
import { sumOf, type Cents } from '../../../../../common/money.js';
import { monthOf } from '../../../../../common/months.js';
import type { Consequence, Folded, Work } from '../../../platform/index.js';
import { tenancyRecord, type Tenancy } from '../../leasing/index.js';
import { loadAccount } from '../accounts/account.js';
import { rebalance } from '../accounts/rebalance.js';
import { addressedTo, issue, voidInvoice } from '../invoices/decisions.js';
import { invoiceLine, standing } from '../invoices/invoice.js';
import { isLive } from '../postings/posting.js';
import { checkFewEnoughCredits, mistypedMonths } from './limit.js';
import { differencesSoFar, rentChanged } from './schedule.js';
import { billedRent } from './tenancy-rent.js';

function billDeposit(work: Work, tenancy: Folded<Tenancy>, deposit: Cents) {
  const { start_date } = tenancy.state;

  return issue(work, {
    ...addressedTo(tenancy),
    kind: 'deposit',
    month: monthOf(start_date),
    date: earlier(start_date, work.today),
    due_date: start_date,
    lines: [invoiceLine('deposit', 'Security deposit', deposit)],
    covers: { deposit },
  });
}

/**
 * Voids the invoices of a mistyped year. Credit notes would leave the deposit due in that year, and a
 * century of them would not fit one commit. It has to be drawn before `tenancyConsequence`,
 * which then posts what is left.
 */
export const mistypedYearConsequence: Consequence<Tenancy> = {
  type: tenancyRecord,

  async draw(work, tenancy, before) {
    const { id, state } = tenancy;
    if (!before || !rentChanged(before.state, state)) return;

    const account = await loadAccount(work, id);
    const billed = billedRent(account, id);
    const months = mistypedMonths(state, billed);
    checkFewEnoughCredits(differencesSoFar(state, billed).filter((one) => !months.has(one.month)));
    if (months.size === 0) return;

    const mistaken = account.invoices
      .filter(isLive)
      .filter(
        ({ state }) => state.tenancy_id === id && state.covers?.rent && months.has(state.month),
      );
    for (const invoice of mistaken) voidInvoice(work, invoice, 'The dates were corrected');
    work.noteMovement(`${mistaken.length} invoices were voided, for months outside the tenancy`);

    const deposit = sumOf(mistaken, (invoice) => standing(invoice.state, 'deposit'));
    if (deposit > 0) await billDeposit(work, tenancy, deposit);
    await rebalance(work, id);
  },
};
