import { ApiProperty } from '@nestjs/swagger';
import { sql } from 'kysely';
import { BANK_LINE_STATUSES, SUGGESTION_REASONS } from '../../../../../common/banking.js';
import {
  anyOf,
  byColumn,
  choiceFilter,
  fieldNames,
  idFilter,
  monthFilter,
  RecordView,
  SYSTEM_COLUMNS,
  textFilter,
  type Resource,
} from '../../../platform/index.js';
import { BankLineFields } from './bank-line.js';
import { bankLineRecord } from './projection.js';
import { BILLS, Target, TENANCIES } from './targets.js';

class MatchView extends Target {
  @ApiProperty() amount!: number;
  @ApiProperty({ description: 'False for one that had been entered by hand' }) is_made!: boolean;
}

class Suggestion extends Target {
  @ApiProperty({ enum: SUGGESTION_REASONS }) reason!: string;
  @ApiProperty({ description: 'What the tenancy owes, or what is owed on the bill' }) owed!: number;
}

export class BankLineView extends RecordView(BankLineFields) {
  @ApiProperty({ example: 'BL-000001' }) line_number!: string;
  @ApiProperty({ format: 'uuid', description: 'The same for the lines of one import' })
  statement_id!: string;
  @ApiProperty({ enum: BANK_LINE_STATUSES }) status!: string;
  @ApiProperty({ description: 'What is left to match, without its sign' }) unmatched!: number;
  @ApiProperty({ type: String, nullable: true }) ignored_because!: string | null;
  @ApiProperty({ type: [MatchView] }) matches!: MatchView[];
  @ApiProperty({ type: [Suggestion], description: 'The likeliest first' })
  suggestions!: Suggestion[];
}

const IS_OPEN = sql`unmatched <> 0 and not is_ignored`;

/** Every match is remembered for its payer, so one decision suggests the next. */
const EARLIER_MATCHES = sql`bank_matches as earlier
  where earlier.payer = bank_lines.payer and earlier.tenancy_id is not null and bank_lines.amount > 0`;

export const lineStatus = () => sql<string>`case
  when is_ignored then 'ignored'
  when unmatched = 0 then 'matched'
  when leads <> '[]' or exists (select from ${EARLIER_MATCHES}) then 'suggested'
  else 'unmatched' end`;

const matches = sql<MatchView[]>`(
  select coalesce(json_agg(matched order by id), '[]') from (
    select match.resource, match.record_id as id, found.*, match.amount, is_made
    from bank_matches as match, lateral (
      select receipts.display_id as reference, name, place
      from receipts join ${TENANCIES} as tenancy on tenancy.id = receipts.tenancy_id
      where receipts.id = match.record_id
      union all
      select payments.display_id, name, place
      from payments join ${BILLS} as bill on bill.id = payments.bill_id
      where payments.id = match.record_id
    ) as found
    where match.line_id = bank_lines.id
  ) as matched)`;

/** The payer's account may have gone on to a renewal since. */
const latestOfAccount = sql`(
  select next.id from tenancies as own join tenancies as next using (payment_reference)
  where own.id = earlier.tenancy_id and next.system_deleted_at is null
    and (next.id = own.id or next.start_date <= bank_lines.date)
  order by next.number desc limit 1)`;

const rank = sql`array_position(${[...SUGGESTION_REASONS]}::text[], reason)`;

const suggestions = sql<Suggestion[]>`(
  select coalesce(json_agg(suggested order by ${rank}, owed desc, id), '[]') from (
    select distinct on (lead.id) lead.*, display_id as reference, name, place, owed
    from (
      select * from jsonb_to_recordset(leads) as (resource text, id uuid, reason text)
      union select 'tenancies', ${latestOfAccount}, 'earlier_match' from ${EARLIER_MATCHES}
    ) as lead, lateral (
      select * from ${TENANCIES} as tenancy where tenancy.id = lead.id
      union all select * from ${BILLS} as bill where bill.id = lead.id
    ) as found
    where ${IS_OPEN} order by lead.id, ${rank}
  ) as suggested)`;

export const bankLines: Resource<BankLineView> = {
  name: 'bank-lines',
  type: bankLineRecord,
  view: BankLineView,
  displayIdField: 'line_number',
  sorts: { date: byColumn('date'), amount: byColumn('amount'), status: lineStatus },
  filters: {
    status: choiceFilter(lineStatus, BANK_LINE_STATUSES),
    direction: choiceFilter(
      () => sql`case when amount > 0 then 'in' else 'out' end`,
      ['in', 'out'],
    ),
    bank_account: textFilter('bank_account'),
    month: monthFilter(() => sql`to_char(date, 'YYYY-MM')`),
    statement_id: idFilter('statement_id'),
  },

  select: (db, ids) =>
    db
      .selectFrom('bank_lines')
      .select([...SYSTEM_COLUMNS, ...fieldNames(BankLineFields)])
      .select(['display_id as line_number', 'statement_id', 'unmatched', 'ignored_because'])
      .select([lineStatus().as('status'), matches.as('matches'), suggestions.as('suggestions')])
      .where('id', '=', anyOf(ids)),
};
