import { anyOf, Only, type Db, type Tables, type Work } from '../../../platform/index.js';
import { EnterOpeningBalance, enterOpeningBalance } from '../../billing/index.js';
import { LetRoom, letRoom, roomRecord, TenancyFields, tenancyRecord } from '../../leasing/index.js';
import { propertyRecord } from '../../portfolio/index.js';
import { groupBy } from '../group-by.js';
import { Cast } from '../people/cast.js';
import { comparePeople } from '../people/comparison.js';
import { compareDates, relationshipDatesIn } from '../people/relationship-dates.js';
import { identityOf, markRepeats, textIn, type Cells, type Entry } from '../rows/entry.js';
import { NOT_FOUND, type RowCheck } from '../rows/row-check.js';
import type { Importer } from './importer.js';
import { findPlaces, idsOf, openingBalancesOf, refuseProperty } from './lookups.js';

type TenancyRow = Tables['tenancies'];

const Parties = Only(LetRoom, ['room_id', 'tenants']);

const IDENTITY = ['property_code', 'room_number', 'start_date'];

/** Gives a way to compare a row with any of these tenancies, its tenants and its opening balance. */
async function comparerFor(db: Db, tenancies: TenancyRow[]) {
  const tenants = await db
    .selectFrom('tenancy_tenants as link')
    .innerJoin('contacts', 'contacts.id', 'link.tenant_id')
    .selectAll('contacts')
    .select(['link.tenancy_id', 'relationship_start_date', 'relationship_end_date'])
    .where('link.tenancy_id', '=', anyOf(idsOf(tenancies)))
    .where('link.deleted_with', 'is', null)
    .orderBy('main_tenant', 'desc')
    .execute();

  const tenantsOf = groupBy(tenants, (tenant) => tenant.tenancy_id);
  const openingOf = await openingBalancesOf(db, tenancies);

  return (check: RowCheck, tenancy: TenancyRow) => {
    const holder = `tenancy ${tenancy.display_id}`;
    check.compare({ ...tenancy, opening_balance: openingOf.get(tenancy.id) ?? 0 }, holder);
    comparePeople(check, 'tenant', tenantsOf.get(tenancy.id) ?? [], holder);
    compareDates(check, tenantsOf.get(tenancy.id) ?? [], holder);
  };
}

async function findTenancies(work: Work, entries: Entry[]) {
  const places = await findPlaces(work, entries);
  const inRooms = await work.db
    .selectFrom('tenancies')
    .selectAll()
    .where('room_id', '=', anyOf(idsOf(places.rooms)))
    .where('system_deleted_at', 'is', null)
    .where('cancelled_on', 'is', null)
    .execute();

  const byStart = new Map(inRooms.map((one) => [identityOf(one.room_id, one.start_date), one]));
  const tenancyOf = (cells: Cells) =>
    byStart.get(identityOf(places.of(cells).room?.id, textIn(cells, 'start_date')));
  return { places, tenancyOf };
}

function refuseRoom(check: RowCheck, code: string): void {
  const number = textIn(check, 'room_number');
  check.refuse(
    'room_number',
    number ? `${code} has no room "${number}"` : 'Room number is required',
  );
}

function openingBalanceIn(check: RowCheck) {
  const amount = check.values.opening_balance;
  return amount ? check.parse(EnterOpeningBalance, { amount }, () => 'opening_balance') : undefined;
}

/** A row with neither an end date nor a rent is a room that is held, as an export lists one. */
function lettingIn(work: Work, check: RowCheck, parties: object) {
  const isHeld = check.isLeftEmpty('end_date') && check.isLeftEmpty('monthly_rent');
  if (!isHeld) return check.parse(LetRoom, { ...check.values, ...parties });

  work.warn('With no end date and no rent, the room is only held, and nothing is billed');
  const fields = check.parse(TenancyFields, check.values);
  const between = check.parse(Parties, parties);
  return fields && between && { ...fields, ...between };
}

export const tenancyImporter: Importer = {
  rowWeight: 16,
  markRepeats: (entries) => markRepeats(entries, IDENTITY, 'tenancy'),
  scopeOf: (entry) => identityOf(textIn(entry, 'property_code')),
  blame: { tenant_id: 'co_tenant_emails', tenants: 'co_tenant_emails' },

  async prepare(work, entries, newcomers) {
    const { places, tenancyOf } = await findTenancies(work, entries);
    const compare = await comparerFor(
      work.db,
      entries.flatMap((entry) => tenancyOf(entry) ?? []),
    );
    const fresh = entries.filter((entry) => !tenancyOf(entry));
    const tenants = await Cast.of(work, 'tenant', fresh, newcomers);
    await work.findAll(propertyRecord, idsOf(places.properties));
    await work.findAll(roomRecord, idsOf(places.rooms));

    return async (check) => {
      const tenancy = tenancyOf(check);
      if (tenancy) {
        compare(check, tenancy);
        return undefined;
      }

      const { property, room } = places.of(check);
      if (!property) refuseProperty(check);
      else if (!room) refuseRoom(check, property.property_code);

      const main = await tenants.main(check);
      if (!main) check.refuse('tenant_email', "The tenant's email or name is required");
      const tenantIds = [main ?? NOT_FOUND, ...(await tenants.others(check))];
      const dates = relationshipDatesIn(check);

      const command = lettingIn(work, check, {
        room_id: room?.id ?? NOT_FOUND,
        tenants: tenantIds.map((tenant_id, index) => ({ tenant_id, ...dates[index] })),
      });
      const opening = openingBalanceIn(check);
      if (!command || !check.isSound) return undefined;

      const id = await letRoom(work, command);
      if (opening) {
        await enterOpeningBalance(work, await work.load(tenancyRecord, { id }), opening.amount);
      }
      return id;
    };
  },
};
