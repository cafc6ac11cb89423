import { Readable } from 'node:stream';
import { applyDecorators, Controller, Get, Param, Res } from '@nestjs/common';
import { ApiOkResponse, ApiOperation, ApiProduces, ApiTags } from '@nestjs/swagger';
import type { Response } from 'express';
import { dayInSingapore } from '../../../../../common/calendar.js';
import {
  Access,
  IdInPath,
  RecordsApi,
  RequestSignal,
  sendFile,
  SignedIn,
  tasksIn,
  type Caller,
  type Feature,
  type Resource,
} from '../../../platform/index.js';
import { tenancies } from '../../leasing/index.js';
import { ReadStatement } from '../accounts/statement.js';
import { ReadTenantAccount } from '../accounts/tenant-accounts.js';
import { invoices } from '../invoices/resource.js';
import { receipts } from '../receipts/resource.js';
import { settlements } from '../settlements/resource.js';
import type * as Documents from './documents.js';
import { Printer } from './printer.js';

const layout = tasksIn<typeof Documents>(import.meta.resolve('./documents.js'));

const PdfRoute = (resource: Resource, path: string, summary: string) =>
  applyDecorators(
    Get(`${resource.name}/:id/${path}`),
    Access('read'),
    IdInPath(),
    ApiTags(resource.name),
    ApiOperation({ summary }),
    ApiProduces('application/pdf'),
    ApiOkResponse({ schema: { type: 'string', format: 'binary' } }),
  );

function sendPdf(response: Response, name: string, pdf: Buffer) {
  const content = Readable.from(pdf);
  return sendFile(response, { name: `${name}.pdf`, type: 'pdf', size: pdf.length, content });
}

@Controller()
class PrintingController {
  constructor(
    private readonly api: RecordsApi,
    private readonly printer: Printer,
  ) {}

  @PdfRoute(invoices, 'pdf', 'The invoice, with a PayNow QR code for what is outstanding')
  async invoice(
    @Param('id') key: string,
    @SignedIn() by: Caller,
    @RequestSignal() signal: AbortSignal,
    @Res() response: Response,
  ) {
    const invoice = await this.read(invoices, key, by);
    const account = await this.accountOf(invoice.tenancy_id);
    const pdf = await this.printer.print(layout('printInvoice'), { invoice, account }, by, signal);
    await sendPdf(response, invoice.invoice_number, pdf);
  }

  @PdfRoute(receipts, 'pdf', 'The receipt, with what it has paid')
  async receipt(
    @Param('id') key: string,
    @SignedIn() by: Caller,
    @RequestSignal() signal: AbortSignal,
    @Res() response: Response,
  ) {
    const receipt = await this.read(receipts, key, by);
    const paid = await Promise.all(
      receipt.allocations
        .filter(({ resource }) => resource === invoices.name)
        .map(({ id }) => this.read(invoices, id, by)),
    );
    const account = await this.accountOf(receipt.tenancy_id);

    const content = { receipt, invoices: paid, account };
    const pdf = await this.printer.print(layout('printReceipt'), content, by, signal);
    await sendPdf(response, receipt.receipt_number, pdf);
  }

  @PdfRoute(tenancies, 'statement/pdf', "Its whole account's statement, with a PayNow QR code")
  async statement(
    @Param('id') key: string,
    @SignedIn() by: Caller,
    @RequestSignal() signal: AbortSignal,
    @Res() response: Response,
  ) {
    const account = await this.accountOf(await this.api.liveId(tenancies, key, by.role));
    const lines = await this.api.queries.execute(new ReadStatement(account.id, 'account'));
    const date = dayInSingapore();

    const content = { account, lines, date };
    const pdf = await this.printer.print(layout('printStatement'), content, by, signal);
    await sendPdf(response, `Statement ${account.tenancy.tenancy_id} ${date}`, pdf);
  }

  @PdfRoute(settlements, 'pdf', 'The statement of how the deposit was settled')
  async settlement(
    @Param('id') key: string,
    @SignedIn() by: Caller,
    @RequestSignal() signal: AbortSignal,
    @Res() response: Response,
  ) {
    const settlement = await this.read(settlements, key, by);
    const account = await this.accountOf(settlement.tenancy_id);
    const content = { settlement, account };
    const pdf = await this.printer.print(layout('printSettlement'), content, by, signal);
    await sendPdf(response, settlement.settlement_number, pdf);
  }

  private accountOf(tenancyId: string) {
    return this.api.queries.execute(new ReadTenantAccount(tenancyId));
  }

  private async read<View extends { id: string }>(
    resource: Resource<View>,
    key: string,
    by: Caller,
  ): Promise<View> {
    return (await this.api.read(resource, await this.api.liveId(resource, key, by.role))) as View;
  }
}

export const printingFeature: Feature = { controllers: [PrintingController], providers: [Printer] };
