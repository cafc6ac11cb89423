import { named } from '../../../examples.js';
import { listsWithRoute } from '../answers.js';

const TERMS = { start_date: '2026-05-01', end_date: '2027-04-30' };

/** Uses a new property, since a property with money cannot be deleted. Some records stay deleted. */
export async function deleteWithDependants({ admin, uploads }) {
  const property = await admin.create('properties', {
    property_code: 'BIR',
    property_name: 'Birch House',
    property_type: 'Terraced',
    specs_total_cmr: 2,
    lease: {
      ...TERMS,
      monthly_rent: 4000,
      signed_date: '2026-03-16',
      stamp_duty_status: 'pending',
    },
    landlords: [named('Siti', 'Aminah'), named('Wei', 'Koh')],
  });
  const addRoom = (room_number, occupancy) =>
    admin.create('rooms', {
      property_id: property.id,
      room_type: 'CMR',
      room_condition: 'Fair',
      room_number,
      ...occupancy,
    });

  const room = await addRoom('01', {
    tenants: [named('Noor', 'Haddad'), named('Sam', 'Okafor')],
    lease: { ...TERMS, monthly_rent: 950 },
  });
  const spare = await addRoom('02', { vacant: true });
  const document = await uploads.uploadAndWait('property', property, 'Landlord LOI');

  const [tenancy] = await admin.list('tenancies', { filter: { room_id: room.id } });
  const balance = await admin.create(`tenancies/${tenancy.id}/opening-balance`, { amount: 15 });
  await admin.create(`adjustments/${balance.id}/void`, { reason: 'Another tenant’s' });

  const [landlord] = await admin.list('landlords', { filter: { q: 'Koh' } });
  const [tenant] = await admin.list('tenants', { filter: { q: 'Okafor' } });
  for (const path of [
    `landlords/${landlord.id}`,
    `tenants/${tenant.id}`,
    `documents/${document.id}`,
    `properties/${property.id}`,
  ]) {
    await admin.remove(path);
    await admin.create(`${path}/restore`);
  }

  await admin.remove(`rooms/${spare.id}`);
  await admin.remove(`tenants/${tenant.id}`);
}

/** Deletes the newest record of a list that no rule protects, and returns the record as it was. */
export async function deleteOne(admin, list) {
  for (const { id } of (await admin.list(list)).reverse()) {
    const record = await admin.read(`${list}/${id}`);
    if ((await admin.delete(`${list}/${id}`)).status === 200) return record;
  }
  throw new Error(
    `Leave a record of ${list} that can be deleted, in its folder's test-scenario.ts`,
  );
}

/** Gives the backup the deletion events of every type, so that no module's part has to. */
export async function deleteAndRestoreEachType({ admin }) {
  for (const list of await listsWithRoute(admin, '{id}/restore')) {
    const { id } = await deleteOne(admin, list);
    await admin.create(`${list}/${id}/restore`);
  }
}
