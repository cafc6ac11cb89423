import type { Day } from '#common/calendar';
import { sumOf } from '#common/money';
import type { UnitOfWork } from '#platform/eventing';
import { updateDeposit, type DepositFields, type Tenancy } from '#modules/leasing';
import { billRecord } from '../records/bill.js';
import { netAmount } from '../records/invoice.js';
import { isPosted } from '../records/posting.js';
import { filterAccount, fundsOf, type TenantAccount } from './account.js';
import { depositPaid, openingDeposits } from './deposits.js';

const latestDate = (days: Day[]): Day | null => days.sort().at(-1) ?? null;

/** The date on which the agreed deposit was paid in full, or null if it has not been. */
function paidDate(account: TenantAccount, tenancy: Tenancy): Day | null {
  const throughThisTenancy = filterAccount(account, (other) => other.number <= tenancy.number);
  const agreed = tenancy.security_deposit ?? 0;
  if (agreed === 0 || tenancy.cancelled_on || depositPaid(account, throughThisTenancy) < agreed)
    return null;

  const depositInvoices = throughThisTenancy.invoices.filter(
    ({ state }) => netAmount(state, 'deposit') > 0,
  );
  const payments = fundsOf(account).filter(({ allocations }) =>
    allocations.some(({ debt_id }) => depositInvoices.some(({ id }) => id === debt_id)),
  );
  return latestDate([
    ...openingDeposits(throughThisTenancy).map((held) => held.state.date),
    ...payments.map((fund) => fund.date),
  ]);
}

async function refundFields(work: UnitOfWork, own: TenantAccount): Promise<DepositFields> {
  const settlements = own.settlements.filter(isPosted);
  if (settlements.length === 0) {
    return { deposit_refund_amount: null, deposit_refund_date: null, deposit_refund_status: null };
  }

  const billIds = settlements.flatMap(({ state }) => state.bill_id ?? []);
  const refunds = (await work.findAll(billRecord, billIds)).map((bill) => bill.state);
  const paidOn = refunds.flatMap((refund) => refund.cleared_on ?? []);
  const isPaid = paidOn.length === refunds.length;
  const status = isPaid ? 'Refunded' : 'Refund due';

  return {
    deposit_refund_amount: sumOf(refunds, (refund) => refund.amount),
    deposit_refund_date: isPaid ? latestDate(paidOn) : null,
    deposit_refund_status: refunds.length === 0 ? 'No refund' : status,
  };
}

/**
 * Derives the tenancies' deposit fields from the postings. Values that staff entered stay as they
 * are when the account has no posted deposit or settlement.
 */
export async function syncDepositFields(work: UnitOfWork, account: TenantAccount): Promise<void> {
  const hasDeposit =
    openingDeposits(account).length > 0 ||
    account.invoices.some(({ state }) => state.covers?.deposit);

  for (const tenancy of account.tenancies) {
    const own = filterAccount(account, (other) => other === tenancy.state);

    updateDeposit(work, tenancy, {
      ...(hasDeposit && { deposit_paid_date: paidDate(account, tenancy.state) }),
      ...(own.settlements.length > 0 && (await refundFields(work, own))),
    });
  }
}
