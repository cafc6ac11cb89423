import { Controller, Get, Param, Query, Res } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { ApiOkResponse, ApiOperation, ApiParam, ApiQuery, ApiTags } from '@nestjs/swagger';
import type { Response } from 'express';
import { dayInSingapore } from '../../../../../common/calendar.js';
import { monthOf, type Month } from '../../../../../common/months.js';
import {
  Access,
  asSeenBy,
  CalendarMonth,
  Integer,
  JsonParameter,
  NotFound,
  parseInput,
  readFormat,
  SendsTable,
  sendTable,
  SignedIn,
  type Caller,
  type Feature,
} from '../../../platform/index.js';
import { columnsOf, xeroFile } from './files.js';
import { ReadReportPage, ReadReportPageHandler, ReportPage } from './read-page.js';
import { ReadReport, ReadReportHandler, REPORTS } from './read-report.js';
import { xeroInvoices } from './xero.js';

const NAMES = Object.keys(REPORTS);

class ReportRequest {
  @CalendarMonth('Month') month?: Month | null;
  @Integer('File', { min: 1 }) file?: number | null;
}

function requested(name: string, { month, file }: Record<string, unknown>) {
  const [, report] = Object.entries(REPORTS).find(([known]) => known === name) ?? [];
  if (!report) throw new NotFound(`There is no such report. Choose from: ${NAMES.join(', ')}`);

  const request = parseInput(ReportRequest, { month, file: file && Number(file) });
  return { report, month: request.month ?? monthOf(dayInSingapore()), file: request.file };
}

const NameInPath = () => ApiParam({ name: 'name', enum: NAMES });

const MonthInQuery = () =>
  ApiQuery({
    name: 'month',
    type: String,
    required: false,
    description: 'YYYY-MM. This month, unless given',
  });

@ApiTags('reports')
@Controller('reports')
class ReportController {
  constructor(private readonly queries: QueryBus) {}

  @Get(':name')
  @Access('read')
  @NameInPath()
  @MonthInQuery()
  @ApiOperation({ summary: 'The rows of its function in the reporting schema' })
  @ApiOkResponse({
    schema: { type: 'array', items: { type: 'object', additionalProperties: true } },
  })
  read(@Param('name') name: string, @Query() query: Record<string, unknown>) {
    const { report, month } = requested(name, query);
    return this.queries.execute(new ReadReport(report, month));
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
  page(@Param('name') name: string, @Query() query: Record<string, unknown>) {
    const { month: wanted, ...parameters } = query;
    const { report, month } = requested(name, { month: wanted });
    return this.queries.execute(new ReadReportPage(report, month, parameters));
  }

  @Get(':name/export')
  @Access('read')
  @NameInPath()
  @MonthInQuery()
  @ApiQuery({ name: 'file', type: 'integer', required: false, description: 'Of xero-invoices' })
  @JsonParameter('sort', 'As for a page')
  @JsonParameter('filter', 'As for a page')
  @ApiOperation({ summary: 'All its rows that match, as a file' })
  @SendsTable()
  async export(
    @Param('name') name: string,
    @Query() query: Record<string, unknown>,
    @SignedIn() by: Caller,
    @Res() response: Response,
  ) {
    const { report, month, file } = requested(name, query);
    const format = readFormat(query.format);
    const { sort, filter } = query;
    const rows = await this.queries.execute(new ReadReport(report, month, { sort, filter }));
    const table =
      report === xeroInvoices
        ? xeroFile(await this.queries.execute(new ReadReport(report, month)), rows, file)
        : { columns: columnsOf(report), rows };

    const fileName = [name, month, file].filter(Boolean).join('-');
    await sendTable(response, format, { name: fileName, ...table, rows: asSeenBy(by, table.rows) });
  }
}

export const reportsFeature: Feature = {
  reporting: Object.values(REPORTS),
  controllers: [ReportController],
  providers: [ReadReportHandler, ReadReportPageHandler],
};
