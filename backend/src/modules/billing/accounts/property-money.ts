import { Param } from '@nestjs/common';
import { ApiProperty } from '@nestjs/swagger';
import { sql } from 'kysely';
import { dayInSingapore, type Day } from '#common/calendar';
import { monthOf, shiftMonth, type Month } from '#common/months';
import { MonthProperty, ReadRoute, RecordsApi } from '#platform/api';
import { SignedIn, type Caller } from '#platform/auth';
import { ResourceRoutes } from '#platform/define';
import { Database, type Db } from '#platform/storage';
import { payableOn } from '#modules/journal';
import { depositHeld, tenancyBalance } from '#modules/leasing';
import { properties } from '#modules/portfolio';
import { SHARE_WAITING } from '../payables/set-offs.js';
import { Dollars } from '../shared/views.js';

const MONTHS_SHOWN = 6;

class MonthResult {
  @MonthProperty() month!: Month;
  @Dollars() income!: number;
  @Dollars() costs!: number;
  @Dollars('Income less costs') margin!: number;
}

class PropertyMoney {
  @Dollars("One tenancy's credit is not set against another's debt") owed_by_tenants!: number;
  @Dollars() deposits_held!: number;
  @Dollars('What is unpaid on its bills') owed_to_others!: number;

  @Dollars("The landlord's shares of repairs that are not yet set against rent")
  landlord_share_waiting!: number;

  @ApiProperty({ type: [MonthResult], description: 'This month, and then the five before it' })
  months!: MonthResult[];
}

function recentMonths(propertyId: string, today: Day) {
  const months = Array.from({ length: MONTHS_SHOWN }, (_, ago) => shiftMonth(monthOf(today), -ago));

  return sql<MonthResult[]>`(
    select json_agg(result order by month desc) from (
      select recent.month,
        coalesce(-sum(amount) filter (where account_type = 'income'), 0) as income,
        coalesce(sum(amount) filter (where account_type = 'cost'), 0) as costs,
        coalesce(-sum(amount), 0) as margin
      from unnest(${months}::text[]) as recent (month)
      left join journal on journal.month = recent.month and property_id = ${propertyId}
        and account_type in ('income', 'cost')
      group by recent.month
    ) as result)`;
}

function readPropertyMoney(db: Db, id: string, today: Day): Promise<PropertyMoney> {
  const owedToOthers = sql<number>`(
      select coalesce(sum(${payableOn('bills.id')}), 0) from bills
      where bills.property_id = ${id} and is_open)`;
  const sharesWaiting = sql<number>`(
      select coalesce(sum(${SHARE_WAITING}), 0) from bills
      where bills.property_id = ${id} and landlord_share > 0)`;

  return db
    .selectFrom('tenancies')
    .select([
      sql<number>`coalesce(sum(greatest(${tenancyBalance()}, 0)), 0)`.as('owed_by_tenants'),
      sql<number>`coalesce(sum(${depositHeld(today)}), 0)`.as('deposits_held'),
      owedToOthers.as('owed_to_others'),
      sharesWaiting.as('landlord_share_waiting'),
      recentMonths(id, today).as('months'),
    ])
    .where('property_id', '=', id)
    .where('system_deleted_at', 'is', null)
    .executeTakeFirstOrThrow();
}

@ResourceRoutes('properties')
export class PropertyMoneyController {
  constructor(
    private readonly api: RecordsApi,
    private readonly db: Database,
  ) {}

  @ReadRoute(
    ':id/money',
    PropertyMoney,
    'What is owed and held there, and its margin in recent months',
    'read_finances',
  )
  async money(@Param('id') key: string, @SignedIn() by: Caller) {
    const id = await this.api.liveId(properties, key, by.role);
    return readPropertyMoney(this.db, id, dayInSingapore());
  }
}
