import { groupBy } from '#common/group-by';
import { isAnniversary, periodStartDay } from '#common/rent-periods';
import type { UnitOfWork } from '#platform/eventing';
import { idsOf, PickFields } from '#platform/records';
import { anyOf, type Db, type Tables } from '#platform/storage';
import { EnterOpeningBalance, enterOpeningBalance } from '#modules/billing';
import { LetRoom, letRoom, roomRecord, TenancyFields, tenancyRecord } from '#modules/leasing';
import { propertyRecord } from '#modules/portfolio';
import { comparePeople } from '../people/comparison.js';
import { ContactResolver } from '../people/contact-resolver.js';
import { compareDates, relationshipDatesIn } from '../people/relationship-dates.js';
import { caselessKey, markDuplicates, textIn } from '../rows/entry.js';
import { findTenancies, openingBalancesOf, reportMissingPlace } from '../rows/lookups.js';
import { rentChangesCell, rentChangesIn } from '../rows/rent-changes.js';
import { PLACEHOLDER_ID, type RowCheck } from '../rows/row-check.js';
import type { Importer } from './importer.js';

type TenancyRow = Tables['tenancies'];

const RoomAndTenants = PickFields(LetRoom, ['room_id', 'tenants']);

const KEY_COLUMNS = ['property_code', 'room_number', 'start_date'];

/** A row may spell out what a tenancy leaves to its default. */
const billingTermsOf = (tenancy: TenancyRow) => ({
  rolling: tenancy.rolling ?? false,
  billing_cycle: tenancy.billing_cycle ?? 'calendar',
  period_start_day: isAnniversary(tenancy) ? periodStartDay(tenancy) : null,
  rent_changes: rentChangesCell(tenancy),
});

/** Returns a function that compares a row with a tenancy, its tenants and its opening balance. */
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
    const recordName = `tenancy ${tenancy.display_id}`;
    const opening_balance = openingOf.get(tenancy.id) ?? 0;
    check.compare({ ...tenancy, ...billingTermsOf(tenancy), opening_balance }, recordName);
    comparePeople(check, 'tenant', tenantsOf.get(tenancy.id) ?? [], recordName);
    compareDates(check, tenantsOf.get(tenancy.id) ?? [], recordName);
  };
}

function parseOpeningBalance(check: RowCheck) {
  const amount = check.values.opening_balance;
  return amount ? check.parse(EnterOpeningBalance, { amount }, () => 'opening_balance') : undefined;
}

/** A row with no end date and no rent holds the room, unless it is rolling or its rent changes. */
function parseTenancy(work: UnitOfWork, check: RowCheck, roomAndTenants: object) {
  const { rolling, rent_changes } = check.values;
  const isHeld =
    !rolling && !rent_changes && check.isLeftEmpty('end_date') && check.isLeftEmpty('monthly_rent');
  if (!isHeld) return check.parse(LetRoom, { ...check.input, ...roomAndTenants });

  work.warn('With no end date and no rent, the room is only held, and nothing is billed');
  const fields = check.parse(TenancyFields, check.values);
  const references = check.parse(RoomAndTenants, roomAndTenants);
  return fields && references && { ...fields, ...references };
}

export const tenancyImporter: Importer = {
  rowEvent: 'TenancyOpened',
  rowWeight: 16,
  markDuplicates: (entries) => markDuplicates(entries, KEY_COLUMNS, 'tenancy'),
  scopeOf: (entry) => caselessKey(textIn(entry, 'property_code')),
  columnForField: { tenant_id: 'co_tenant_emails', tenants: 'co_tenant_emails' },

  async prepare(work, entries, newPeople) {
    const { places, tenancyOf } = await findTenancies(work, entries, 'start_date');
    const existing = entries.flatMap((entry) => tenancyOf(entry) ?? []);
    const compare = await comparerFor(work.db, existing);
    const newEntries = entries.filter((entry) => !tenancyOf(entry));
    const tenants = await ContactResolver.of(work, 'tenant', newEntries, newPeople);
    await work.findAll(propertyRecord, idsOf(places.properties));
    await work.findAll(roomRecord, idsOf(places.rooms));

    return async (check) => {
      const tenancy = tenancyOf(check);
      if (tenancy) {
        compare(check, tenancy);
        return undefined;
      }

      const { property, room } = places.of(check);
      const roomId = check.entry.parentId ?? room?.id;
      if (!roomId) reportMissingPlace(check, property);

      const main = await tenants.main(check);
      if (!main) check.addError('tenant_email', "The tenant's email or name is required");
      const tenantIds = [main ?? PLACEHOLDER_ID, ...(await tenants.others(check))];
      const dates = relationshipDatesIn(check);

      const command = parseTenancy(work, check, {
        room_id: roomId ?? PLACEHOLDER_ID,
        tenants: tenantIds.map((tenant_id, index) => ({ tenant_id, ...dates[index] })),
      });
      const opening = parseOpeningBalance(check);
      const rent_changes = rentChangesIn(check);
      if (!command || !check.isValid) return undefined;

      const id = await letRoom(work, command);
      if (rent_changes.length > 0) {
        work.record(tenancyRecord, id, [{ type: 'TenancyRentChanged', data: { rent_changes } }]);
      }
      if (opening) {
        await enterOpeningBalance(work, await work.load(tenancyRecord, { id }), opening.amount);
      }
      return id;
    };
  },
};
