import { dayInSingapore, type Day } from '#common/calendar';
import { readView } from '#platform/api';
import { tasksIn } from '#platform/jobs';
import type { Db } from '#platform/storage';
import { printable } from '#modules/printing';
import { readStatementForTenant } from '../accounts/statement.js';
import { readTenantAccount } from '../accounts/tenant-accounts.js';
import { invoices } from '../invoices/index.js';
import { receipts } from '../receipts/index.js';
import { settlements } from '../settlements/index.js';
import type * as Documents from './documents.js';

/* A tenant's PDFs, which staff download, messages carry and the portal serves. */

const layout = tasksIn<typeof Documents>(import.meta.resolve('./documents.js'));

export async function invoicePdf(db: Db, id: string) {
  const invoice = await readView(invoices, db, id);
  const account = await readTenantAccount(db, invoice.tenancy_id);
  return printable(invoice.invoice_number, layout('printInvoice'), { invoice, account });
}

export async function receiptPdf(db: Db, id: string) {
  const receipt = await readView(receipts, db, id);
  const paid = await Promise.all(
    receipt.allocations
      .filter(({ resource }) => resource === invoices.name)
      .map((allocation) => readView(invoices, db, allocation.id)),
  );
  const account = await readTenantAccount(db, receipt.tenancy_id);
  const content = { receipt, invoices: paid, account };
  return printable(receipt.receipt_number, layout('printReceipt'), content);
}

export async function statementPdf(db: Db, tenancyId: string, since: Day | null = null) {
  const account = await readTenantAccount(db, tenancyId);
  const lines = await readStatementForTenant(db, account.id, since);
  const date = dayInSingapore();
  const name = `Statement ${account.tenancy.tenancy_id} ${date}`;
  return printable(name, layout('printStatement'), { account, lines, date });
}

export async function settlementPdf(db: Db, id: string) {
  const settlement = await readView(settlements, db, id);
  const account = await readTenantAccount(db, settlement.tenancy_id);
  const content = { settlement, account };
  return printable(settlement.settlement_number, layout('printSettlement'), content);
}
