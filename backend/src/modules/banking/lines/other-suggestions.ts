import { ApiProperty } from '@nestjs/swagger';
import { sql, type RawBuilder } from 'kysely';
import { OTHER_SUGGESTION_REASONS } from '#common/banking';
import { OptionalText } from '#platform/api';
import { LANDLORD_DEBTS } from '#modules/billing';
import { CHART } from '#modules/journal';
import { bankAccountOfLine } from '../accounts/lookup.js';
import { BOOK_ENTRIES, MATCH_WINDOW_DAYS, REVIEW_WINDOW_DAYS } from './book-entries.js';
import { IS_OPEN, LIKELY_LINK_DAYS } from './suggestions.js';
import { PAIRING_WINDOW_DAYS, unpairedTransfersFor } from './transfers.js';

/* SQL about one row of `bank_lines`: what it may be, other than a tenant's or a bill's money. */

export class OtherSuggestion {
  @ApiProperty({ enum: OTHER_SUGGESTION_REASONS }) reason!: string;
  @ApiProperty({ example: 'bank-rules', description: 'Of its source' }) resource!: string;
  @ApiProperty({ format: 'uuid' }) id!: string;
  @ApiProperty({ example: 'BR-0001' }) reference!: string;
  @ApiProperty({ description: 'The account, the batch, its payee, or the landlord' }) name!: string;
  @OptionalText('The property') place!: string | null;
  @ApiProperty({ type: String, format: 'date', nullable: true }) date!: string | null;
  @ApiProperty({ description: 'Of the transfer, the receipt or the debt' }) amount!: number;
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
    null as place, other.date, other.transfer_amount as amount,
    abs(other.date - bank_lines.date) <= ${sql.lit(PAIRING_WINDOW_DAYS)} as is_likely,
    'transfer' as action,
    jsonb_build_object('bank_account_id', ${bankAccountOfLine('other')}, 'line_id', other.id) as body
  from ${unpairedTransfersFor('bank_lines')}
    and other.transfer_amount = bank_lines.unmatched and bank_lines.transfer_amount is null
  order by abs(other.date - bank_lines.date), other.number limit 1`;

/** The rule with the most words wins, and then the newest. */
const RULE = sql`
  select 'rule', rule.resource, rule.id, rule.display_id, coalesce(chart.name, own.name),
    property.label, null::date, bank_lines.unmatched, true,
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

const matching = (part: RawBuilder<unknown>) =>
  sql`'match', jsonb_build_object('parts', jsonb_build_array(jsonb_build_object(${part})))`;

const isWithin = (days: number, date: RawBuilder<unknown>) =>
  sql`${date} between bank_lines.date - ${sql.lit(days)} and bank_lines.date + ${sql.lit(days)}`;

const NAMED_CONTACTS = sql`array(
  select id from jsonb_to_recordset(bank_lines.leads) as lead (resource text, id uuid)
  where resource = 'contacts')`;

const NAMES_CONTACT = sql`bank_lines.leads @> '[{"resource": "contacts"}]'`;

const QUOTES_BATCH = sql`batch.number =
  (select substring(lower(bank_lines.description) from '(?:^|[^a-z]|othr)pb[ -]*([0-9]{4,8})')::int)`;

const BATCH_DATE = sql`coalesce(batch.paid_on, batch.date)`;

/** What the line could match of a row of `payment_batch_bills`, as `batched`. Money in is a return. */
const LEFT_OF_BATCHED = sql`case when batch.status = 'approved' then batched.amount else coalesce((
  select case when bank_lines.amount < 0 then unlinked when not is_returned then entry.amount end
  from ${BOOK_ENTRIES} as entry where entry.id = batched.payment_id), 0) end`;

const BATCH_REASON = sql`case when bank_lines.amount > 0 then 'returned_batch' else batch.status || '_batch' end`;

const SUITS_BATCH = sql`(batch.status = 'paid' or batch.status = 'approved' and bank_lines.amount < 0)`;

/** A batch that the line quotes, or whose total it has at about its date. */
const WHOLE_BATCH = sql`
  select ${BATCH_REASON}, batch.resource, batch.id, batch.display_id, batch.display_id, null, ${BATCH_DATE},
    open.total, open.total = bank_lines.unmatched and bank_lines.amount < 0,
    ${matching(sql`'payment_batch_id', batch.id, 'is_return', bank_lines.amount > 0`)}
  from (
    select * from payment_batches as batch where ${SUITS_BATCH} and (${QUOTES_BATCH}
      or batch.total = bank_lines.unmatched and bank_lines.amount < 0 and ${isWithin(MATCH_WINDOW_DAYS, BATCH_DATE)})
  ) as batch, lateral (
    select sum(${LEFT_OF_BATCHED}) as total from payment_batch_bills as batched where batch_id = batch.id
  ) as open
  where open.total > 0`;

/** The transfer to a payee whom the line names. A single payment is left to the bill's own suggestion. */
const PAYEE_OF_BATCH = sql`
  select ${BATCH_REASON}, batch.resource, batch.id, batch.display_id,
    (select label from contacts where contacts.id = batched.payee_id), null, ${BATCH_DATE},
    bank_lines.unmatched,
    ${isWithin(LIKELY_LINK_DAYS, BATCH_DATE)} and (bank_lines.amount < 0 or bank_lines.mentions_return),
    ${matching(sql`'payment_batch_id', batch.id, 'payee_id', batched.payee_id, 'is_return', bank_lines.amount > 0`)}
  from bills join payment_batch_bills as batched on batched.bill_id = bills.id
  join payment_batches as batch on batch.id = batched.batch_id
  where ${NAMES_CONTACT} and bills.payee_id = any(${NAMED_CONTACTS})
    and ${SUITS_BATCH} and ${isWithin(REVIEW_WINDOW_DAYS, BATCH_DATE)}
  group by batch.id, batched.payee_id
  having sum(${LEFT_OF_BATCHED}) = bank_lines.unmatched and (count(*) > 1 or batch.status = 'approved')`;

const FROM_NAMED_LANDLORD = sql`bank_lines.amount > 0 and ${NAMES_CONTACT} and landlord_id = any(${NAMED_CONTACTS})`;

const LANDLORD_AND_PLACE = sql`(select label from contacts where contacts.id = landlord_id),
  (select label from properties where properties.id = property_id)`;

const LANDLORD_RECEIPT = sql`
  select 'landlord_receipt', receipt.resource, receipt.id, display_id, ${LANDLORD_AND_PLACE}, receipt.date,
    unlinked, unlinked = bank_lines.unmatched and ${isWithin(LIKELY_LINK_DAYS, sql`receipt.date`)},
    ${matching(sql`'landlord_receipt_id', receipt.id`)}
  from landlord_receipts as receipt,
    lateral (select unlinked from ${BOOK_ENTRIES} as entry where entry.id = receipt.id) as entry
  where ${FROM_NAMED_LANDLORD} and unlinked > 0 and ${isWithin(REVIEW_WINDOW_DAYS, sql`receipt.date`)}`;

const LANDLORD_DEBT = sql`
  select 'landlord_debt', debt.resource, debt.id, display_id, ${LANDLORD_AND_PLACE}, debt.date,
    owed, owed = bank_lines.unmatched, ${matching(sql`'landlord_debt_id', debt.id`)}
  from ${LANDLORD_DEBTS} as debt where ${FROM_NAMED_LANDLORD}`;

/** Its payer is no contact, so nothing else would lead to it. The amount alone never makes it likely. */
const BOOKING_FEE = sql`
  select 'booking_fee', fee.resource, fee.id, fee.display_id, enquiry.label,
    (select label from properties where properties.id = fee.property_id), fee.date, unlinked,
    enquiry.is_named and ${isWithin(LIKELY_LINK_DAYS, sql`fee.date`)},
    ${matching(sql`'booking_fee_id', fee.id`)}
  from booking_fees as fee, lateral (
    select label, bank_lines.words @> to_jsonb(regexp_split_to_array(lower(trim(label)), '[\\s,]+'))
      or bank_lines.leads @> jsonb_build_array(jsonb_build_object('id', fee.tenancy_id)) as is_named
    from enquiries where id = fee.enquiry_id
  ) as enquiry, lateral (select unlinked from ${BOOK_ENTRIES} as entry where entry.id = fee.id) as entry
  where bank_lines.amount > 0 and fee.amount = bank_lines.unmatched and unlinked = fee.amount
    and fee.payment_method <> 'Cash' and (enquiry.is_named or ${isWithin(MATCH_WINDOW_DAYS, sql`fee.date`)})`;

const SOURCES = [
  OTHER_SIDE,
  WHOLE_BATCH,
  PAYEE_OF_BATCH,
  LANDLORD_RECEIPT,
  LANDLORD_DEBT,
  BOOKING_FEE,
  RULE,
];

export const OTHER_SUGGESTIONS = sql`(${sql.join(
  SOURCES.map((source) => sql`(${source})`),
  sql` union all `,
)})`;

/** One is left out where another says the same more exactly: with the payee, or with the other side. */
export const otherSuggestions = sql<OtherSuggestion[]>`case when ${IS_OPEN} then (
  with suggested as ${OTHER_SUGGESTIONS}
  select coalesce(jsonb_agg(suggested order by is_likely desc,
    array_position(${[...OTHER_SUGGESTION_REASONS]}::text[], reason), reference), '[]')
  from suggested
  where not exists (
    select from suggested as exact
    where exact.is_likely and exact.body @> suggested.body and exact.body <> suggested.body)
) else '[]' end`;
