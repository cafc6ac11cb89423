import type { Day } from '../../../../../common/calendar.js';
import { sumOf } from '../../../../../common/money.js';
import type { Work } from '../../../platform/index.js';
import { updateDeposit, type DepositFields, type Tenancy } from '../../leasing/index.js';
import { fundsOf, shareOf, type TenantAccount } from '../accounts/account.js';
import { billRecord } from '../bills/projection.js';
import { standing } from '../invoices/invoice.js';
import { isLive } from '../postings/posting.js';
import { alreadyHeld, depositPaid } from './unpaid.js';

const lastOf = (days: Day[]): Day | null => days.sort().at(-1) ?? null;

/** The day on which the last of the agreed deposit came in, if all of it has. */
function paidDate(account: TenantAccount, tenancy: Tenancy): Day | null {
  const soFar = shareOf(account, (other) => other.number <= tenancy.number);
  const agreed = tenancy.security_deposit ?? 0;
  if (agreed === 0 || tenancy.cancelled_on || depositPaid(account, soFar) < agreed) return null;

  const billedOn = soFar.invoices.filter(({ state }) => standing(state, 'deposit') > 0);
  const payments = fundsOf(account).filter(({ allocations }) =>
    allocations.some(({ debt_id }) => billedOn.some(({ id }) => id === debt_id)),
  );
  return lastOf([
    ...alreadyHeld(soFar).map((held) => held.state.date),
    ...payments.map((fund) => fund.date),
  ]);
}

async function refundFields(work: Work, own: TenantAccount): Promise<DepositFields> {
  const settlements = own.settlements.filter(isLive);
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
    deposit_refund_date: isPaid ? lastOf(paidOn) : null,
    deposit_refund_status: refunds.length === 0 ? 'No refund' : status,
  };
}

/** What was typed in is left alone where the books know nothing of a deposit or of a refund. */
export async function followDeposit(work: Work, account: TenantAccount): Promise<void> {
  const hasDeposit =
    alreadyHeld(account).length > 0 || account.invoices.some(({ state }) => state.covers?.deposit);

  for (const tenancy of account.tenancies) {
    const own = shareOf(account, (other) => other === tenancy.state);

    updateDeposit(work, tenancy, {
      ...(hasDeposit && { deposit_paid_date: paidDate(account, tenancy.state) }),
      ...(own.settlements.length > 0 && (await refundFields(work, own))),
    });
  }
}
