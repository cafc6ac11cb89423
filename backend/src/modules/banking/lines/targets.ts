import { ApiProperty } from '@nestjs/swagger';
import { sql } from 'kysely';
import { payableOn } from '#modules/journal';
import { accountBalance, mainTenantName, tenancyBalance } from '#modules/leasing';
import { COST_CENTRES } from '#modules/portfolio';

/** A record that a line is matched with or suggested for. */
export class Target {
  @ApiProperty({ example: 'tenancies' }) resource!: string;
  @ApiProperty({ format: 'uuid' }) id!: string;
  @ApiProperty({ example: 'T-0001' }) reference!: string;
  @ApiProperty({ type: String, nullable: true, description: 'The tenant, payee or landlord' })
  name!: string | null;
  @ApiProperty({ example: 'Marina Court, CMR01' }) place!: string;
}

const placeOf = (table: string) =>
  sql`(select label from ${COST_CENTRES} as centre where centre.id = ${sql.ref(`${table}.property_id`)})`;

/* Tenancies, bills, landlords' receipts and booking fees with the same columns, among them a `name` and a `place` to show. */

const TENANCIES = sql`(
  select resource, id, display_id, false as is_void, ${tenancyBalance()} as owed, ${accountBalance()} as account_owed,
    ${mainTenantName('tenancies.id')} as name,
    ${placeOf('tenancies')} || ', ' || (select room_number from rooms where rooms.id = room_id) as place
  from tenancies where system_deleted_at is null)`;

const BILLS = sql`(
  select resource, id, display_id, voided_on is not null as is_void, ${payableOn('bills.id')} as owed, ${payableOn('bills.id')} as account_owed,
    (select label from contacts where contacts.id = payee_id) as name,
    ${placeOf('bills')} || ', ' || label as place
  from bills)`;

const LANDLORD_RECEIPTS = sql`(
  select resource, id, display_id, false as is_void, 0 as owed, 0 as account_owed,
    (select label from contacts where contacts.id = landlord_id) as name,
    ${placeOf('landlord_receipts')} as place
  from landlord_receipts)`;

const BOOKING_FEES = sql`(
  select resource, id, display_id, false as is_void, 0 as owed, 0 as account_owed,
    (select label from enquiries where enquiries.id = enquiry_id) as name,
    ${placeOf('booking_fees')} as place
  from booking_fees)`;

/** A lateral join, as `target`, of the one whose id is in a column. */
export const targetOf = (idColumn: string) => sql`lateral (
  select * from ${TENANCIES} as tenancy where tenancy.id = ${sql.ref(idColumn)}
  union all select * from ${BILLS} as bill where bill.id = ${sql.ref(idColumn)}
  union all select * from ${LANDLORD_RECEIPTS} as receipt where receipt.id = ${sql.ref(idColumn)}
  union all select * from ${BOOKING_FEES} as fee where fee.id = ${sql.ref(idColumn)}
) as target`;
