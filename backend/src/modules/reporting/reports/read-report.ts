import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { sql } from 'kysely';
import type { Month } from '../../../../../common/months.js';
import type { ReportName } from '../../../../../common/reports.js';
import { Database } from '../../../platform/index.js';
import { billedReport, collectedReport } from './billing-reports.js';
import { journalReport, trialBalance } from './ledger-reports.js';
import { occupancyReport, propertyMargin } from './property-reports.js';
import { selectRows } from './read-page.js';
import { allColumnsOf, type Report, type ReportRow } from './report.js';
import { agedArrears, agedArrearsByAccount, depositsHeld, rentRoll } from './tenancy-reports.js';
import { xeroInvoices } from './xero.js';

export const REPORTS: Record<ReportName | 'aged-arrears-by-account', Report> = {
  'rent-roll': rentRoll,
  'aged-arrears': agedArrears,
  'aged-arrears-by-account': agedArrearsByAccount,
  'deposits-held': depositsHeld,
  billed: billedReport,
  collected: collectedReport,
  occupancy: occupancyReport,
  'property-margin': propertyMargin,
  journal: journalReport,
  'trial-balance': trialBalance,
  'xero-invoices': xeroInvoices,
};

export class ReadReport extends Query<ReportRow[]> {
  constructor(
    readonly report: Report,
    readonly month: Month,
    /** A list's `sort` and `filter`. */
    readonly parameters: Record<string, unknown> = {},
  ) {
    super();
  }
}

@QueryHandler(ReadReport)
export class ReadReportHandler implements IQueryHandler<ReadReport> {
  constructor(private readonly db: Database) {}

  async execute({ report, month, parameters }: ReadReport): Promise<ReportRow[]> {
    const { found, order } = selectRows(report, month, parameters);
    const { rows } = await sql<ReportRow>`
      select ${allColumnsOf(report)} from ${found} order by ${order}`.execute(this.db);
    return rows;
  }
}
