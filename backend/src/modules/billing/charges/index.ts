import { HttpCode, Post } from '@nestjs/common';
import { ApiOkResponse, ApiProperty } from '@nestjs/swagger';
import { sql } from 'kysely';
import { CHARGE_FREQUENCIES, CHARGE_STATUSES } from '#common/billing';
import {
  Accepts,
  byColumn,
  byText,
  choiceFilter,
  flagFilter,
  idFilter,
  RecordView,
  Submitted,
  type Submission,
} from '#platform/api';
import {
  commandOf,
  defineResource,
  deletionActions,
  ResourceRoutes,
  type Feature,
} from '#platform/define';
import { CommandPreview, CommandPreviewer } from '#platform/eventing';
import { reportingViewOf, type DayInSql } from '#platform/records';
import { tenancyMatches, TenancySummary } from '#modules/leasing';
import { byPropertyName, PropertySummary } from '#modules/portfolio';
import { ChargeFields, chargeRecord } from '../records/charge.js';
import { Dollars, relatedOnAccount, TENANCY_FILTERS } from '../shared/views.js';
import {
  billChangedCharge,
  chargesFollowRenewals,
  discountsFollowVoids,
} from './change-handlers.js';
import { rechargeDeletionRule, validateCharge } from './rules.js';

class ChargeView extends RecordView(ChargeFields) {
  @ApiProperty({ example: 'CHG-0001' }) charge_number!: string;
  @ApiProperty() property!: PropertySummary;
  @ApiProperty() tenancy!: TenancySummary;
  @ApiProperty({ enum: CHARGE_STATUSES }) status!: string;
  @Dollars('What invoices have taken of it so far') billed!: number;
}

/** The tenancies that may bill a row of `charges`, as `link`: its own, and those that continue it. */
const BILLING_TENANCIES = sql`tenancies as own join tenancies as link using (payment_reference)
  where own.id = charges.tenancy_id and own.cancelled_on is null and link.number >= own.number
    and link.cancelled_on is null and link.system_deleted_at is null`;

const BILLED = sql<number>`(
  select round(coalesce(sum((instalment ->> 1)::numeric), 0) / 100, 2)
  from invoices, jsonb_array_elements(charges_covered) as instalment
  where invoices.tenancy_id = any(array(select link.id from ${BILLING_TENANCIES}))
    and starts_with(instalment ->> 0, charges.id::text))`;

const LAST_DAY = sql`least(charges.end_date, (
  select coalesce(max(coalesce(link.end_date, 'infinity')), '-infinity') from ${BILLING_TENANCIES}))`;

const status = (today: DayInSql) => sql<string>`case
  when frequency = 'once' then case
    when ${BILLED} = amount then 'billed'
    when bill_id is null and ${LAST_DAY} < start_date then 'lapsed' else 'to_bill' end
  when ${LAST_DAY} < greatest(start_date, ${today}) then 'ended'
  when start_date > ${today} then 'upcoming' else 'active' end`;

/** A tenancy's own charges, and those that it has taken over. */
const appliesTo = (ids: unknown[]) => sql`tenancy_id = any(array(
    select link.id from tenancies as asked join tenancies as link using (payment_reference)
    where asked.id = any(${ids})))
  and (tenancy_id = any(${ids}) or exists (
    select from ${BILLING_TENANCIES} and link.id = any(${ids}) and link.start_date <= case frequency
      when 'once' then charges.start_date else coalesce(charges.end_date, 'infinity') end))`;

const charges = defineResource(chargeRecord, {
  view: ChargeView,
  displayIdField: 'charge_number',
  select: (query, today) => query.select([status(today).as('status'), BILLED.as('billed')]),
  related: relatedOnAccount('charges'),
  sorts: {
    description: byText('description'),
    amount: byColumn('amount'),
    frequency: byColumn('frequency'),
    start_date: byColumn('start_date'),
    end_date: byColumn('end_date'),
    property_name: byPropertyName,
  },
  filters: {
    ...TENANCY_FILTERS,
    tenancy_id: { ...idFilter('tenancy_id'), where: appliesTo },
    frequency: choiceFilter('frequency', CHARGE_FREQUENCIES),
    is_discount: flagFilter(() => sql`(amount < 0)`),
    is_recharge: flagFilter(() => sql`(bill_id is not null)`),
    status: choiceFilter(status, CHARGE_STATUSES),
  },
  alsoMatches: (pattern) => [tenancyMatches(pattern)],

  validate: validateCharge,
  previewsCorrection: true,
  deletion: deletionActions(chargeRecord, { preview: true }),
  deletionRules: [rechargeDeletionRule],
  reporting: [reportingViewOf(chargeRecord, 'The extras and discounts that go on rent invoices')],
});

export const CreateCharge = commandOf(charges, 'create');

@ResourceRoutes('charges')
class ChargePreviewController {
  constructor(private readonly previewer: CommandPreviewer) {}

  @Post('preview')
  @HttpCode(200)
  @Accepts(CreateCharge)
  @ApiOkResponse({ type: CommandPreview, description: 'What creating it would say and post' })
  preview(@Submitted() { body, context }: Submission) {
    return this.previewer.preview(CreateCharge, body, context);
  }
}

export const chargeFeatures: Feature[] = [
  charges,
  {
    controllers: [ChargePreviewController],
    changeHandlers: [billChangedCharge, chargesFollowRenewals, discountsFollowVoids],
  },
];
