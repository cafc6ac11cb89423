import { Readable } from 'node:stream';
import { Controller, Get, Query, Res } from '@nestjs/common';
import { ApiOkResponse, ApiOperation, ApiProduces, ApiTags } from '@nestjs/swagger';
import type { Response } from 'express';
import { dayInSingapore } from '#common/calendar';
import { groupBy } from '#common/group-by';
import type { Month } from '#common/months';
import { STATEMENTS, XERO_REPORTS } from '#common/reports';
import { Archives, ReadRoute, type ArchiveEntry } from '#platform/api';
import { Access, maskFor, SignedIn, type Caller } from '#platform/auth';
import { Conflict } from '#platform/errors';
import { Database, Snapshots, type Db } from '#platform/storage';
import { reconciliationFile } from '#modules/banking';
import { DocumentContent } from '#modules/documents';
import { columnsOf } from '../monthly/files.js';
import { REPORTS } from '../monthly/index.js';
import { readRows, streamRows } from '../monthly/read-rows.js';
import { MonthInQuery, parseReportRequest } from '../monthly/request.js';
import { readStatement, statementTable } from '../monthly/statements.js';
import { XERO_LAYOUTS } from '../monthly/xero-files.js';
import { readBillDocuments } from './bill-documents.js';
import { readmeOf } from './readme.js';
import { AccountantFileSummary, readSummary } from './summary.js';

/** Those that follow the two statements. */
const INCLUDED_REPORTS: (keyof typeof REPORTS)[] = [
  'trial-balance',
  'journal',
  'property-margin',
  'rent-roll',
  'aged-arrears-by-account',
  'deposits-held',
  'landlord-deposits',
];

async function* reportFiles(db: Db, month: Month, by: Caller): AsyncGenerator<ArchiveEntry> {
  const pathOf = (name: string) => `reports/${name}-${month}.xlsx`;

  for (const name of STATEMENTS) {
    const statement = await readStatement(db, name, { month, from: month, property_id: null });
    yield { path: pathOf(name), table: { name, ...statementTable(maskFor(by, statement)) } };
  }
  for (const name of INCLUDED_REPORTS) {
    const rows = streamRows(db, REPORTS[name], month, {}, by);
    yield { path: pathOf(name), table: { name, columns: columnsOf(REPORTS[name]), rows } };
  }
  yield { path: pathOf('bank-reconciliation'), table: await reconciliationFile(db, month, by) };
}

async function* xeroFiles(db: Db, month: Month, by: Caller): AsyncGenerator<ArchiveEntry> {
  for (const name of XERO_REPORTS) {
    const all = await readRows(db, REPORTS[name], month, {});

    for (const [file, rows] of groupBy(all, (row) => String(row.file))) {
      const table = { name, columns: XERO_LAYOUTS[name].columns, rows: maskFor(by, rows) };
      yield { path: `xero/${name}-${month}-${file}.csv`, table };
    }
  }
}

@ApiTags('reports')
@Controller('accountant-file')
export class AccountantFileController {
  constructor(
    private readonly db: Database,
    private readonly snapshots: Snapshots,
    private readonly archives: Archives,
    private readonly content: DocumentContent,
  ) {}

  @Get()
  @Access('read_finances')
  @MonthInQuery()
  @ApiOperation({ summary: "A month's reports, files for Xero and bills' documents, as one ZIP" })
  @ApiProduces('application/zip')
  @ApiOkResponse({ schema: { type: 'string', format: 'binary' } })
  async download(
    @Query() query: Record<string, unknown>,
    @SignedIn() by: Caller,
    @Res() response: Response,
  ) {
    const { month } = parseReportRequest(query);
    await this.archives.send(response, `books-${month}`, (write) =>
      this.snapshots.read((snapshot) => write(this.entries(snapshot, month, by))),
    );
  }

  @ReadRoute(
    'summary',
    AccountantFileSummary,
    'What to put right before the ZIP is sent',
    'read_finances',
  )
  @MonthInQuery()
  summary(@Query() query: Record<string, unknown>) {
    return readSummary(this.db, parseReportRequest(query).month);
  }

  private async *entries(db: Db, month: Month, by: Caller): AsyncGenerator<ArchiveEntry> {
    yield* reportFiles(db, month, by);

    const xeroPaths = [];
    for await (const entry of xeroFiles(db, month, by)) {
      xeroPaths.push(entry.path);
      yield entry;
    }

    const leftOut = yield* this.billDocuments(db, month, by);
    const summary = await readSummary(db, month);
    const readme = readmeOf({ ...summary, today: dayInSingapore(), xeroFiles: xeroPaths, leftOut });
    yield { path: 'README.txt', content: Readable.from(Buffer.from(readme)) };
  }

  /** Returns the reasons for those that it leaves out. */
  private async *billDocuments(
    db: Db,
    month: Month,
    by: Caller,
  ): AsyncGenerator<ArchiveEntry, string[]> {
    const leftOut = [];

    for (const document of await readBillDocuments(db, month, by)) {
      const opened = await this.open(document);
      if (typeof opened === 'string') {
        leftOut.push(`${document.document_number} on ${document.bill_number}: ${opened}`);
      } else {
        yield { path: `bill-documents/${document.file_name}`, content: opened };
      }
    }
    return leftOut;
  }

  /** A document's content, or the reason why the accountant cannot have it. */
  private async open({ id, document_type }: { id: string; document_type: string }) {
    if (document_type === 'ID Document') return 'An ID document is never included';

    try {
      return (await this.content.open(id)).content;
    } catch (error) {
      if (error instanceof Conflict) return error.message;
      throw error;
    }
  }
}
