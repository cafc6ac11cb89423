import { later } from '#common/calendar';
import type { Cents } from '#common/money';
import type { UnitOfWork } from '#platform/eventing';
import type { LoadedRecord } from '#platform/records';
import { mainTenantOf, type Tenancy } from '#modules/leasing';
import {
  invoiceLine,
  invoiceRecord,
  type CreditNote,
  type Invoice,
  type InvoiceDraft,
} from '../records/invoice.js';
import { reversalToday } from '../records/posting.js';

/* The caller must `rebalance` the account after recording any of these events. */

export function addressedTo({ id, state }: LoadedRecord<Tenancy>) {
  return { tenancy_id: id, property_id: state.property_id, tenant_id: mainTenantOf(state) };
}

export function issueInvoice(work: UnitOfWork, data: InvoiceDraft): Promise<LoadedRecord<Invoice>> {
  return work.create(invoiceRecord, { type: 'InvoiceIssued', data });
}

export function invoiceDeposit(
  work: UnitOfWork,
  tenancy: LoadedRecord<Tenancy>,
  deposit: Cents,
  dates: Pick<InvoiceDraft, 'date' | 'month' | 'due_date'>,
) {
  return issueInvoice(work, {
    ...addressedTo(tenancy),
    ...dates,
    kind: 'deposit',
    lines: [invoiceLine('deposit', 'Security deposit', deposit)],
    covers: { deposit },
  });
}

/** The credit note is dated today by default, and never before the invoice. */
export function creditInvoice(
  work: UnitOfWork,
  { id, state }: LoadedRecord<Invoice>,
  note: Omit<CreditNote, 'date'>,
  date = work.today,
): void {
  const data = { ...note, date: later(date, state.date) };
  work.record(invoiceRecord, id, [{ type: 'InvoiceCredited', data }]);
}

export function voidInvoice(work: UnitOfWork, { id }: LoadedRecord<Invoice>, reason: string): void {
  work.record(invoiceRecord, id, [{ type: 'InvoiceVoided', data: reversalToday(work, reason) }]);
}
