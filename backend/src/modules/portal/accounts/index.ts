import { Param, Res } from '@nestjs/common';
import type { Response } from 'express';
import { sendFile, Submitted, type Submission } from '#platform/api';
import { RateLimiter, SignedInTenant } from '#platform/auth';
import type { Feature } from '#platform/define';
import { Dispatcher } from '#platform/eventing';
import { parseInput } from '#platform/records';
import { Database } from '#platform/storage';
import { invoicePdf, receiptPdf, settlementPdf, statementPdf } from '#modules/billing';
import { DocumentContent, SignedCopies } from '#modules/documents';
import { inspectionPdf } from '#modules/operations';
import { Printer, type Printable } from '#modules/printing';
import { PortalRoutes, TenantFile, TenantRead, TenantWrite } from '../access/routes.js';
import { findOwn, ownAccount, type PortalTenant } from '../access/tenant.js';
import { readAccount, readOwnStatement } from './account.js';
import { readDocuments, readInvoices, readReceipts } from './papers.js';
import { makeRequest, MakeTenantRequest, tenantRequested } from './requests.js';
import {
  PortalAccount,
  PortalDocument,
  PortalHome,
  PortalInvoice,
  PortalReceipt,
  PortalStatementLine,
} from './views.js';

const PDFS = { name: 'portal PDFs', perHour: 120 };

@PortalRoutes()
class PortalAccountController {
  constructor(
    private readonly db: Database,
    private readonly dispatcher: Dispatcher,
  ) {}

  /** One snapshot, so that the balance, its overdue part and the QR code agree. */
  @TenantRead('account', PortalHome, 'What they owe, and how to pay it')
  home(@SignedInTenant() tenant: PortalTenant): Promise<PortalHome> {
    return this.db
      .transaction()
      .setIsolationLevel('repeatable read')
      .execute(async (db) => {
        const first = await readAccount(db, await ownAccount(tenant));
        const others = await Promise.all(
          tenant.accounts.slice(1).map((own) => readAccount(db, own)),
        );
        return { tenant_name: tenant.name, ...first, other_accounts: others };
      });
  }

  @TenantRead('accounts/:id/statement', [PortalStatementLine], 'Its entries, oldest first')
  async statement(@Param('id') id: string, @SignedInTenant() tenant: PortalTenant) {
    return readOwnStatement(this.db, await ownAccount(tenant, id));
  }

  @TenantRead('invoices', [PortalInvoice], 'Their invoices, newest first')
  invoices(@SignedInTenant() tenant: PortalTenant) {
    return readInvoices(this.db, tenant);
  }

  @TenantRead('receipts', [PortalReceipt], 'Their receipts, newest first')
  receipts(@SignedInTenant() tenant: PortalTenant) {
    return readReceipts(this.db, tenant);
  }

  @TenantRead(
    'documents',
    [PortalDocument],
    'Signed agreements, inspection reports and settlements',
  )
  documents(@SignedInTenant() tenant: PortalTenant) {
    return readDocuments(this.db, tenant);
  }

  @TenantWrite('requests', MakeTenantRequest, PortalAccount, 'Ask to renew, or give notice')
  async request(
    @Submitted() { body, context }: Submission,
    @SignedInTenant() tenant: PortalTenant,
  ) {
    const account = await ownAccount(tenant, parseInput(MakeTenantRequest, body).tenancy_id);
    await this.dispatcher.dispatch(MakeTenantRequest, body, context, { account });
    return readAccount(this.db, account);
  }
}

@PortalRoutes()
class PortalFileController {
  constructor(
    private readonly db: Database,
    private readonly printer: Printer,
    private readonly content: DocumentContent,
    private readonly copies: SignedCopies,
    private readonly limiter: RateLimiter,
  ) {}

  @TenantFile('invoices/:id/pdf', 'An invoice')
  async invoice(
    @Param('id') key: string,
    @SignedInTenant() tenant: PortalTenant,
    @Res() response: Response,
  ) {
    const { id } = await findOwn('Invoice', key, (one) => readInvoices(this.db, tenant, one));
    await this.print(response, tenant, () => invoicePdf(this.db, id));
  }

  @TenantFile('receipts/:id/pdf', 'A receipt')
  async receipt(
    @Param('id') key: string,
    @SignedInTenant() tenant: PortalTenant,
    @Res() response: Response,
  ) {
    const { id } = await findOwn('Receipt', key, (one) => readReceipts(this.db, tenant, one));
    await this.print(response, tenant, () => receiptPdf(this.db, id));
  }

  @TenantFile('accounts/:id/statement/pdf', "An account's statement")
  async statement(
    @Param('id') key: string,
    @SignedInTenant() tenant: PortalTenant,
    @Res() response: Response,
  ) {
    const { id, since } = await ownAccount(tenant, key);
    await this.print(response, tenant, () => statementPdf(this.db, id, since));
  }

  @TenantFile('settlements/:id/pdf', 'How the deposit was settled')
  async settlement(
    @Param('id') key: string,
    @SignedInTenant() tenant: PortalTenant,
    @Res() response: Response,
  ) {
    const { id } = await this.findDocument(tenant, 'settlement', key);
    await this.print(response, tenant, () => settlementPdf(this.db, id));
  }

  @TenantFile('inspections/:id/pdf', 'The report of a completed inspection')
  async inspection(
    @Param('id') key: string,
    @SignedInTenant() tenant: PortalTenant,
    @Res() response: Response,
  ) {
    const { id } = await this.findDocument(tenant, 'inspection', key);
    await this.print(response, tenant, () => inspectionPdf(this.db, this.content, id));
  }

  /** Its own name is the office's, and may be a note to a colleague. */
  @TenantFile('agreements/:id/file', 'A signed agreement')
  async agreement(
    @Param('id') key: string,
    @SignedInTenant() tenant: PortalTenant,
    @Res() response: Response,
  ) {
    const { id, title, date } = await this.findDocument(tenant, 'agreement', key);
    const file = (await this.copies.open(id)) ?? (await this.content.open(id));
    await sendFile(response, { ...file, name: `${title} ${date}.${file.type}` });
  }

  private findDocument(tenant: PortalTenant, kind: string, key: string) {
    return findOwn('Document', key, (id) => readDocuments(this.db, tenant, { kind, id }));
  }

  private async print(response: Response, tenant: PortalTenant, read: () => Promise<Printable>) {
    await this.limiter.count(PDFS, tenant.id);
    await this.printer.send(response, await read(), undefined);
  }
}

export const accountsFeature: Feature = {
  controllers: [PortalAccountController, PortalFileController],
  providers: [makeRequest.handler],
  notifications: [tenantRequested],
  commandWording: [
    { command: MakeTenantRequest, action: 'made a request in the portal, which is' },
  ],
};
