import { ApiProperty } from '@nestjs/swagger';
import { sql, type RawBuilder } from 'kysely';
import { MAX_BANK_CHARGE, SUGGESTION_ACTIONS, SUGGESTION_REASONS } from '#common/banking';
import {
  unlinkedEntriesOn,
  REVIEW_WINDOW_DAYS,
  BOOK_ENTRIES,
  MATCH_WINDOW_DAYS,
  sameAccountAs,
} from './book-entries.js';
import { Target, targetOf } from './targets.js';

/* SQL about one row of `bank_lines`. Suggestions are computed on each read, so they follow the books. */

class SuggestedEntry {
  @ApiProperty({ enum: ['receipts', 'payments', 'landlord-receipts', 'booking-fees'] })
  resource!: string;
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
  @ApiProperty({ type: String, format: 'date', nullable: true, description: 'Null unless a bill' })
  bill_date!: string | null;
  @ApiProperty({ type: [SuggestedOption], description: 'The likeliest first' })
  options!: SuggestedOption[];
}

/** More days away than this, a receipt of the same amount is more likely another month's rent. */
export const LIKELY_LINK_DAYS = 14;

/** Every combination of this many receipts is tried against the line. */
const MAX_COMBINED = 6;

const MAX_RETURNS = 3;

const PAYER_MATCHES_READ = 100;
const MAX_TENANCIES_OF_PAYER = 20;

/**
 * Each match stores its payer, so that the payer's later lines are suggested for the same account.
 * Words that have paid for very many, such as CHEQUE DEPOSIT, name nobody.
 */
const EARLIER_MATCHES = sql`(
  select unnest(array_agg(distinct tenancy_id)) as tenancy_id from (
    select tenancy_id from bank_matches where payer = bank_lines.payer and tenancy_id is not null
    order by line_id desc limit ${sql.lit(PAYER_MATCHES_READ)}
  ) as latest
  having count(distinct tenancy_id) <= ${sql.lit(MAX_TENANCIES_OF_PAYER)}) as earlier`;

/** The matched tenancy may have been renewed since. */
const latestOfAccount = sql`(
  select next.id from tenancies as own join tenancies as next using (payment_reference)
  where own.id = earlier.tenancy_id and next.system_deleted_at is null
    and (next.id = own.id or next.start_date <= bank_lines.date)
  order by next.cancelled_on is null desc, next.number desc limit 1)`;

/** The tenancies and bills that the line's description names, or that its payer has paid before. */
const NAMED_TARGETS = sql`(
  select * from jsonb_to_recordset(bank_lines.leads) as (resource text, id uuid, reason text)
  where resource <> 'contacts'
  union select 'tenancies', ${latestOfAccount}, 'earlier_match' from ${EARLIER_MATCHES})`;

/**
 * The records that the line may pay: tenancies for money in, and bills or refunds for money out. For a
 * bill in an approved batch, the batch is suggested instead.
 */
export const SUGGESTED_TARGETS = sql`(select * from (
  select id, reason from ${NAMED_TARGETS} as named where (resource = 'tenancies') = (bank_lines.amount > 0)
  union all
  select refund.id, reason from ${NAMED_TARGETS} as named, bills as refund
  where bank_lines.amount < 0 and refund.tenancy_id = any(${sameAccountAs(sql`named.id`)})
    and refund.category = 'refund' and refund.voided_on is null
    and (refund.is_open or exists (select from ${unlinkedEntriesOn(sql`refund.id`, sql`bank_lines.date`)}))
  ) as payable where not exists (
    select from payment_batch_bills as batched join payment_batches as batch on batch.id = batch_id
    where bill_id = payable.id and batched.is_open and batch.status = 'approved'))`;

const ENTRY_JSON = sql`json_build_object('resource', entry.resource, 'id', entry.id,
  'reference', entry.reference, 'date', entry.date, 'amount', entry.share,
  'total', entry.amount)`;

/** The bank charge that would explain the difference between the line and this amount. */
const chargeOn = (amount: string) =>
  sql`sign(bank_lines.amount) * (${sql.ref(amount)} - bank_lines.unmatched)`;

/** The entries on a `suggestion` that best explain the line: exactly, with a charge, or in part. */
const BEST_LINK = sql`
  select entries, case when is_charged then charge else 0 end as bank_charge,
    days <= ${sql.lit(LIKELY_LINK_DAYS)} and not was_undone as is_likely
  from (
    select json_agg(${ENTRY_JSON} order by share, date) as entries, sum(share) as total, count(*),
      max(days) as days, bool_or(bank_lines.released ? id::text) as was_undone
    from (
      select *, unlinked as share, abs(entry.date - bank_lines.date) as days,
        row_number() over (order by abs(entry.date - bank_lines.date), reference)::int - 1 as bit
      from ${unlinkedEntriesOn(sql`suggestion.id`, sql`bank_lines.date`)}
        and not exists (select from bank_matches where record_id = entry.id and line_id = bank_lines.id)
    ) as entry, generate_series(1, ${sql.lit(2 ** MAX_COMBINED - 1)}) as combination
    where bit < ${sql.lit(MAX_COMBINED)} and combination >> bit & 1 = 1
    group by combination
  ) as combined,
  lateral (select ${chargeOn('total')} as charge) as difference,
  lateral (
    select charge between 0 and least(${sql.lit(MAX_BANK_CHARGE)}, 0.03 * total) as is_charged
  ) as fit
  where is_charged or count = 1
  order by is_charged and days <= ${sql.lit(LIKELY_LINK_DAYS)} desc, charge = 0 desc, is_charged desc,
    was_undone, days, count
  limit 1`;

const HAS_REFERENCE = sql`bank_lines.leads @> '[{"reason": "reference"}]'`;

/** Whether the line names the tenant or the payee of `entry`. A reference overrides names. */
const NAMES_ENTRY_PARTY = sql`(
  exists (
    select from ${NAMED_TARGETS} as named
    where (named.reason = 'reference' or not ${HAS_REFERENCE})
      and coalesce((select tenancy_id from bills where id = entry.target_id and category = 'refund'),
        entry.target_id) = any(${sameAccountAs(sql`named.id`)}))
  or not ${HAS_REFERENCE}
    and exists (select from bank_matches where record_id = entry.id and payer = bank_lines.payer))`;

/** How far a line that mentions a return may differ from the returned amount. */
const MAX_RETURN_FEE = sql`(case when bank_lines.mentions_return then ${sql.lit(MAX_BANK_CHARGE)} else 0 end)`;

const isNearLine = (amount: RawBuilder<unknown>) =>
  sql`${amount} between bank_lines.unmatched - ${MAX_RETURN_FEE} and bank_lines.unmatched + ${MAX_RETURN_FEE}`;

/** Single entries that the line may return. An entry that is matched with a later line is excluded. */
const RETURNS_OF_ENTRY = sql`
  select target_id, date, reference, json_build_array(${ENTRY_JSON}) as entries,
    ${chargeOn('entry.amount')} as charge, ${NAMES_ENTRY_PARTY} as is_named
  from (select *, amount as share from ${BOOK_ENTRIES} as entry) as entry
  where entry.sign = -sign(bank_lines.amount)::int and not is_returned
    and ${isNearLine(sql`entry.amount`)}
    and entry.date between bank_lines.date - ${sql.lit(REVIEW_WINDOW_DAYS)} and bank_lines.date + ${sql.lit(MATCH_WINDOW_DAYS)}
    and (payment_method <> 'Cash' or unlinked = 0)
    and not exists (
      select from bank_matches join bank_lines as original on original.id = line_id
      where record_id = entry.id and (bank_charge <> 0 or original.date > bank_lines.date))`;

/** Earlier lines that the line may return whole, where those were split or had a bank charge. */
const RETURNS_OF_LINE = sql`
  select whole.* from bank_lines as original, lateral (select abs(original.amount) as size) as sized, lateral (
    select (array_agg(target_id order by reference))[1], original.date, min(reference),
      json_agg(${ENTRY_JSON} order by reference), ${chargeOn('size')}, bool_or(${NAMES_ENTRY_PARTY})
    from bank_matches as match
    join (select *, amount as share from ${BOOK_ENTRIES} as entry) as entry on entry.id = match.record_id
    where match.line_id = original.id
    having bool_and(match.covered = entry.amount and not is_returned)
  ) as whole
  where sign(original.amount) = -sign(bank_lines.amount) and ${isNearLine(sql`abs(original.amount)`)}
    and original.date between bank_lines.date - ${sql.lit(REVIEW_WINDOW_DAYS)} and bank_lines.date
    and original.unmatched = 0 and original.is_compound`;

/**
 * The entries that the line may return. The amounts must agree, and the line must name the tenant or
 * payee, or mention a return. If the line does both, the amounts may differ by a bank charge.
 */
export const RETURNS = sql`(
  select * from (${RETURNS_OF_ENTRY} union all ${RETURNS_OF_LINE}) as returned
  where charge >= 0
    and (is_named or bank_lines.mentions_return and charge = 0 and not ${HAS_REFERENCE}))`;

const reasonRank = sql`array_position(${[...SUGGESTION_REASONS]}::text[], reason)`;

/** The ways to match the line, by `priority`: a likely return, a likely link, a new entry, the rest. */
const OPTIONS = sql`
  select suggestion.id, suggestion.reason, option.*
  from (select distinct on (id) * from ${SUGGESTED_TARGETS} as suggestion order by id, ${reasonRank}) as suggestion, lateral (
    with link as (${BEST_LINK})
    select 'link' as action, entries, bank_charge, case when is_likely then 1 else 3 end as priority
    from link
    union all
    select 'record', '[]', 0, 2 where not exists (
      select from link, bills where bills.id = suggestion.id and not is_open)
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

/** Whether the line is open money in that is suggested for the account of one of these tenancies. */
export const suggestedFor = (tenancyIds: unknown[]) => sql`${IS_OPEN} and amount > 0 and exists (
  select from ${SUGGESTED_TARGETS} as suggestion where ${sameAccountAs(sql`suggestion.id`)} && ${tenancyIds}::uuid[])`;

export const suggestions = sql<Suggestion[]>`case when ${IS_OPEN} then (
  select coalesce(jsonb_agg(to_jsonb(suggested) - 'priority' - 'last_day'
    order by priority, ${reasonRank}, last_day desc nulls last, account_owed desc, id), '[]')
  from (
    select grouped.*, resource, display_id as reference, name, place, owed, account_owed,
      (select date from bills where bills.id = grouped.id) as bill_date
    from (
      select id, reason, min(priority) as priority, max(entries -> 0 ->> 'date') as last_day,
        json_agg(json_build_object('action', action, 'entries', entries, 'bank_charge', bank_charge)
          order by priority, bank_charge, entries -> 0 ->> 'date' desc) as options
      from (${OPTIONS}) as option group by id, reason
    ) as grouped, ${targetOf('grouped.id')}
    where not is_void
  ) as suggested
) else '[]' end`;
