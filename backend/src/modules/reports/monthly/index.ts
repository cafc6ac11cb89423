import { Get, Param, Query, Res } from '@nestjs/common';
import { ApiOkResponse, ApiOperation, ApiParam, ApiQuery } from '@nestjs/swagger';
import type { Response } from 'express';
import { roleAllows } from '#common/permissions';
import {
  isStatement,
  isXeroReport,
  permissionForReport,
  STATEMENTS,
  type ReportName,
} from '#common/reports';
import { ResourceRoutes } from '#platform/define';
import { JsonParameter, ReadRoute } from '#platform/api';
import { Access, maskFor, SignedIn, type Caller } from '#platform/auth';
import { Forbidden, InvalidInput, NotFound } from '#platform/errors';
import {
  readFormat,
  sendSpreadsheet,
  SendsSpreadsheet,
  type ExportData,
} from '#platform/formats/spreadsheets';
import { Database, Snapshots } from '#platform/storage';
import { withAccountFilter } from './accounts.js';
import { balanceSheet } from './balance-sheet.js';
import { billedReport, collectedReport } from './billing-reports.js';
import { columnsOf } from './files.js';
import { landlordDeposits } from './landlord-deposits.js';
import { journalReport, trialBalance } from './ledger-reports.js';
import { profitAndLoss } from './profit-and-loss.js';
import { occupancyReport, propertyMargin } from './property-reports.js';
import { readPage, readRows, ReportPage, streamRows } from './read-rows.js';
import { withScope, type Report } from './report.js';
import { checkIsUnscoped, parseReportRequest, ScopeInQuery } from './request.js';
import { FinancialStatement } from './statement-view.js';
import { readStatement, readSubject, statementTable } from './statements.js';
import { agedArrears, agedArrearsByAccount, depositsHeld, rentRoll } from './tenancy-reports.js';
import { xeroFile } from './xero-files.js';
import { xeroBills, xeroInvoices, xeroJournal } from './xero.js';

export const REPORTS: Record<ReportName | 'aged-arrears-by-account', Report> = {
  'rent-roll': rentRoll,
  'aged-arrears': agedArrears,
  'aged-arrears-by-account': agedArrearsByAccount,
  'deposits-held': depositsHeld,
  billed: billedReport,
  collected: collectedReport,
  occupancy: occupancyReport,
  'property-margin': propertyMargin,
  'landlord-deposits': landlordDeposits,
  journal: journalReport,
  'trial-balance': trialBalance,
  'profit-and-loss': profitAndLoss,
  'balance-sheet': balanceSheet,
  'xero-invoices': xeroInvoices,
  'xero-bills': xeroBills,
  'xero-journal': xeroJournal,
};

const NAMES = Object.keys(REPORTS);

const NameInPath = () => ApiParam({ name: 'name', enum: NAMES });

@ResourceRoutes('reports')
export class ReportController {
  constructor(
    private readonly db: Database,
    private readonly snapshots: Snapshots,
  ) {}

  @Get(':name')
  @Access('read')
  @NameInPath()
  @ScopeInQuery()
  @ApiOperation({ summary: 'The rows of its function in the reporting schema' })
  @ApiOkResponse({
    schema: { type: 'array', items: { type: 'object', additionalProperties: true } },
  })
  async read(
    @Param('name') name: string,
    @Query() query: Record<string, unknown>,
    @SignedIn() by: Caller,
  ) {
    const { report, scope } = await this.parse(by, name, query);
    if (name === 'journal' && scope.from !== scope.month) {
      throw new InvalidInput({ from: 'Read a range of the journal by its pages, or export it' });
    }
    return readRows(this.db, report, scope.month, {});
  }

  @Get(':name/page')
  @Access('read')
  @NameInPath()
  @ScopeInQuery()
  @JsonParameter('sort', '`["column", "ASC"]` or `"DESC"`. The report\'s own order, unless given')
  @JsonParameter('range', '`[first, last]`, counted from 0, as for a list')
  @JsonParameter(
    'filter',
    'An object with `q` or, where it applies, property_id, account, account_type, bank_account_id, overhead or age',
  )
  @ApiOperation({ summary: 'Some of its rows, with the totals of all that match' })
  @ApiOkResponse({ type: ReportPage })
  async page(
    @Param('name') name: string,
    @Query() query: Record<string, unknown>,
    @SignedIn() by: Caller,
  ) {
    const { report, scope, others } = await this.parse(by, name, query);
    return readPage(this.db, report, scope.month, others);
  }

  @ReadRoute(
    ':name/statement',
    FinancialStatement,
    'In sections, with subtotals and a column for each month',
    'read_finances',
  )
  @ApiParam({ name: 'name', enum: STATEMENTS })
  @ScopeInQuery()
  async statement(
    @Param('name') name: string,
    @Query() query: Record<string, unknown>,
    @SignedIn() by: Caller,
  ) {
    if (!isStatement(name)) throw new NotFound(`Choose ${STATEMENTS.join(' or ')}`);
    return readStatement(this.db, name, (await this.parse(by, name, query)).scope);
  }

  @Get(':name/export')
  @Access('read')
  @NameInPath()
  @ScopeInQuery()
  @ApiQuery({ name: 'file', type: 'integer', required: false, description: 'Of a report for Xero' })
  @JsonParameter('sort', 'As for a page')
  @JsonParameter('filter', 'As for a page')
  @ApiOperation({
    summary: 'All its rows that match, or a whole statement with its totals, as a file',
  })
  @SendsSpreadsheet()
  async export(
    @Param('name') name: string,
    @Query() query: Record<string, unknown>,
    @SignedIn() by: Caller,
    @Res() response: Response,
  ) {
    const { report, scope, subject, file } = await this.parse(by, name, query);
    const { from, month } = scope;
    const format = readFormat(query.format);
    const wanted = { sort: query.sort, filter: query.filter };

    const fileName = [name, subject.code, from !== month && `${from}-to`, month, file];
    const send = <Row>(table: Omit<ExportData<Row>, 'name'>) =>
      sendSpreadsheet(response, format, { name: fileName.filter(Boolean).join('-'), ...table });

    await this.snapshots.read(async (db) => {
      if (isStatement(name))
        return send(statementTable(maskFor(by, await readStatement(db, name, scope))));
      if (!isXeroReport(name)) {
        return send({
          columns: columnsOf(report),
          rows: streamRows(db, report, month, wanted, by),
        });
      }

      const all = maskFor(by, await readRows(db, report, month, {}));
      return send(xeroFile(name, all, await readRows(db, report, month, wanted), file));
    });
  }

  /** `others` holds the parameters that do not say what the report covers. */
  private async parse(by: Caller, name: string, query: Record<string, unknown>) {
    const [, report] = Object.entries(REPORTS).find(([known]) => known === name) ?? [];
    if (!report) throw new NotFound(`There is no such report. Choose from: ${NAMES.join(', ')}`);
    if (!roleAllows(by.role, permissionForReport(name))) throw new Forbidden();

    const takes: string[] = report.scoped?.takes ?? [];
    if (name === 'balance-sheet') checkIsUnscoped(query);
    const { file, ...scope } = parseReportRequest(query, takes);
    const others = Object.entries(query).filter(([key]) => key !== 'month' && !takes.includes(key));

    return {
      report: await withAccountFilter(this.db, withScope(report, scope)),
      scope,
      subject: await readSubject(this.db, scope),
      file,
      others: Object.fromEntries(others),
    };
  }
}
