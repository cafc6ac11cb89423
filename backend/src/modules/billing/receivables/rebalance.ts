import { isDeepStrictEqual } from 'node:util';
import type { UnitOfWork } from '#platform/eventing';
import type { LoadedRecord, Numbered } from '#platform/records';
import { adjustmentRecord } from '../records/adjustment.js';
import { allocate, outstandingAfter, type Allocation } from '../records/allocation.js';
import { invoiceRecord, netAmount } from '../records/invoice.js';
import { receiptRecord } from '../records/receipt.js';
import { settlementRecord } from '../records/settlement.js';
import { debtsOf, fundsOf, loadAccounts, type TenantAccount } from './account.js';
import { syncDepositFields } from './deposit-fields.js';

type WithAllocations = Numbered & { allocations: Allocation[] };

/** Returns the account with the new allocations. */
function reallocate(work: UnitOfWork, account: TenantAccount): TenantAccount {
  const target = allocate(debtsOf(account), fundsOf(account));

  const updated = <State extends WithAllocations>(
    records: LoadedRecord<State>[],
    record: (id: string, data: Pick<WithAllocations, 'allocations'>) => LoadedRecord<State>,
  ) =>
    records.map((one) => {
      const allocations = target.get(one.id) ?? [];
      const isSame = isDeepStrictEqual(allocations, one.state.allocations);
      return isSame ? one : record(one.id, { allocations });
    });

  return {
    ...account,
    receipts: updated(account.receipts, (id, data) =>
      work.record(receiptRecord, id, [{ type: 'ReceiptAllocated', data }]),
    ),
    adjustments: updated(account.adjustments, (id, data) =>
      work.record(adjustmentRecord, id, [{ type: 'AdjustmentAllocated', data }]),
    ),
    settlements: updated(account.settlements, (id, data) =>
      work.record(settlementRecord, id, [{ type: 'SettlementAllocated', data }]),
    ),
  };
}

function markOpenInvoices(work: UnitOfWork, account: TenantAccount): void {
  const outstanding = outstandingAfter(fundsOf(account));

  for (const { id, state } of account.invoices) {
    const is_open = outstanding({ id, amount: netAmount(state) }) > 0;
    if (is_open === state.is_open) continue;

    const type = is_open ? 'InvoiceReopened' : 'InvoiceCleared';
    work.record(invoiceRecord, id, [{ type, data: { is_open } }]);
  }
}

/**
 * The last step of every decision about a tenant's money. Reallocates funds to debts, and then
 * updates the invoices' `is_open` flags and the tenancies' deposit fields.
 */
export async function rebalance(work: UnitOfWork, ...tenancyIds: string[]): Promise<void> {
  for (const loaded of await loadAccounts(work, tenancyIds)) {
    const account = reallocate(work, loaded);
    markOpenInvoices(work, account);
    await syncDepositFields(work, account);
  }
}
