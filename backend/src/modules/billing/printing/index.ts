import { Controller, Param, Res } from '@nestjs/common';
import type { Response } from 'express';
import { RecordsApi } from '#platform/api';
import { SignedIn, type Caller } from '#platform/auth';
import type { Feature } from '#platform/define';
import { Database } from '#platform/storage';
import { tenancies } from '#modules/leasing';
import { PdfRoute, Printer } from '#modules/printing';
import { invoices } from '../invoices/index.js';
import { receipts } from '../receipts/index.js';
import { settlements } from '../settlements/index.js';
import { invoicePdf, receiptPdf, settlementPdf, statementPdf } from './printables.js';

@Controller()
class PrintingController {
  constructor(
    private readonly api: RecordsApi,
    private readonly db: Database,
    private readonly printer: Printer,
  ) {}

  @PdfRoute(invoices, 'pdf', 'The invoice, with a PayNow QR code for what is outstanding')
  async invoice(@Param('id') key: string, @SignedIn() by: Caller, @Res() response: Response) {
    const id = await this.api.liveId(invoices, key, by.role);
    await this.printer.send(response, await invoicePdf(this.db, id), by);
  }

  @PdfRoute(receipts, 'pdf', 'The receipt, with what it has paid')
  async receipt(@Param('id') key: string, @SignedIn() by: Caller, @Res() response: Response) {
    const id = await this.api.liveId(receipts, key, by.role);
    await this.printer.send(response, await receiptPdf(this.db, id), by);
  }

  @PdfRoute(tenancies, 'statement/pdf', "Its whole account's statement, with a PayNow QR code")
  async statement(@Param('id') key: string, @SignedIn() by: Caller, @Res() response: Response) {
    const id = await this.api.liveId(tenancies, key, by.role);
    await this.printer.send(response, await statementPdf(this.db, id), by);
  }

  @PdfRoute(settlements, 'pdf', 'The statement of how the deposit was settled')
  async settlement(@Param('id') key: string, @SignedIn() by: Caller, @Res() response: Response) {
    const id = await this.api.liveId(settlements, key, by.role);
    await this.printer.send(response, await settlementPdf(this.db, id), by);
  }
}

export const pdfFeature: Feature = { controllers: [PrintingController] };
