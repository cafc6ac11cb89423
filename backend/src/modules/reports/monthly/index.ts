import { Get, Param, Query, Res } from '@nestjs/common';
import { ApiOkResponse, ApiOperation, ApiParam, ApiQuery } from '@nestjs/swagger';
import type { Response } from 'express';
import { roleAllows } from '#common/permissions';
import { permissionForReport, type ReportName } from '#common/reports';
import { ResourceRoutes } from '#platform/define';
import { JsonParameter } from '#platform/api';
import { Access, maskFor, SignedIn, type Caller } from '#platform/auth';
import { Forbidden, NotFound } from '#platform/errors';
import { readFormat, sendSpreadsheet, SendsSpreadsheet } from '#platform/formats/spreadsheets';
import { Database } from '#platform/storage';
import { billedReport, collectedReport } from './billing-reports.js';
import { columnsOf, xeroFile } from './files.js';
import { journalReport, trialBalance } from './ledger-reports.js';
import { occupancyReport, propertyMargin } from './property-reports.js';
import { readPage, readRows, ReportPage } from './read-rows.js';
import type { Report } from './report.js';
import { MonthInQuery, parseReportRequest } from './request.js';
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

const NAMES = Object.keys(REPORTS);

function parseRequest(by: Caller, name: string, query: Record<string, unknown>) {
  const [, report] = Object.entries(REPORTS).find(([known]) => known === name) ?? [];
  if (!report) throw new NotFound(`There is no such report. Choose from: ${NAMES.join(', ')}`);
  if (!roleAllows(by.role, permissionForReport(name))) throw new Forbidden();
  return { report, ...parseReportRequest(query) };
}

const NameInPath = () => ApiParam({ name: 'name', enum: NAMES });

@ResourceRoutes('reports')
export class ReportController {
  constructor(private readonly db: Database) {}

  @Get(':name')
  @Access('read')
  @NameInPath()
  @MonthInQuery()
  @ApiOperation({ summary: 'The rows of its function in the reporting schema' })
  @ApiOkResponse({
    schema: { type: 'array', items: { type: 'object', additionalProperties: true } },
  })
  read(
    @Param('name') name: string,
    @Query() query: Record<string, unknown>,
    @SignedIn() by: Caller,
  ) {
    const { report, month } = parseRequest(by, name, query);
    return readRows(this.db, report, month, {});
  }

  @Get(':name/page')
  @Access('read')
  @NameInPath()
  @MonthInQuery()
  @JsonParameter('sort', '`["column", "ASC"]` or `"DESC"`. The report\'s own order, unless given')
  @JsonParameter('range', '`[first, last]`, counted from 0, as for a list')
  @JsonParameter('filter', 'An object with `q` or, where it applies, property_id, account or age')
  @ApiOperation({ summary: 'Some of its rows, with the totals of all that match' })
  @ApiOkResponse({ type: ReportPage })
  page(
    @Param('name') name: string,
    @Query() query: Record<string, unknown>,
    @SignedIn() by: Caller,
  ) {
    const { month: wanted, ...parameters } = query;
    const { report, month } = parseRequest(by, name, { month: wanted });
    return readPage(this.db, report, month, parameters);
  }

  @Get(':name/export')
  @Access('read')
  @NameInPath()
  @MonthInQuery()
  @ApiQuery({ name: 'file', type: 'integer', required: false, description: 'Of xero-invoices' })
  @JsonParameter('sort', 'As for a page')
  @JsonParameter('filter', 'As for a page')
  @ApiOperation({ summary: 'All its rows that match, as a file' })
  @SendsSpreadsheet()
  async export(
    @Param('name') name: string,
    @Query() query: Record<string, unknown>,
    @SignedIn() by: Caller,
    @Res() response: Response,
  ) {
    const { report, month, file } = parseRequest(by, name, query);
    const format = readFormat(query.format);
    const { sort, filter } = query;
    const rows = await readRows(this.db, report, month, { sort, filter });
    const table =
      report === xeroInvoices
        ? xeroFile(await readRows(this.db, report, month, {}), rows, file)
        : { columns: columnsOf(report), rows };

    const fileName = [name, month, file].filter(Boolean).join('-');
    await sendSpreadsheet(response, format, {
      name: fileName,
      ...table,
      rows: maskFor(by, table.rows),
    });
  }
}
