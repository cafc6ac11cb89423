import { ApiProperty } from '@nestjs/swagger';
import { sql } from 'kysely';
import { BANK_LINE_STATUSES, REVIEW_REASONS } from '#common/banking';
import { RecordView } from '#platform/api';
import { BankLineFields } from './bank-line.js';
import { BOOK_ENTRIES } from './book-entries.js';
import { SUGGESTED_TARGETS, RETURNS, Suggestion } from './suggestions.js';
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

  @ApiProperty({
    enum: REVIEW_REASONS,
    nullable: true,
    description: 'Why the import left it to a person',
  })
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
  when exists (select from ${SUGGESTED_TARGETS} as suggestion) or exists (select from ${RETURNS} as returned)
    then 'suggested'
  else 'unmatched' end`;

export const matches = sql<MatchView[]>`(
  select coalesce(json_agg(matched order by id), '[]') from (
    select entry.resource, entry.id, reference, name, place,
      match.amount, bank_charge, is_made, is_return
    from bank_matches as match join ${BOOK_ENTRIES} as entry on entry.id = match.record_id,
      ${targetOf('entry.target_id')}
    where match.line_id = bank_lines.id
  ) as matched)`;
