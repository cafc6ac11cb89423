import { Controller, Get, Query } from '@nestjs/common';
import { ApiOkResponse, ApiOperation, ApiTags } from '@nestjs/swagger';
import { dayInSingapore } from '#common/calendar';
import { QueryCache, ReadRoute } from '#platform/api';
import { Access, SignedIn, type Caller } from '#platform/auth';
import { RecordTypes } from '#platform/records';
import { Database } from '#platform/storage';
import { MonthInQuery, parseReportRequest } from '../monthly/request.js';
import { readAgenda } from './agenda.js';
import { FinancialOverview } from './financial-view.js';
import { OperationalOverview } from './operational-view.js';
import { readFinancial } from './read-financial.js';
import { readOccupancy } from './read-occupancy.js';

@ApiTags('reports')
@Controller('overviews')
export class OverviewController {
  constructor(
    private readonly db: Database,
    private readonly types: RecordTypes,
    private readonly cache: QueryCache,
  ) {}

  @ReadRoute(
    'operational',
    OperationalOverview,
    'Occupancy, today and by month, and what is coming up',
  )
  operational(@SignedIn() { role }: Caller): Promise<OperationalOverview> {
    return this.cache.get({ name: 'operational overview', role }, async () => {
      const [occupancy, agenda] = await Promise.all([
        readOccupancy(this.db, dayInSingapore()),
        readAgenda(this.db, this.types, role),
      ]);
      return { ...occupancy, agenda };
    });
  }

  @Get('financial')
  @Access('read_finances')
  @MonthInQuery()
  @ApiOperation({ summary: "The totals of a month's reports, and the year that led to it" })
  @ApiOkResponse({ type: FinancialOverview })
  financial(@Query() query: Record<string, unknown>) {
    const { month } = parseReportRequest({ month: query.month });
    return this.cache.get({ name: 'financial overview', month }, () =>
      readFinancial(this.db, month),
    );
  }
}
