import { dayInSingapore, formatDay } from '#common/calendar';
import { groupBy } from '#common/group-by';
import type { Db } from '#platform/storage';
import { bookedTenancies } from '#modules/leasing';
import { nameIn } from '../people/identity.js';
import { detailsIn } from '../people/person-cells.js';
import { caselessKey, textIn, type Entry, type RowMessage } from '../rows/entry.js';
import { hasTenant } from './arrange.js';
import { findUnits } from './property-codes.js';
import { unitOf } from './summary.js';
import { plain } from './unit-names.js';

/* Rows that pass every rule, but would probably bill or hold something twice. */

/** A deposit up to this is more likely a number of months. */
const MOST_MONTHS = 12;

function storedTenancies(db: Db) {
  return bookedTenancies(db)
    .innerJoin('rooms', 'rooms.id', 'tenancies.room_id')
    .innerJoin('properties', 'properties.id', 'tenancies.property_id')
    .innerJoin('tenancy_tenants as link', 'link.tenancy_id', 'tenancies.id')
    .innerJoin('contacts', 'contacts.id', 'link.tenant_id')
    .where('link.main_tenant', '=', true)
    .select(['tenancies.display_id', 'tenancies.property_id', 'tenancies.security_deposit'])
    .select(['tenancies.start_date', 'tenancies.end_date', 'room_number', 'property_name'])
    .select('contacts.label as tenant')
    .execute();
}

/** A postal code is one building, so with a floor and a unit it is one home. */
function addressOf(place: Partial<Record<string, unknown>>): string | undefined {
  const building = plain(place.property_postal_code) || plain(place.property_street_address);
  const unit = [place.property_floor_number, place.property_unit_number].map(plain);
  return building && unit[1] ? [building, ...unit].join('|') : undefined;
}

async function markRenamedUnits(db: Db, newUnits: Entry[]): Promise<void> {
  const stored = await db
    .selectFrom('properties')
    .select(['display_id', 'property_name', 'property_postal_code', 'property_street_address'])
    .select(['property_floor_number', 'property_unit_number'])
    .where('system_deleted_at', 'is', null)
    .execute();
  const known = new Map(
    stored.map((one) => [addressOf(one), `${one.display_id}, "${one.property_name}",`]),
  );

  for (const entry of newUnits) {
    const address = addressOf(entry.values);
    const other = address && known.get(address);
    if (other)
      entry.errors.property_name ??= `${other} has the same address and unit. Write one name for both`;
    else known.set(address, `Row ${unitOf(entry)}`);
  }
}

const tenantOf = (entry: Entry) => plain(nameIn(detailsIn(entry, 'tenant')));

function doubtAboutDeposit({ values, defaults }: Entry): string | undefined {
  const { tenant_security_deposit: deposit, tenant_end_date: end } = values;
  if (typeof deposit !== 'number' || deposit === 0) return undefined;
  if (deposit <= MOST_MONTHS)
    return `Is this in dollars? For months of rent, write "${deposit} months"`;

  const hasEnded =
    typeof end === 'string' &&
    end < dayInSingapore() &&
    end < String(defaults?.tenant_bill_from ?? '');
  return hasEnded
    ? `The tenancy ended on ${formatDay(end)}. If the tenant is still there, correct the end date. If not, clear the deposit or leave the row out`
    : undefined;
}

const RENEWAL_ADVICE =
  'Leave out the row that is not current, and use Renew on the tenancy for its next term';

/** Adds errors to the entries, and returns warnings. */
export async function reviewRentRoll(db: Db, entries: Entry[]): Promise<RowMessage[]> {
  const properties = await findUnits(db, entries);
  const firstRows = [...groupBy(entries, unitOf).values()].flatMap((rows) => rows.slice(0, 1));
  await markRenamedUnits(
    db,
    firstRows.filter((entry) => !properties.get(unitOf(entry))),
  );

  const placeOf = (entry: Entry) =>
    caselessKey(properties.get(unitOf(entry))?.id ?? unitOf(entry), textIn(entry, 'room_number'));
  const inSheet = groupBy(entries, placeOf);
  const stored = await storedTenancies(db);
  const byPlace = groupBy(stored, (one) => caselessKey(one.property_id, one.room_number));
  const elsewhere = new Map(
    [...byPlace]
      .flatMap(([place, tenancies]) => (inSheet.has(place) ? [] : tenancies))
      .map((one) => [caselessKey(plain(one.tenant), one.start_date), one]),
  );
  const warnings: RowMessage[] = [];

  for (const [place, rows] of inSheet) {
    const inRoom = byPlace.get(place) ?? [];
    const running = inRoom.find(({ end_date }) => !end_date || end_date >= dayInSingapore());
    if (running && rows[0] && !rows.some(hasTenant)) {
      const message = `the room is vacant here, but let in ${running.display_id}, which is still billed. End it on its own page`;
      warnings.push({ row: rows[0].row, key: '', message });
    }

    const deposits = new Map(
      inRoom
        .filter((one) => one.security_deposit)
        .map((one) => [plain(one.tenant), one.display_id]),
    );
    for (const entry of rows.filter(hasTenant)) {
      const [tenant, start] = [tenantOf(entry), textIn(entry, 'tenant_start_date')];
      if (inRoom.some(({ start_date }) => start_date === start)) continue;

      const same = elsewhere.get(caselessKey(tenant, start));
      if (same) {
        entry.errors.room_number ??= `${same.tenant} has ${same.display_id} from the same day, in "${same.room_number}" of "${same.property_name}". If this is that tenancy, write those names. If it is another, add it by hand`;
      }
      if (!entry.values.tenant_security_deposit) continue;

      const earlier = deposits.get(tenant);
      const doubt = earlier
        ? `The tenant has a deposit for this room in ${earlier} too. ${RENEWAL_ADVICE}`
        : doubtAboutDeposit(entry);
      if (doubt) entry.errors.tenant_security_deposit ??= doubt;
      deposits.set(tenant, `row ${entry.row}`);
    }
  }
  return warnings;
}
