import { formatDay, type Day } from '../../../../../common/calendar.js';
import { monthOf } from '../../../../../common/months.js';
import { Conflict, displayIdOf, type Folded, type Work } from '../../../platform/index.js';
import { loadLatest, type Tenancy } from '../../leasing/index.js';
import { balanceOf, loadAccount, shareOf, type TenantAccount } from '../accounts/account.js';
import { rebalance } from '../accounts/rebalance.js';
import { billRefund } from '../adjustments/refund.js';
import { cancelUnpaidDeposit, depositPaid } from '../deposits/unpaid.js';
import { addressedTo, issue } from '../invoices/decisions.js';
import { invoiceLine } from '../invoices/invoice.js';
import { datedOn, isLive } from '../postings/posting.js';
import { billToTheEnd } from '../rent/tenancy-rent.js';
import type { SettleDeposit } from './commands.js';
import { settlementRecord } from './projection.js';
import { outcomeOf, type DepositPart, type Settlement } from './settlement.js';

function depositParts(account: TenantAccount): DepositPart[] {
  return account.tenancies
    .map(({ id, state }) => {
      const own = shareOf(account, (tenancy) => tenancy === state);
      return { tenancy_id: id, property_id: state.property_id, amount: depositPaid(account, own) };
    })
    .filter((part) => part.amount > 0);
}

function invoiceDeductions(
  work: Work,
  tenancy: Folded<Tenancy>,
  date: Day,
  deductions: Settlement['deductions'],
) {
  const lines = deductions.map((one) => invoiceLine('deduction', one.description, one.amount));
  return issue(work, {
    ...addressedTo(tenancy),
    ...datedOn(date, date),
    kind: 'deductions',
    lines,
  });
}

/** Rent that no run has billed yet is billed first, so that the refund is not too large. */
export async function settle(work: Work, command: SettleDeposit): Promise<Folded<Settlement>> {
  const { date } = command;
  const tenancy = await loadLatest(work, command);
  if (date < tenancy.endDate) {
    const message = `The tenancy runs until ${formatDay(tenancy.endDate)}. Record the move-out first`;
    throw new Conflict(message, { date: message });
  }

  await billToTheEnd(work, await loadAccount(work, tenancy.id), monthOf(tenancy.endDate));
  await rebalance(work, tenancy.id);

  const billed = await loadAccount(work, tenancy.id);
  const deposit_cancelled = cancelUnpaidDeposit(work, billed, billed.invoices, date);

  const account = await loadAccount(work, tenancy.id);
  const earlier = account.settlements.find(isLive);
  const balance = balanceOf(account);
  // Settling again is how credit that came later is paid back.
  if (earlier && balance >= 0) {
    throw new Conflict(`The deposit has been settled (${displayIdOf(earlier)})`);
  }

  const deductions = (command.deductions ?? []).map(({ description, amount }) => ({
    description,
    amount,
  }));
  const figures = { deposits: earlier ? [] : depositParts(account), balance, deductions };
  const { set_off, credit_refunded, refund } = outcomeOf(figures);

  const invoice =
    deductions.length > 0 ? await invoiceDeductions(work, tenancy, date, deductions) : undefined;
  const bill =
    refund > 0 ? await billRefund(work, tenancy, { date, amount: refund }, 'Refund') : undefined;

  const settlement = await work.create(settlementRecord, {
    type: 'SettlementMade',
    data: {
      tenancy_id: tenancy.id,
      property_id: tenancy.state.property_id,
      date,
      ...figures,
      deposit_cancelled,
      set_off,
      credit_refunded,
      invoice_id: invoice?.id,
      bill_id: bill?.id,
      allocations: [],
    },
  });
  await rebalance(work, tenancy.id);
  return settlement;
}
