import { aProperty } from '../../../../test/examples.js';

/** An overpaid bill and a voided run, in a year that no other lease or tenancy covers. */
export default async function correctRentRuns({ admin }) {
  const lease = { start_date: '2019-01-01', end_date: '2019-02-28', monthly_rent: 3000 };
  const property = await admin.create('properties', aProperty({ lease }));

  await admin.create('rent-runs', { month: '2019-01' });
  const [january] = await admin.list('bills', { filter: { property_id: property.id } });
  await admin.create('payments', { bill_id: january.id, date: '2019-01-02', amount: 3000 });
  await admin.correct(`property-leases/${property.lease.id}`, { monthly_rent: 2900 });

  const early = await admin.create('rent-runs', { month: '2019-02' });
  await admin.create(`rent-runs/${early.id}/void`, { reason: 'Run too early' });
  await admin.create('rent-runs', { month: '2019-02' });
}
