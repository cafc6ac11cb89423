import { Param } from '@nestjs/common';
import { ApiProperty } from '@nestjs/swagger';
import { sql } from 'kysely';
import { dayInSingapore, type Day } from '#common/calendar';
import { PAYBACK_STATUSES } from '#common/inventory';
import { sumOf, toDollars } from '#common/money';
import type { Month } from '#common/months';
import { MonthProperty, OptionalDay, OptionalText, ReadRoute, RecordsApi } from '#platform/api';
import { SignedIn, type Caller } from '#platform/auth';
import { ResourceRoutes, type Feature } from '#platform/define';
import { Database, type Db } from '#platform/storage';
import { Dollars } from '#modules/billing';
import { properties } from '#modules/portfolio';
import { forecastPayback, type MonthFigures } from './forecast.js';

class PaybackMonth {
  @MonthProperty() month!: Month;
  @Dollars('Income less costs') margin!: number;
  @Dollars('Its costs of furniture, renovations and stamp duty') fit_out!: number;
  @Dollars('The margins up to and including this month') cumulative!: number;
}

class Payback {
  @ApiProperty({
    enum: PAYBACK_STATUSES,
    description:
      '`too_early` has no whole month with income yet, and `never` does not get there at the recent rate',
  })
  status!: string;

  @OptionalText('The month in which it paid back, or is expected to') payback_month!: Month | null;
  @Dollars('The margin since its first cost') cumulative!: number;
  @Dollars('Furniture, renovations and stamp duty, in all') fit_out!: number;

  @ApiProperty({
    type: Number,
    nullable: true,
    description: 'The mean margin of the last whole months, before fit-out',
  })
  recent_rate!: number | null;

  @ApiProperty({ type: 'integer', description: 'How many months that is, up to 3' })
  recent_months!: number;
  @ApiProperty({
    type: Number,
    nullable: true,
    description: 'The cumulative margin at the end of this month, at that rate',
  })
  month_end_forecast!: number | null;

  @OptionalDay('The last day of its last lease') lease_end!: Day | null;

  @ApiProperty({ type: Boolean, nullable: true, description: 'Null without a lease or a forecast' })
  within_lease!: boolean | null;

  @ApiProperty({
    type: [PaybackMonth],
    description: 'From the month of its first cost to this one',
  })
  months!: PaybackMonth[];
}

/** One statement, so that the figures and the lease are of one moment. */
async function readFigures(db: Db, id: string) {
  const isFitOut = sql`account in ('furniture', 'renovation', 'stamp_duty') or source_id in (
    select id from bills where property_id = ${id} and renovation_id is not null
    union all
    select invoices.id from bills join invoices using (property_id)
    where property_id = ${id} and renovation_id is not null and work_orders -> 0 = work_order)`;

  const { rows } = await sql<{ figures: MonthFigures[]; lease_end: Day | null }>`
    select coalesce(json_agg(figures order by month), '[]') as figures, (
      select max(end_date) from property_leases where property_id = ${id} and system_deleted_at is null
    ) as lease_end
    from (
      select month,
        coalesce(-sum(amount) filter (where account_type = 'income'), 0) * 100 as income,
        coalesce(sum(amount) filter (where account_type = 'cost'), 0) * 100 as costs,
        coalesce(sum(amount) filter (where ${isFitOut}), 0) * 100 as fit_out
      from journal where property_id = ${id} and account_type in ('income', 'cost') group by month
    ) as figures`.execute(db);
  return rows[0] ?? { figures: [], lease_end: null };
}

@ResourceRoutes('properties')
class PaybackController {
  constructor(
    private readonly api: RecordsApi,
    private readonly db: Database,
  ) {}

  @ReadRoute(
    ':id/payback',
    Payback,
    'Its cumulative margin, and when that makes up for its costs',
    'read_finances',
  )
  async payback(@Param('id') key: string, @SignedIn() by: Caller): Promise<Payback> {
    const { figures, lease_end } = await readFigures(
      this.db,
      await this.api.liveId(properties, key, by.role),
    );
    const { months, status, month, rate, rateMonths, monthEnd, isWithinLease } = forecastPayback(
      figures,
      dayInSingapore(),
      lease_end,
    );

    return {
      status,
      payback_month: month,
      cumulative: toDollars(months.at(-1)?.cumulative ?? 0),
      fit_out: toDollars(sumOf(months, (one) => one.fit_out)),
      recent_rate: rate === null ? null : toDollars(rate),
      recent_months: rateMonths,
      month_end_forecast: monthEnd === null ? null : toDollars(monthEnd),
      lease_end,
      within_lease: isWithinLease,
      months: months.map((one) => ({
        month: one.month,
        margin: toDollars(one.margin),
        fit_out: toDollars(one.fit_out),
        cumulative: toDollars(one.cumulative),
      })),
    };
  }
}

export const paybackFeature: Feature = { controllers: [PaybackController] };
