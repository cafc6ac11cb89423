import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { sql } from 'kysely';
import type { Month } from '../../../../../common/months.js';
import { Database } from '../../../platform/index.js';
import { BILLED_LINES, COLLECTED_LINES } from '../reports/billing-reports.js';
import { HELD_AT_MONTH_END } from '../reports/deposits.js';
import { propertyMargin } from '../reports/property-reports.js';
import { rowsFor, sumWhere, totalOf } from '../reports/report.js';
import { AGES } from '../reports/tenancy-reports.js';
import { SharedAnswers } from '../shared-answers.js';
import type { FinancialOverview } from './financial-view.js';
import { yearEnding } from './periods.js';

export class ReadFinancialOverview extends Query<FinancialOverview> {
  constructor(readonly month: Month) {
    super();
  }
}

const total = (column: string) => sql`${totalOf(column)} as ${sql.ref(column)}`;

const [DEBITED, CREDITED] = [sql`debits - credits`, sql`credits - debits`];

const months = (last: Month) => sql`
  select period as month,
    ${sumWhere(DEBITED, BILLED_LINES)} as billed,
    ${sumWhere(CREDITED, COLLECTED_LINES)} as collected,
    ${sumWhere(CREDITED, sql`account_type = 'income'`)} as income,
    ${sumWhere(DEBITED, sql`account_type = 'cost'`)} as costs,
    ${sumWhere(CREDITED, sql`account_type in ('income', 'cost')`)} as margin
  from ${yearEnding(last)} left join journal_totals on month = period
  group by period`;

const arrears = (month: Month) => sql`
  select ${sql.join([...AGES, 'balance'].map(total))},
    count(*) filter (where overdue > 0) as overdue_tenancies,
    count(distinct payment_reference) filter (where overdue > 0) as overdue_accounts
  from reporting.aged_arrears(${month}) join tenancies on tenancies.id = tenancy_id,
  lateral (select days_1_30 + days_31_60 + days_61_90 + days_over_90 as overdue) as late`;

const deposits = (month: Month) => sql`
  select coalesce(sum(deposit_held), 0) as held, count(*) as tenancies
  from ${rowsFor(HELD_AT_MONTH_END, month)} as deposits`;

@QueryHandler(ReadFinancialOverview)
export class ReadFinancialOverviewHandler implements IQueryHandler<ReadFinancialOverview> {
  constructor(
    private readonly db: Database,
    private readonly answers: SharedAnswers,
  ) {}

  execute(query: ReadFinancialOverview): Promise<FinancialOverview> {
    return this.answers.to(query, () => this.read(query.month));
  }

  /** One statement, so that every figure is of the same moment. */
  private read(month: Month): Promise<FinancialOverview> {
    return this.db
      .selectNoFrom([
        sql<Month>`${month}::text`.as('month'),
        sql<FinancialOverview['months']>`(
          select json_agg(months order by month) from (${months(month)}) as months)`.as('months'),
        sql<FinancialOverview['arrears']>`(
          select to_json(totals) from (${arrears(month)}) as totals)`.as('arrears'),
        sql<FinancialOverview['deposits']>`(
          select to_json(totals) from (${deposits(month)}) as totals)`.as('deposits'),
        sql<FinancialOverview['properties']>`(
          select coalesce(json_agg(results order by ${propertyMargin.order}), '[]')
          from ${rowsFor(propertyMargin.rows, month)} as results)`.as('properties'),
      ])
      .executeTakeFirstOrThrow();
  }
}
