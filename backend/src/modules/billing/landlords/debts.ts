import { ApiProperty } from '@nestjs/swagger';
import { sql } from 'kysely';
import { LANDLORD_DEBT_KINDS } from '#common/billing';
import type { Day } from '#common/calendar';
import {
  byColumn,
  choiceFilter,
  DayProperty,
  idFilter,
  ListRoute,
  OptionalId,
  RecordLink,
  selectLink,
  type Listing,
} from '#platform/api';
import { Access } from '#platform/auth';
import { ResourceRoutes } from '#platform/define';
import { journalSum, payableOn } from '#modules/journal';
import { propertyMatches, PropertySummary } from '#modules/portfolio';
import { SHARE_WAITING } from '../payables/set-offs.js';
import { contactMatches } from '../shared/payee.js';
import { Dollars } from '../shared/views.js';

/** What has not come back yet of the deposit on a row of `hand_backs`. */
export const DEPOSIT_OUTSTANDING = journalSum(
  sql`debt_id = hand_backs.id and account = 'due_from_landlords'`,
);

/**
 * A row for each thing that a landlord owes, with the amount `owed` in dollars. Its `id` is that of the
 * hand-back or the bill, and is what a landlord receipt takes as `debt_id`.
 */
export const LANDLORD_DEBTS = sql`(
  select * from (
    select id, resource, display_id, label, 'deposit' as kind, property_id, lease_id, landlord_id, date,
      ${DEPOSIT_OUTSTANDING} as owed
    from hand_backs where voided_on is null
    union all
    select id, resource, display_id, label, 'overpayment', property_id, lease_id, payee_id, date,
      -(${payableOn('bills.id')})
    from bills where lease_id is not null and credited > 0
    union all
    select id, resource, display_id, label, 'repair_share', property_id, landlord_lease_id, landlord_id,
      date, ${SHARE_WAITING}
    from bills where landlord_share > 0
  ) as debts where owed > 0)`;

/** What every record of money with a landlord shows. */
export class LandlordView {
  @ApiProperty({ format: 'uuid' }) lease_id!: string;
  @ApiProperty() lease!: RecordLink;
  @OptionalId() landlord_id!: string | null;
  @ApiProperty({ type: RecordLink, nullable: true }) landlord!: RecordLink | null;
}

export function landlordSelections(table: 'hand_backs' | 'landlord_receipts') {
  return [
    'lease_id',
    'landlord_id',
    selectLink('property_leases', `${table}.lease_id`).as('lease'),
    selectLink<RecordLink | null>('contacts', `${table}.landlord_id`).as('landlord'),
  ] as const;
}

export const LANDLORD_FILTERS = {
  lease_id: idFilter('lease_id'),
  landlord_id: idFilter('landlord_id'),
};

class LandlordDebtView extends LandlordView {
  @ApiProperty({ format: 'uuid', description: "The hand-back's or the bill's" }) id!: string;
  @ApiProperty({ example: 'hand-backs' }) resource!: string;
  @ApiProperty({ example: 'HB-0001' }) reference!: string;
  @ApiProperty() description!: string;
  @ApiProperty({ enum: LANDLORD_DEBT_KINDS }) kind!: string;
  @DayProperty() date!: Day;
  @ApiProperty({ format: 'uuid' }) property_id!: string;
  @ApiProperty() property!: PropertySummary;
  @Dollars() owed!: number;
}

const debtsListing: Listing<LandlordDebtView> = {
  name: 'landlord-debts',
  from: sql`${LANDLORD_DEBTS} as debts`,
  where: sql`true`,
  isComputed: true,
  sorts: { date: byColumn('date'), owed: byColumn('owed') },
  defaultSort: ['date', 'ASC'],
  filters: {
    ...LANDLORD_FILTERS,
    property_id: idFilter('property_id'),
    kind: choiceFilter('kind', LANDLORD_DEBT_KINDS),
  },
  matches: (pattern) =>
    sql`(${propertyMatches(pattern)} or ${contactMatches('landlord_id', pattern)})`,

  async read(db, ids) {
    const { rows } = await sql<LandlordDebtView>`
      select id, resource, display_id as reference, label as description, kind, date, owed,
        property_id, ${PropertySummary.select('debts.property_id')} as property,
        lease_id, ${selectLink('property_leases', 'debts.lease_id')} as lease,
        landlord_id, ${selectLink('contacts', 'debts.landlord_id')} as landlord
      from ${LANDLORD_DEBTS} as debts where id = any(${ids})`.execute(db);
    return rows;
  },
};

@ResourceRoutes('landlord-debts')
export class LandlordDebtsController {
  @ListRoute(debtsListing, LandlordDebtView)
  @Access('read')
  list() {
    return debtsListing;
  }
}
