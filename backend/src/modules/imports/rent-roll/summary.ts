import { ApiProperty } from '@nestjs/swagger';
import { groupBy } from '#common/group-by';
import { sumOf, toCents, toDollars } from '#common/money';
import type { Month } from '#common/months';
import { MonthProperty } from '#platform/api';
import { Dollars } from '#modules/billing';
import type { Party } from '../columns/parties.js';
import { PeopleIndex } from '../people/identity.js';
import { identitiesIn } from '../people/person-cells.js';
import { caselessKey, textIn, type Entry } from '../rows/entry.js';
import { hasTenant, type Billing } from './arrange.js';

const Count = () => ApiProperty({ type: 'integer' });

/** What the whole sheet holds, new or not, to check against its own totals. */
export class RentRollSummary {
  @Count() landlords!: number;
  @Count() properties!: number;
  @Count() rooms!: number;
  @Count() vacant_rooms!: number;
  @Count() tenants!: number;
  @Count() tenancies!: number;
  @Dollars("The tenants' rents for a month") total_rent!: number;
  @Dollars("The tenants' deposits") total_deposits!: number;
  @Dollars('The part of those that is held already. The rest is billed') deposits_held!: number;
  @Dollars('Of the vacant rooms') asking_rent!: number;
  @Dollars('To landlords, for a month') landlord_rent!: number;
  @Dollars('With landlords') landlord_deposits!: number;
  @MonthProperty() bill_from!: Month;
}

function countPeople(entries: Entry[], party: Party): number {
  const seen = new PeopleIndex<true>();
  return entries
    .flatMap((entry) => identitiesIn(entry, party))
    .filter((identity) => {
      if (seen.find(identity)) return false;
      seen.add(identity, true);
      return true;
    }).length;
}

const total = (entries: Entry[], key: string) =>
  toDollars(
    sumOf(entries, ({ values, defaults }) => toCents(Number(values[key] ?? defaults?.[key] ?? 0))),
  );

export const unitOf = (entry: Entry) => String(entry.sourceRows?.unit);

export function summarise(entries: Entry[], billing: Billing): RentRollSummary {
  const units = [...new Map(entries.map((entry) => [unitOf(entry), entry])).values()];
  const withRoom = entries.filter(({ values }) => values.room_number);
  const rooms = [
    ...groupBy(withRoom, (one) => caselessKey(unitOf(one), textIn(one, 'room_number'))).values(),
  ];
  const vacant = rooms.filter((rows) => !rows.some(hasTenant)).flat();
  const tenancies = entries.filter(hasTenant);

  return {
    landlords: countPeople(units, 'landlord'),
    properties: units.length,
    rooms: rooms.length,
    vacant_rooms: vacant.length,
    tenants: countPeople(tenancies, 'tenant'),
    tenancies: tenancies.length,
    total_rent: total(tenancies, 'tenant_monthly_rent'),
    total_deposits: total(tenancies, 'tenant_security_deposit'),
    deposits_held: total(
      tenancies.filter(({ defaults }) => defaults?.tenant_deposit_paid_date),
      'tenant_security_deposit',
    ),
    asking_rent: total(vacant, 'asking_rent'),
    landlord_rent: total(units, 'landlord_monthly_rent'),
    landlord_deposits: total(units, 'landlord_security_deposit'),
    bill_from: billing.from,
  };
}
