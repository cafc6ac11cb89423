import { ApiProperty } from '@nestjs/swagger';
import { sql } from 'kysely';
import { OTHER_SUGGESTION_REASONS } from '#common/banking';
import { OptionalText } from '#platform/api';
import { CHART } from '#modules/journal';
import { bankAccountOfLine } from '../accounts/lookup.js';
import { IS_OPEN } from './suggestions.js';
import { PAIRING_WINDOW_DAYS, unpairedTransfersFor } from './transfers.js';

/* SQL about one row of `bank_lines`: what it may be, other than a tenant's or a bill's money. */

export class OtherSuggestion {
  @ApiProperty({ enum: OTHER_SUGGESTION_REASONS }) reason!: string;
  @ApiProperty({ example: 'bank-rules', description: 'Of its source' }) resource!: string;
  @ApiProperty({ format: 'uuid' }) id!: string;
  @ApiProperty({ example: 'BR-0001' }) reference!: string;
  @ApiProperty({ description: 'The account, the batch or the landlord' }) name!: string;
  @OptionalText('The property') place!: string | null;
  @ApiProperty({ type: String, format: 'date', nullable: true }) date!: string | null;
  @ApiProperty({ description: 'False where it needs a closer look' }) is_likely!: boolean;

  @ApiProperty({ enum: ['categorise', 'transfer', 'match'], description: 'What accepts it' })
  action!: string;

  @ApiProperty({ type: 'object', additionalProperties: true, description: "That action's request" })
  body!: object;
}

/* Each source has the columns of `OtherSuggestion`, in that order. */

const OTHER_SIDE = sql`
  select 'other_side' as reason, other.resource, other.id, other.display_id as reference,
    (select name from bank_accounts where id = ${bankAccountOfLine('other')}) as name,
    null as place, other.date,
    abs(other.date - bank_lines.date) <= ${sql.lit(PAIRING_WINDOW_DAYS)} as is_likely,
    'transfer' as action,
    jsonb_build_object('bank_account_id', ${bankAccountOfLine('other')}, 'line_id', other.id) as body
  from ${unpairedTransfersFor('bank_lines')}
    and other.transfer_amount = bank_lines.unmatched and bank_lines.transfer_amount is null
  order by abs(other.date - bank_lines.date), other.number limit 1`;

/** The rule with the most words wins, and then the newest. */
const RULE = sql`
  select 'rule', rule.resource, rule.id, rule.display_id, coalesce(chart.name, own.name),
    property.label, null::date, true,
    case when own.id is null then 'categorise' else 'transfer' end,
    jsonb_strip_nulls(jsonb_build_object(
      'account', rule.account, 'property_id', rule.property_id, 'bank_account_id', own.id))
  from bank_rules as rule
  left join ${CHART} as chart on chart.code = rule.account
  left join bank_accounts as own on own.id = rule.bank_account_id
  left join properties as property on property.id = rule.property_id
  where bank_lines.words @> rule.words and (rule.direction = 'in') = (bank_lines.amount > 0)
    and not rule.erased and rule.system_deleted_at is null and property.system_deleted_at is null
    and (chart.code is not null
      or own.id <> ${bankAccountOfLine()} and bank_lines.transfer_amount is null)
  order by jsonb_array_length(rule.words) desc, rule.number desc limit 1`;

export const OTHER_SUGGESTIONS = sql`((${OTHER_SIDE}) union all (${RULE}))`;

/** A rule's transfer is left out where it would only be paired with the line that is suggested. */
export const otherSuggestions = sql<OtherSuggestion[]>`case when ${IS_OPEN} then (
  with suggested as ${OTHER_SUGGESTIONS}
  select coalesce(jsonb_agg(suggested order by is_likely desc,
    array_position(${[...OTHER_SUGGESTION_REASONS]}::text[], reason), reference), '[]')
  from suggested
  where reason <> 'rule' or not exists (
    select from suggested as side
    where side.reason = 'other_side' and side.is_likely and side.body @> suggested.body)
) else '[]' end`;
