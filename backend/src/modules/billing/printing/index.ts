import { Readable } from 'node:stream';
import { applyDecorators, Controller, Get, Param, Res } from '@nestjs/common';
import { ApiOkResponse, ApiOperation, ApiProduces, ApiTags } from '@nestjs/swagger';
import type { Response } from 'express';
import { dayInSingapore } from '../../../../../common/calendar.js';
import {
  Access,
  IdInPath,
  RecordsApi,
  sendFile,
  SignedIn,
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
import { readOperator } from './operator.js';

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

/** Each document's code is imported when it is first asked for, so that the start stays quick. */
@Controller()
class PrintingController {
  constructor(private readonly api: RecordsApi) {}

  @PdfRoute(invoices, 'pdf', 'The invoice, with a PayNow QR code for what is outstanding')
  async invoice(@Param('id') key: string, @SignedIn() by: Caller, @Res() response: Response) {
    const invoice = await this.read(invoices, key, by);
    const account = await this.accountOf(invoice.tenancy_id);
    const { printInvoice } = await import('./invoice.js');
    const pdf = await printInvoice(await readOperator(this.api.queries), invoice, account);
    await sendPdf(response, invoice.invoice_number, pdf);
  }

  @PdfRoute(receipts, 'pdf', 'The receipt, with what it has paid')
  async receipt(@Param('id') key: string, @SignedIn() by: Caller, @Res() response: Response) {
    const receipt = await this.read(receipts, key, by);
    const paid = await Promise.all(
      receipt.allocations
        .filter(({ resource }) => resource === invoices.name)
        .map(({ id }) => this.read(invoices, id, by)),
    );
    const account = await this.accountOf(receipt.tenancy_id);

    const { printReceipt } = await import('./receipt.js');
    const pdf = await printReceipt(await readOperator(this.api.queries), receipt, paid, account);
    await sendPdf(response, receipt.receipt_number, pdf);
  }

  @PdfRoute(tenancies, 'statement/pdf', "Its whole account's statement, with a PayNow QR code")
  async statement(@Param('id') key: string, @SignedIn() by: Caller, @Res() response: Response) {
    const account = await this.accountOf(await this.api.liveId(tenancies, key, by.role));
    const lines = await this.api.queries.execute(new ReadStatement(account.id, 'account'));
    const date = dayInSingapore();

    const { printStatement } = await import('./statement.js');
    const pdf = await printStatement(await readOperator(this.api.queries), {
      account,
      lines,
      date,
    });
    await sendPdf(response, `Statement ${account.tenancy.tenancy_id} ${date}`, pdf);
  }

  @PdfRoute(settlements, 'pdf', 'The statement of how the deposit was settled')
  async settlement(@Param('id') key: string, @SignedIn() by: Caller, @Res() response: Response) {
    const settlement = await this.read(settlements, key, by);
    const account = await this.accountOf(settlement.tenancy_id);
    const { printSettlement } = await import('./settlement.js');
    const pdf = await printSettlement(await readOperator(this.api.queries), settlement, account);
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

export const printingFeature: Feature = { controllers: [PrintingController] };
