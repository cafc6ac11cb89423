import { ApiProperty, IntersectionType, PickType } from '@nestjs/swagger';
import { sql, type ExpressionBuilder } from 'kysely';
import { jsonArrayFrom } from 'kysely/helpers/postgres';
import type { Day } from '#common/calendar';
import { RENEWAL_STATES, TENANCY_STATUSES } from '#common/options';
import {
  DayProperty,
  isShownWith,
  OptionalDay,
  OptionalId,
  OptionalText,
  RecordView,
} from '#platform/api';
import type { Tables } from '#platform/storage';
import { CONTACT_SUMMARY_COLUMNS, ContactView, LinkedContact } from '#modules/people';
import {
  CurrentRent,
  PropertySummary,
  RentChanges,
  rentInForce,
  type RentChangeView,
} from '#modules/portfolio';
import { RoomSummary } from '../records/room.js';
import { accountBalance, depositHeld, tenancyBalance } from './balances.js';
import { moneyIsPosted } from './deposit.js';
import { TenancyFields } from './fields.js';
import { renewalState, stayColumns, SUCCESSOR, tenancyStatus } from './status.js';

const IDENTITY_FIELDS = [
  'contact_id_type',
  'contact_id_number',
  'personal_street_address',
  'personal_floor_number',
  'personal_unit_number',
  'personal_postal_code',
] as const;

/** The part of a tenancy that is within one tenant's own dates. */
export class StayView {
  @ApiProperty({
    enum: TENANCY_STATUSES,
    description: "By the tenant's own dates. Cancelled also where they miss the tenancy",
  })
  stay_status!: string;

  @DayProperty("The tenant's first day in this tenancy") stay_start_date!: Day;
  @OptionalDay('Their last day') stay_end_date!: Day | null;
}

class Occupant extends IntersectionType(
  LinkedContact,
  StayView,
  PickType(ContactView, IDENTITY_FIELDS),
) {
  @ApiProperty({ format: 'uuid' }) tenant_id!: string;
  @ApiProperty() main_tenant!: boolean;
}

export class TenancyView extends RecordView(TenancyFields) {
  @ApiProperty({ example: 'T-0001' }) tenancy_id!: string;
  @ApiProperty({ description: 'The same as tenancy_id' }) lease_id!: string;
  @ApiProperty({ enum: TENANCY_STATUSES }) status!: string;
  @ApiProperty({ format: 'uuid' }) room_id!: string;
  @ApiProperty() room!: RoomSummary;
  @ApiProperty({ format: 'uuid' }) property_id!: string;
  @ApiProperty() property!: PropertySummary;
  @ApiProperty({ type: [Occupant] }) tenants!: Occupant[];

  @ApiProperty({ example: 'RL00012N' }) payment_reference!: string;
  @ApiProperty({ description: 'Owed, in SGD. Negative when in credit' }) balance!: number;
  @ApiProperty({ description: 'What has been paid of the deposit' }) deposit_held!: number;

  @ApiProperty({ description: 'The balance together with its renewals and changes of room' })
  account_balance!: number;

  @ApiProperty({ description: 'The deposit and refund fields follow from the books' })
  money_posted!: boolean;

  @CurrentRent(true) current_rent!: number | null;
  @RentChanges() rent_changes!: RentChangeView[];

  @ApiProperty({ enum: RENEWAL_STATES, nullable: true, description: 'Null without an end date' })
  renewal_state!: string | null;

  @ApiProperty({ type: Number, nullable: true, description: 'For a renewal, in SGD' })
  offered_rent!: number | null;

  @OptionalDay() move_out_date!: Day | null;
  @OptionalDay() cancelled_on!: Day | null;
  @OptionalText() cancellation_reason!: string | null;

  @OptionalId('The one before') renews_id!: string | null;
  @OptionalId('The one after') renewed_as_id!: string | null;
}

const tenantsOf = (tenancy: ExpressionBuilder<Tables, 'tenancies'>, today: Day) =>
  tenancy
    .selectFrom('tenancy_tenants as link')
    .innerJoin('contacts', 'contacts.id', 'link.tenant_id')
    .select(['tenant_id', 'main_tenant', 'relationship_start_date', 'relationship_end_date'])
    .select([...CONTACT_SUMMARY_COLUMNS, ...IDENTITY_FIELDS, ...stayColumns(today)])
    .whereRef('link.tenancy_id', '=', 'tenancies.id')
    .where(isShownWith('tenancies', 'link'))
    .orderBy('rank');

const successorId = sql<string | null>`(select id from ${SUCCESSOR})`;

/** The columns that `TenancyView` adds to a tenancy's fields. */
export const tenancyColumns = (tenancy: ExpressionBuilder<Tables, 'tenancies'>, today: Day) =>
  [
    'display_id as lease_id',
    'payment_reference',
    'move_out_date',
    'renews_id',
    'cancelled_on',
    'cancellation_reason',
    'rent_changes',
    'offered_rent',
    sql<number | null>`${rentInForce(today)}`.as('current_rent'),
    renewalState().as('renewal_state'),
    tenancyBalance().as('balance'),
    accountBalance().as('account_balance'),
    depositHeld(today).as('deposit_held'),
    moneyIsPosted.as('money_posted'),
    successorId.as('renewed_as_id'),
    tenancyStatus(today).as('status'),
    jsonArrayFrom(tenantsOf(tenancy, today)).as('tenants'),
  ] as const;
