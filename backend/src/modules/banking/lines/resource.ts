import { ApiProperty } from '@nestjs/swagger';
import { sql } from 'kysely';
import { BANK_LINE_STATUSES, DOUBTS } from '../../../../../common/banking.js';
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
import { ENTERED, sameAccountAs } from './entered.js';
import { bankLineRecord } from './projection.js';
import { IS_OPEN, LEADS, RETURNS, Suggestion, suggestions } from './suggestions.js';
import { Target, targetOf } from './targets.js';

class MatchView extends Target {
  @ApiProperty() amount!: number;
  @ApiProperty({ description: 'False for one that had been entered by hand' }) is_made!: boolean;
  @ApiProperty({ description: 'The line sends it back' }) is_return!: boolean;
  @ApiProperty({
    description:
      'What the bank kept of money in, or added to money out. Negative where a return takes it back',
  })
  bank_charge!: number;
}

export class BankLineView extends RecordView(BankLineFields) {
  @ApiProperty({ example: 'BL-000001' }) line_number!: string;
  @ApiProperty({ format: 'uuid', description: 'The same for the lines of one import' })
  statement_id!: string;
  @ApiProperty({ enum: BANK_LINE_STATUSES }) status!: string;
  @ApiProperty({ description: 'What is left to match, without its sign' }) unmatched!: number;
  @ApiProperty({ type: String, nullable: true }) ignored_because!: string | null;

  @ApiProperty({ enum: DOUBTS, nullable: true, description: 'Why the import left it to a person' })
  doubt!: string | null;

  @ApiProperty({ type: String, nullable: true, description: 'The earlier line that it may repeat' })
  may_repeat!: string | null;

  @ApiProperty({ type: [MatchView] }) matches!: MatchView[];
  @ApiProperty({ type: [Suggestion], description: 'The likeliest first' })
  suggestions!: Suggestion[];
}

export const lineStatus = () => sql<string>`case
  when is_ignored then 'ignored'
  when unmatched = 0 then 'matched'
  when exists (select from ${LEADS} as lead) or exists (select from ${RETURNS} as returned)
    then 'suggested'
  else 'unmatched' end`;

const matches = sql<MatchView[]>`(
  select coalesce(json_agg(matched order by id), '[]') from (
    select entered.resource, entered.id, reference, name, place,
      match.amount, bank_charge, is_made, is_return
    from bank_matches as match join ${ENTERED} as entered on entered.id = match.record_id,
      ${targetOf('entered.target_id')}
    where match.line_id = bank_lines.id
  ) as matched)`;

/** Money in that waits, and that may be a payment of the account of one of these tenancies. */
const suggestedFor = (tenancyIds: unknown[]) => sql`${IS_OPEN} and amount > 0 and exists (
  select from ${LEADS} as lead where ${sameAccountAs(sql`lead.id`)} && ${tenancyIds}::uuid[])`;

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
    suggested_for: { ...idFilter('suggested_for'), where: suggestedFor },
  },

  select: (db, ids) =>
    db
      .selectFrom('bank_lines')
      .select([...SYSTEM_COLUMNS, ...fieldNames(BankLineFields)])
      .select([
        'display_id as line_number',
        'statement_id',
        'unmatched',
        'ignored_because',
        'doubt',
        'may_repeat',
      ])
      .select([lineStatus().as('status'), matches.as('matches'), suggestions.as('suggestions')])
      .where('id', '=', anyOf(ids)),
};
