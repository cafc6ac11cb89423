import { ApiProperty } from '@nestjs/swagger';
import { sql } from 'kysely';
import type { Month } from '#common/months';
import { XERO_REPORTS, type XeroReportName } from '#common/reports';
import { MonthProperty } from '#platform/api';
import type { Db } from '#platform/storage';
import { CLOSED_THROUGH } from '#modules/journal';
import { REPORTS } from '../monthly/index.js';
import { rowsFor } from '../monthly/report.js';

class UncodedAccount {
  @ApiProperty({ example: 'office' }) account!: string;
  @ApiProperty({ example: 'Office' }) name!: string;
  @ApiProperty({ enum: XERO_REPORTS, isArray: true }) needed_by!: XeroReportName[];
}

export class AccountantFileSummary {
  @MonthProperty() month!: Month;
  @ApiProperty({ description: 'The figures of an open month can still change' })
  is_closed!: boolean;
  @ApiProperty({ description: 'The settings have no tax type for Xero' }) lacks_tax_type!: boolean;

  @ApiProperty({
    type: [UncodedAccount],
    description: "Those in the month's files for Xero that have no Xero code",
  })
  uncoded_accounts!: UncodedAccount[];
}

export function readSummary(db: Db, month: Month): Promise<AccountantFileSummary> {
  const uncoded = XERO_REPORTS.map(
    (name) => sql`
      select distinct account, account_name as name, ${name}::text as report
      from ${rowsFor(REPORTS[name].rows, month)} as found where account_code is null`,
  );

  return db
    .selectNoFrom([
      sql<Month>`${month}::text`.as('month'),
      sql<boolean>`coalesce(${CLOSED_THROUGH} >= ${month}, false)`.as('is_closed'),
      sql<boolean>`(select xero_tax_type from settings) is null`.as('lacks_tax_type'),
      sql<UncodedAccount[]>`(
        select coalesce(json_agg(named order by name), '[]') from (
          select account, name, array_agg(report order by report) as needed_by
          from (${sql.join(uncoded, sql` union all `)}) as lines group by account, name
        ) as named)`.as('uncoded_accounts'),
    ])
    .executeTakeFirstOrThrow();
}
