import { groupBy } from '#common/group-by';
import { fieldNames, idsOf } from '#platform/records';
import { anyOf, type Db, type Tables } from '#platform/storage';
import {
  addProperty,
  CreateProperty,
  PropertyLeaseFields,
  propertyLeaseRecord,
} from '#modules/portfolio';
import { comparePeople } from '../people/comparison.js';
import { ContactResolver } from '../people/contact-resolver.js';
import { markDuplicates } from '../rows/entry.js';
import { findProperties } from '../rows/lookups.js';
import { rentChangesCell, rentChangesIn } from '../rows/rent-changes.js';
import { PLACEHOLDER_ID, type RowCheck } from '../rows/row-check.js';
import type { Importer } from './importer.js';

type PropertyRow = Tables['properties'];

const NO_LEASE = Object.fromEntries(fieldNames(PropertyLeaseFields).map((name) => [name, null]));

/** Makes the comparison of a row with one of these properties, its lease and its people. */
async function comparerFor(db: Db, properties: PropertyRow[]) {
  const ids = anyOf(idsOf(properties));
  const leases = await db
    .selectFrom('property_leases')
    .selectAll()
    .where('property_id', '=', ids)
    .where('system_deleted_at', 'is', null)
    .orderBy('start_date')
    .execute();
  const landlords = await db
    .selectFrom('property_landlords as link')
    .innerJoin('contacts', 'contacts.id', 'link.landlord_id')
    .selectAll('contacts')
    .select('link.property_id')
    .where('link.property_id', '=', ids)
    .where('link.deleted_with', 'is', null)
    .orderBy('main_landlord', 'desc')
    .execute();
  const agents = await db
    .selectFrom('contacts')
    .selectAll()
    .where('id', '=', anyOf(properties.flatMap((one) => one.acquisition_agent_id ?? [])))
    .where('system_deleted_at', 'is', null)
    .execute();

  const leasesOf = groupBy(leases, (lease) => lease.property_id);
  const landlordsOf = groupBy(landlords, (landlord) => landlord.property_id);

  return (check: RowCheck, property: PropertyRow) => {
    const recordName = `property ${property.display_id}`;
    const own = leasesOf.get(property.id) ?? [];
    const lease = own.find((one) => one.start_date === check.values.start_date) ?? own.at(-1);
    const agent = agents.filter(({ id }) => id === property.acquisition_agent_id);

    check.compare({ ...property }, recordName);
    const terms = { ...NO_LEASE, ...lease, rent_changes: lease && rentChangesCell(lease) };
    check.compare(terms, lease ? `lease ${lease.display_id}` : recordName);
    comparePeople(check, 'landlord', landlordsOf.get(property.id) ?? [], recordName);
    comparePeople(check, 'agent', agent, recordName);
  };
}

export const propertyImporter: Importer = {
  rowEvent: 'PropertyCreated',
  rowWeight: 10,
  markDuplicates: (entries) => markDuplicates(entries, ['property_code'], 'property'),
  columnForField: { landlord_id: 'co_landlord_emails', landlords: 'co_landlord_emails' },

  async prepare(work, entries, newPeople) {
    const properties = await findProperties(work.db, entries);
    const compare = await comparerFor(work.db, properties.all);
    const newEntries = entries.filter((entry) => !properties.of(entry));
    const landlords = await ContactResolver.of(work, 'landlord', newEntries, newPeople);
    const agents = await ContactResolver.of(work, 'agent', newEntries, newPeople);

    return async (check) => {
      const property = properties.of(check);
      if (property) {
        compare(check, property);
        return undefined;
      }

      const main = await landlords.main(check);
      if (!main) check.addError('landlord_email', "The landlord's email or name is required");
      const landlordIds = [main ?? PLACEHOLDER_ID, ...(await landlords.others(check))];

      const command = check.parse(CreateProperty, {
        ...check.input,
        lease: check.input,
        landlords: landlordIds.map((landlord_id) => ({ landlord_id })),
        acquisition_agent_id: await agents.main(check),
      });
      const data = { rent_changes: rentChangesIn(check) };
      if (!command || !check.isValid) return undefined;

      const id = await addProperty(work, command);
      const lease = work
        .changedOf(propertyLeaseRecord)
        .find(({ state }) => state.property_id === id);
      if (lease && data.rent_changes.length > 0) {
        work.record(propertyLeaseRecord, lease.id, [{ type: 'PropertyLeaseRentChanged', data }]);
      }
      return id;
    };
  },
};
