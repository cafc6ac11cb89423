import { formatDay, type Day } from '#common/calendar';
import { monthOf } from '#common/months';
import { action } from '#platform/define';
import { Conflict } from '#platform/errors';
import { Requires, type Targeted, type UnitOfWork } from '#platform/eventing';
import { displayIdOf, NestedList, Uuid, type LoadedRecord } from '#platform/records';
import { loadLatestTenancy, type Tenancy } from '#modules/leasing';
import { Item } from '../invoices/commands.js';
import { enterRefundBill, voidBill } from '../payables/bills.js';
import {
  balanceOf,
  filterAccount,
  loadAccount,
  type TenantAccount,
} from '../receivables/account.js';
import { cancelUnpaidDeposit, depositPaid } from '../receivables/deposits.js';
import { addressedTo, issueInvoice, voidInvoice } from '../receivables/invoices.js';
import { rebalance } from '../receivables/rebalance.js';
import { billRecord } from '../records/bill.js';
import { invoiceLine } from '../records/invoice.js';
import { documentDates, isPosted, loadUnvoided, reversalToday } from '../records/posting.js';
import {
  SettlementFields,
  settlementOutcome,
  settlementRecord,
  type DepositPart,
  type Settlement,
} from '../records/settlement.js';
import { invoiceUnbilledRent } from '../rent/tenancy-rent.js';
import { CommandWithReason } from '../shared/commands.js';
import { checkSources } from './offers.js';

class DeductionItem extends Item {
  @Uuid('Source', { description: 'From `offered-deductions`. Each is deducted only once' })
  source_id?: string | null;
}

/** `id` is the tenancy's. */
@Requires('post')
export class SettleDeposit extends SettlementFields implements Targeted {
  id!: string;
  @NestedList('Deductions', DeductionItem) deductions?: DeductionItem[] | null;
}

function depositParts(account: TenantAccount): DepositPart[] {
  return account.tenancies
    .map(({ id, state }) => {
      const own = filterAccount(account, (tenancy) => tenancy === state);
      return { tenancy_id: id, property_id: state.property_id, amount: depositPaid(account, own) };
    })
    .filter((part) => part.amount > 0);
}

function invoiceDeductions(
  work: UnitOfWork,
  tenancy: LoadedRecord<Tenancy>,
  date: Day,
  deductions: Settlement['deductions'],
) {
  const lines = deductions.map((one) => invoiceLine('deduction', one.description, one.amount));
  return issueInvoice(work, {
    ...addressedTo(tenancy),
    ...documentDates(date, date),
    kind: 'deductions',
    lines,
  });
}

/** Rent that no run has billed yet is billed first, so that the refund is not too large. */
export async function settle(
  work: UnitOfWork,
  command: SettleDeposit,
): Promise<LoadedRecord<Settlement>> {
  const { date } = command;
  const tenancy = await loadLatestTenancy(work, command);
  const { end_date } = tenancy.state;
  if (!end_date || date < end_date) {
    const until = end_date ? formatDay(end_date) : 'notice is given';
    const message = `The tenancy runs until ${until}. Record the move-out first`;
    throw new Conflict(message, { date: message });
  }

  await invoiceUnbilledRent(work, await loadAccount(work, tenancy.id), monthOf(end_date));
  await rebalance(work, tenancy.id);

  const billed = await loadAccount(work, tenancy.id);
  const deposit_cancelled = cancelUnpaidDeposit(work, billed, billed.invoices, date);

  const account = await loadAccount(work, tenancy.id);
  const earlier = account.settlements.find(isPosted);
  const balance = balanceOf(account);
  // A second settlement refunds credit that arose after the first.
  if (earlier && balance >= 0) {
    throw new Conflict(`The deposit has been settled (${displayIdOf(earlier)})`);
  }

  const deductions = (command.deductions ?? []).map(({ description, amount, source_id }) => ({
    description,
    amount,
    ...(source_id && { source_id }),
  }));
  await checkSources(work, tenancy.id, deductions);

  const figures = { deposits: earlier ? [] : depositParts(account), balance, deductions };
  const { set_off, credit_refunded, refund } = settlementOutcome(figures);

  const invoice =
    deductions.length > 0 ? await invoiceDeductions(work, tenancy, date, deductions) : undefined;
  const bill =
    refund > 0
      ? await enterRefundBill(work, tenancy, { date, amount: refund }, 'Refund')
      : undefined;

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

export const settleDepositAction = action(SettleDeposit, async (work, command) => {
  return (await settle(work, command)).id;
});

class VoidSettlement extends CommandWithReason {}

/** Also voids the deductions' invoice and the refund's bill. The deposit is held again. */
export const voidSettlementAction = action(VoidSettlement, async (work, command) => {
  const { id, reason } = command;
  const settlement = await loadUnvoided(work, settlementRecord, command.id);
  const { tenancy_id, invoice_id, bill_id } = settlement.state;

  const account = await loadAccount(work, tenancy_id);
  const latest = account.settlements.findLast(isPosted) ?? settlement;
  if (latest.id !== id) throw new Conflict(`Void the later ${displayIdOf(latest)} first`);

  const data = reversalToday(work, reason);
  work.record(settlementRecord, id, [{ type: 'SettlementVoided', data }]);

  const deductions = account.invoices.filter(isPosted).find((one) => one.id === invoice_id);
  if (deductions) voidInvoice(work, deductions, reason);
  if (bill_id) await voidBill(work, await work.load(billRecord, { id: bill_id }), reason);

  await rebalance(work, tenancy_id);
  return id;
});
