import { aProperty, aRoom, named } from '../../../../test/examples.js';

/** Every billing term, in a year that no other lease or tenancy covers. */
export default async function billOnTerms({ admin }) {
  const year = { start_date: '2016-02-15', end_date: '2016-05-14' };
  const lease = { ...year, monthly_rent: 3000, bill_from: '2016-06-01' };
  const property = await admin.create('properties', aProperty({ lease }));
  const room = await admin.create('rooms', aRoom(property));
  const tenancy = await admin.create('tenancies', {
    room_id: room.id,
    tenants: [named('Ines', 'Duarte')],
    start_date: year.start_date,
    rolling: true,
    billing_cycle: 'anniversary',
    monthly_rent: 1500,
  });

  const terms = { tenancy_id: tenancy.id, start_date: year.start_date };
  const add = (description, amount, frequency) =>
    admin.create('charges', { ...terms, description, amount, frequency });
  const parking = await add('Parking', 70, 'monthly');
  await add('Welcome offer', -1600, 'once');
  await admin.correct(`charges/${parking.id}`, { amount: 80 });
  await admin.create('rent-runs', { month: '2016-04', tenancy_id: tenancy.id });

  for (const path of [`tenancies/${tenancy.id}`, `property-leases/${property.lease.id}`]) {
    await admin.create(`${path}/change-rent`, {
      from: '2016-03-01',
      until: '2016-03-31',
      monthly_rent: 0,
    });
    await admin.create(`${path}/withdraw-rent-change`, { from: '2016-03-01' });
    await admin.create(`${path}/change-rent`, { from: '2016-04-20', monthly_rent: 1600 });
  }
  await admin.correct(`tenancies/${tenancy.id}`, { end_date: year.end_date });
  await admin.create(`tenancies/${tenancy.id}/renewal-state`, {
    renewal_state: 'offered',
    offered_rent: 1650,
  });
  await add('Thank you', -50, 'once');
}
