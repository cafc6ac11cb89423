import { anyOf, fieldNames, type Db, type Tables } from '../../../platform/index.js';
import { addProperty, CreateProperty, PropertyLeaseFields } from '../../portfolio/index.js';
import { groupBy } from '../group-by.js';
import { Cast } from '../people/cast.js';
import { comparePeople } from '../people/comparison.js';
import { markRepeats } from '../rows/entry.js';
import { NOT_FOUND, type RowCheck } from '../rows/row-check.js';
import type { Importer } from './importer.js';
import { findProperties, idsOf } from './lookups.js';

type PropertyRow = Tables['properties'];

const NO_LEASE = Object.fromEntries(fieldNames(PropertyLeaseFields).map((name) => [name, null]));

/** Gives a way to compare a row with any of these properties, its lease and its people. */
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
    const holder = `property ${property.display_id}`;
    const own = leasesOf.get(property.id) ?? [];
    const lease = own.find((one) => one.start_date === check.values.start_date) ?? own.at(-1);
    const agent = agents.filter(({ id }) => id === property.acquisition_agent_id);

    check.compare({ ...property }, holder);
    check.compare({ ...NO_LEASE, ...lease }, lease ? `lease ${lease.display_id}` : holder);
    comparePeople(check, 'landlord', landlordsOf.get(property.id) ?? [], holder);
    comparePeople(check, 'agent', agent, holder);
  };
}

export const propertyImporter: Importer = {
  rowWeight: 10,
  markRepeats: (entries) => markRepeats(entries, ['property_code'], 'property'),
  blame: { landlord_id: 'co_landlord_emails', landlords: 'co_landlord_emails' },

  async prepare(work, entries, newcomers) {
    const properties = await findProperties(work.db, entries);
    const compare = await comparerFor(work.db, properties.all);
    const fresh = entries.filter((entry) => !properties.of(entry));
    const landlords = await Cast.of(work, 'landlord', fresh, newcomers);
    const agents = await Cast.of(work, 'agent', fresh, newcomers);

    return async (check) => {
      const property = properties.of(check);
      if (property) {
        compare(check, property);
        return undefined;
      }

      const main = await landlords.main(check);
      if (!main) check.refuse('landlord_email', "The landlord's email or name is required");
      const landlordIds = [main ?? NOT_FOUND, ...(await landlords.others(check))];

      const command = check.parse(CreateProperty, {
        ...check.values,
        lease: check.values,
        landlords: landlordIds.map((landlord_id) => ({ landlord_id })),
        acquisition_agent_id: await agents.main(check),
      });
      return command && check.isSound ? addProperty(work, command) : undefined;
    };
  },
};
