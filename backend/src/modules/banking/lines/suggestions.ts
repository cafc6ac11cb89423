import { ApiProperty } from '@nestjs/swagger';
import { sql, type RawBuilder } from 'kysely';
import {
  MAX_BANK_CHARGE,
  SUGGESTION_ACTIONS,
  SUGGESTION_REASONS,
} from '../../../../../common/banking.js';
import { awaitingLine, DOUBT_DAYS, ENTERED, NEAR_DAYS, sameAccountAs } from './entered.js';
import { Target, targetOf } from './targets.js';

/* SQL about a row of `bank_lines`. Suggestions are worked out when asked for, so they follow the books. */

class SuggestedEntry {
  @ApiProperty({ enum: ['receipts', 'payments'] }) resource!: string;
  @ApiProperty({ format: 'uuid' }) id!: string;
  @ApiProperty({ example: 'RCT-000001' }) reference!: string;
  @ApiProperty({ format: 'date' }) date!: string;
  @ApiProperty({ description: 'For a link, the part that no line shows yet' }) amount!: number;
  @ApiProperty({ description: 'All of the receipt or payment' }) total!: number;
}

/** One way to match a line with a tenancy or a bill. */
class SuggestedOption {
  @ApiProperty({ enum: SUGGESTION_ACTIONS }) action!: string;

  @ApiProperty({ type: [SuggestedEntry], description: 'What a link or a return is about' })
  entries!: SuggestedEntry[];

  @ApiProperty({ description: 'The difference between the line and its entries' })
  bank_charge!: number;
}

export class Suggestion extends Target {
  @ApiProperty({ enum: SUGGESTION_REASONS }) reason!: string;
  @ApiProperty({ description: 'What the tenancy owes, or what is owed on the bill' }) owed!: number;
  @ApiProperty({ description: "The same, of the tenancy's whole account" }) account_owed!: number;
  @ApiProperty({ type: [SuggestedOption], description: 'The likeliest first' })
  options!: SuggestedOption[];
}

/** Further off than this, a receipt of the same amount is more likely another month's rent. */
const LIKELY_DAYS = 14;

/** Every combination of this many receipts is tried against the line. */
const MAX_COMBINED = 6;

const MAX_RETURNS = 3;

/** Every match is remembered for its payer, so one decision suggests the next. */
const EARLIER_MATCHES = sql`bank_matches as earlier
  where earlier.payer = bank_lines.payer and earlier.tenancy_id is not null`;

/** The payer's account may have gone on to a renewal since. */
const latestOfAccount = sql`(
  select next.id from tenancies as own join tenancies as next using (payment_reference)
  where own.id = earlier.tenancy_id and next.system_deleted_at is null
    and (next.id = own.id or next.start_date <= bank_lines.date)
  order by next.cancelled_on is null desc, next.number desc limit 1)`;

/** The tenancies and bills that the line's text names. */
const NAMED = sql`(
  select * from jsonb_to_recordset(bank_lines.leads) as (resource text, id uuid, reason text)
  union select 'tenancies', ${latestOfAccount}, 'earlier_match' from ${EARLIER_MATCHES})`;

/** Those that it may pay: tenancies for money in, and for money out bills, refunds among them. */
export const LEADS = sql`(
  select id, reason from ${NAMED} as named where (resource = 'tenancies') = (bank_lines.amount > 0)
  union all
  select refund.id, reason from ${NAMED} as named, bills as refund
  where bank_lines.amount < 0 and refund.tenancy_id = any(${sameAccountAs(sql`named.id`)})
    and refund.category = 'refund' and refund.voided_on is null
    and (refund.is_open or exists (select from ${awaitingLine(sql`refund.id`, sql`bank_lines.date`)})))`;

const ENTRY = sql`json_build_object('resource', entered.resource, 'id', entered.id,
  'reference', entered.reference, 'date', entered.date, 'amount', entered.share,
  'total', entered.amount)`;

/** What the bank would have kept or added, were the line for this amount. */
const chargeOn = (amount: string) =>
  sql`sign(bank_lines.amount) * (${sql.ref(amount)} - bank_lines.unmatched)`;

/** The receipts or payments on a `lead` that best explain the line: exactly, with a charge, or in part. */
const BEST_LINK = sql`
  select entries, case when is_charged then charge else 0 end as bank_charge,
    days <= ${sql.lit(LIKELY_DAYS)} and not was_undone as is_likely
  from (
    select json_agg(${ENTRY} order by share, date) as entries, sum(share) as total, count(*),
      max(days) as days, bool_or(bank_lines.released ? id::text) as was_undone
    from (
      select *, unlinked as share, abs(entered.date - bank_lines.date) as days,
        row_number() over (order by abs(entered.date - bank_lines.date), reference)::int - 1 as bit
      from ${awaitingLine(sql`lead.id`, sql`bank_lines.date`)}
        and not exists (select from bank_matches where record_id = entered.id and line_id = bank_lines.id)
    ) as entered, generate_series(1, ${sql.lit(2 ** MAX_COMBINED - 1)}) as combination
    where bit < ${sql.lit(MAX_COMBINED)} and combination >> bit & 1 = 1
    group by combination
  ) as combined,
  lateral (select ${chargeOn('total')} as charge) as difference,
  lateral (
    select charge between 0 and least(${sql.lit(MAX_BANK_CHARGE)}, 0.03 * total) as is_charged
  ) as fit
  where is_charged or count = 1
  order by is_charged and days <= ${sql.lit(LIKELY_DAYS)} desc, charge = 0 desc, is_charged desc,
    was_undone, days, count
  limit 1`;

const QUOTES_AN_ACCOUNT = sql`bank_lines.leads @> '[{"reason": "reference"}]'`;

/** Whether the line names the tenant or the payee of a row of `entered`. A reference overrules names. */
const NAMES_ENTERED = sql`(
  exists (
    select from ${NAMED} as named
    where (named.reason = 'reference' or not ${QUOTES_AN_ACCOUNT})
      and coalesce((select tenancy_id from bills where id = entered.target_id and category = 'refund'),
        entered.target_id) = any(${sameAccountAs(sql`named.id`)}))
  or not ${QUOTES_AN_ACCOUNT}
    and exists (select from bank_matches where record_id = entered.id and payer = bank_lines.payer))`;

/** The most that a line which says "returned" may differ from what came back. */
const RETURN_FEE = sql`(case when bank_lines.mentions_return then ${sql.lit(MAX_BANK_CHARGE)} else 0 end)`;

const isNearLine = (amount: RawBuilder<unknown>) =>
  sql`${amount} between bank_lines.unmatched - ${RETURN_FEE} and bank_lines.unmatched + ${RETURN_FEE}`;

/** One receipt or payment of the line's amount. What a later line shows cannot have come back yet. */
const RETURNS_OF_ENTRY = sql`
  select target_id, date, reference, json_build_array(${ENTRY}) as entries,
    ${chargeOn('entered.amount')} as charge, ${NAMES_ENTERED} as is_named
  from (select *, amount as share from ${ENTERED} as entered) as entered
  where entered.sign = -sign(bank_lines.amount)::int and not is_returned
    and ${isNearLine(sql`entered.amount`)}
    and entered.date between bank_lines.date - ${sql.lit(DOUBT_DAYS)} and bank_lines.date + ${sql.lit(NEAR_DAYS)}
    and (payment_method <> 'Cash' or unlinked = 0)
    and not exists (
      select from bank_matches join bank_lines as shown on shown.id = line_id
      where record_id = entered.id and (bank_charge <> 0 or shown.date > bank_lines.date))`;

/** All that an earlier line of the line's amount was matched with, where that differs from the line. */
const RETURNS_OF_LINE = sql`
  select whole.* from bank_lines as shown, lateral (select abs(shown.amount) as size) as sized, lateral (
    select (array_agg(target_id order by reference))[1], shown.date, min(reference),
      json_agg(${ENTRY} order by reference), ${chargeOn('size')}, bool_or(${NAMES_ENTERED})
    from bank_matches as match
    join (select *, amount as share from ${ENTERED} as entered) as entered on entered.id = match.record_id
    where match.line_id = shown.id
    having bool_and(match.covered = entered.amount and not is_returned)
  ) as whole
  where sign(shown.amount) = -sign(bank_lines.amount) and ${isNearLine(sql`abs(shown.amount)`)}
    and shown.date between bank_lines.date - ${sql.lit(DOUBT_DAYS)} and bank_lines.date
    and shown.unmatched = 0 and shown.is_compound`;

/**
 * What the line may send back: money of its amount, where it names the tenant or the payee or says
 * that it is a return. Where it does both, the bank may have taken a charge.
 */
export const RETURNS = sql`(
  select * from (${RETURNS_OF_ENTRY} union all ${RETURNS_OF_LINE}) as returned
  where charge >= 0
    and (is_named or bank_lines.mentions_return and charge = 0 and not ${QUOTES_AN_ACCOUNT}))`;

const reasonRank = sql`array_position(${[...SUGGESTION_REASONS]}::text[], reason)`;

/** `turn` orders them: a likely return, a likely link, new money, and then the unlikely ones. */
const OPTIONS = sql`
  select lead.id, lead.reason, option.*
  from (select distinct on (id) * from ${LEADS} as lead order by id, ${reasonRank}) as lead, lateral (
    with link as (${BEST_LINK})
    select 'link' as action, entries, bank_charge, case when is_likely then 1 else 3 end as turn
    from link
    union all
    select 'record', '[]', 0, 2 where not exists (
      select from link, bills where bills.id = lead.id and not is_open)
  ) as option
  union all (
    select target_id, 'return', 'return', entries, charge,
      case when not (bank_lines.mentions_return or bank_lines.amount > 0) then 4
        when date > bank_lines.date then 1 else 0 end
    from (select *, bool_or(is_named) over () as any_is_named from ${RETURNS} as returned) as returned
    where is_named or not any_is_named
    order by charge, abs(date - bank_lines.date), reference limit ${sql.lit(MAX_RETURNS)}
  )`;

export const IS_OPEN = sql`unmatched <> 0 and not is_ignored`;

export const suggestions = sql<Suggestion[]>`case when ${IS_OPEN} then (
  select coalesce(jsonb_agg(to_jsonb(suggested) - 'turn' - 'last_day'
    order by turn, ${reasonRank}, last_day desc nulls last, account_owed desc, id), '[]')
  from (
    select grouped.*, resource, display_id as reference, name, place, owed, account_owed
    from (
      select id, reason, min(turn) as turn, max(entries -> 0 ->> 'date') as last_day,
        json_agg(json_build_object('action', action, 'entries', entries, 'bank_charge', bank_charge)
          order by turn, bank_charge, entries -> 0 ->> 'date' desc) as options
      from (${OPTIONS}) as option group by id, reason
    ) as grouped, ${targetOf('grouped.id')}
    where not is_void
  ) as suggested
) else '[]' end`;
