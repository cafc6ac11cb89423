import { ApiProperty } from '@nestjs/swagger';
import { sql } from 'kysely';
import { BANK_LINE_STATUSES, REVIEW_REASONS } from '#common/banking';
import { OptionalId, OptionalText, RecordView } from '#platform/api';
import { accountName } from '#modules/journal';
import { COST_CENTRES } from '#modules/portfolio';
import { repeatedNumberOf } from '../accounts/lookup.js';
import { BankLineFields } from './bank-line.js';
import { BOOK_ENTRIES } from './book-entries.js';
import { OTHER_SUGGESTIONS, OtherSuggestion } from './other-suggestions.js';
import { IS_OPEN, SUGGESTED_TARGETS, RETURNS, Suggestion } from './suggestions.js';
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

  @OptionalId('Of a payment that a batch made') batch_id!: string | null;
  @OptionalText('Of that batch') batch_number!: string | null;
}

class LineCategory {
  @ApiProperty({ example: 'bank_charges' }) account!: string;
  @ApiProperty({ example: 'Bank charges' }) account_name!: string;
  @ApiProperty({ format: 'uuid', description: 'Of a property, or the company' })
  property_id!: string;
  @ApiProperty({ example: 'Company' }) place!: string;
  @ApiProperty() amount!: number;
}

class LineTransfer {
  @ApiProperty({ format: 'uuid', description: 'The other account' }) bank_account_id!: string;
  @ApiProperty({ description: "That account's" }) name!: string;
  @ApiProperty() amount!: number;
  @OptionalId("The other account's line, once the two are paired") line_id!: string | null;
  @OptionalText('Of that line') line_number!: string | null;
}

export class BankLineView extends RecordView(BankLineFields) {
  @ApiProperty({ example: 'BL-000001' }) line_number!: string;
  @ApiProperty({ format: 'uuid', description: 'The same for the lines of one import' })
  statement_id!: string;
  @ApiProperty({ enum: BANK_LINE_STATUSES }) status!: string;
  @ApiProperty({ description: 'What is left to match, without its sign' }) unmatched!: number;
  @ApiProperty({ type: String, nullable: true }) ignored_because!: string | null;

  @ApiProperty({
    enum: REVIEW_REASONS,
    nullable: true,
    description: 'Why the import left it to a person',
  })
  doubt!: string | null;

  @ApiProperty({ type: String, nullable: true, description: 'The earlier line that it may repeat' })
  may_repeat!: string | null;
  @ApiProperty({ description: 'That earlier line is ignored' }) is_repeat_ignored!: boolean;

  @ApiProperty({ type: [MatchView] }) matches!: MatchView[];
  @ApiProperty({ type: [Suggestion], description: 'The likeliest first' })
  suggestions!: Suggestion[];

  @ApiProperty({ type: [LineCategory] }) categories!: LineCategory[];
  @ApiProperty({ type: LineTransfer, nullable: true }) transfer!: LineTransfer | null;

  @ApiProperty({ type: [OtherSuggestion], description: 'Those that are not a tenancy or a bill' })
  other_suggestions!: OtherSuggestion[];
}

const DECIDED_STATUS = sql`case
  when is_ignored then 'ignored'
  when transfer_amount is null and categories = '[]'
    or exists (select from bank_matches where line_id = bank_lines.id) then 'matched'
  when transfer_amount is null then 'categorised' else 'transferred' end`;

const OPEN_STATUS = sql`case
  when exists (select from ${SUGGESTED_TARGETS} as suggestion) or exists (select from ${RETURNS} as returned)
    or exists (select from ${OTHER_SUGGESTIONS} as other_suggestion)
    then 'suggested'
  else 'unmatched' end`;

export const lineStatus = () =>
  sql<string>`case when ${IS_OPEN} then ${OPEN_STATUS} else ${DECIDED_STATUS} end`;

/** Works out suggestions, which is slow, only to tell the two open statuses apart. */
export function hasStatus(statuses: unknown[]) {
  const open = ['suggested', 'unmatched'].filter((status) => statuses.includes(status));
  const conditions = [
    open.length === 2 && IS_OPEN,
    open.length === 1 &&
      sql`${IS_OPEN} and case when ${IS_OPEN} then ${OPEN_STATUS} end = ${open[0]}`,
    statuses.length > open.length && sql`not (${IS_OPEN}) and ${DECIDED_STATUS} = any(${statuses})`,
  ];
  return sql`(${sql.join([sql`false`, ...conditions.filter((one) => one !== false)], sql` or `)})`;
}

export const isRepeatIgnored = sql<boolean>`coalesce(
  (select is_ignored from bank_lines as earlier where earlier.number = ${repeatedNumberOf('bank_lines')}), false)`;

export const matches = sql<MatchView[]>`(
  select coalesce(json_agg(matched order by id), '[]') from (
    select entry.resource, entry.id, reference, name, place,
      match.amount, bank_charge, is_made, is_return, batch_id,
      (select display_id from payment_batches where id = batch_id) as batch_number
    from bank_matches as match join ${BOOK_ENTRIES} as entry on entry.id = match.record_id
      left join payment_batch_bills on payment_id = match.record_id,
      ${targetOf('entry.target_id')}
    where match.line_id = bank_lines.id
  ) as matched)`;

export const categories = sql<LineCategory[]>`(
  select coalesce(jsonb_agg(category || jsonb_build_object(
    'account_name', ${accountName('posted.account')},
    'place', (select label from ${COST_CENTRES} as centre where centre.id = posted.property_id)
  ) order by position), '[]')
  from jsonb_array_elements(bank_lines.categories) with ordinality as listed (category, position),
    jsonb_to_record(category) as posted (account text, property_id uuid))`;

export const transfer = sql<LineTransfer | null>`(
  select json_build_object('bank_account_id', own.id, 'name', own.name,
    'amount', bank_lines.transfer_amount, 'line_id', other.id, 'line_number', other.display_id)
  from bank_accounts as own left join bank_lines as other
    on other.id = bank_lines.paired_line_id or other.paired_line_id = bank_lines.id
  where own.id = bank_lines.transfer_account_id)`;
