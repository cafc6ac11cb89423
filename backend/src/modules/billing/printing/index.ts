import { Controller, Param, Res } from '@nestjs/common';
import type { Response } from 'express';
import { dayInSingapore } from '#common/calendar';
import { RecordsApi } from '#platform/api';
import { SignedIn, type Caller } from '#platform/auth';
import type { Feature } from '#platform/define';
import { tasksIn } from '#platform/jobs';
import { Database } from '#platform/storage';
import { tenancies } from '#modules/leasing';
import { PdfRoute, Printer } from '#modules/printing';
import { readStatement } from '../accounts/statement.js';
import { readTenantAccount } from '../accounts/tenant-accounts.js';
import { invoices } from '../invoices/index.js';
import { receipts } from '../receipts/index.js';
import { settlements } from '../settlements/index.js';
import type * as Documents from './documents.js';

const layout = tasksIn<typeof Documents>(import.meta.resolve('./documents.js'));

@Controller()
class PrintingController {
  constructor(
    private readonly api: RecordsApi,
    private readonly db: Database,
    private readonly printer: Printer,
  ) {}

  @PdfRoute(invoices, 'pdf', 'The invoice, with a PayNow QR code for what is outstanding')
  async invoice(@Param('id') key: string, @SignedIn() by: Caller, @Res() response: Response) {
    const invoice = await this.api.readLive(invoices, key, by.role);
    const account = await readTenantAccount(this.db, invoice.tenancy_id);
    const content = { invoice, account };
    await this.printer.send(response, invoice.invoice_number, layout('printInvoice'), content, by);
  }

  @PdfRoute(receipts, 'pdf', 'The receipt, with what it has paid')
  async receipt(@Param('id') key: string, @SignedIn() by: Caller, @Res() response: Response) {
    const receipt = await this.api.readLive(receipts, key, by.role);
    const paid = await Promise.all(
      receipt.allocations
        .filter(({ resource }) => resource === invoices.name)
        .map(({ id }) => this.api.readLive(invoices, id, by.role)),
    );
    const account = await readTenantAccount(this.db, receipt.tenancy_id);

    const content = { receipt, invoices: paid, account };
    await this.printer.send(response, receipt.receipt_number, layout('printReceipt'), content, by);
  }

  @PdfRoute(tenancies, 'statement/pdf', "Its whole account's statement, with a PayNow QR code")
  async statement(@Param('id') key: string, @SignedIn() by: Caller, @Res() response: Response) {
    const id = await this.api.liveId(tenancies, key, by.role);
    const account = await readTenantAccount(this.db, id);
    const lines = await readStatement(this.db, account.id, 'account');
    const date = dayInSingapore();

    const name = `Statement ${account.tenancy.tenancy_id} ${date}`;
    const content = { account, lines, date };
    await this.printer.send(response, name, layout('printStatement'), content, by);
  }

  @PdfRoute(settlements, 'pdf', 'The statement of how the deposit was settled')
  async settlement(@Param('id') key: string, @SignedIn() by: Caller, @Res() response: Response) {
    const settlement = await this.api.readLive(settlements, key, by.role);
    const account = await readTenantAccount(this.db, settlement.tenancy_id);
    const name = settlement.settlement_number;
    await this.printer.send(response, name, layout('printSettlement'), { settlement, account }, by);
  }
}

export const pdfFeature: Feature = { controllers: [PrintingController] };
