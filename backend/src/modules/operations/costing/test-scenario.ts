/** A repair that three parties share, in a year that no other lease or tenancy covers. */
export default async function shareRepair({ admin }) {
  const terms = { start_date: '2018-01-01', end_date: '2018-12-31', bill_from: '2019-01-01' };
  const property = await admin.create('properties', {
    property_code: 'WHO',
    property_name: 'Example Terrace',
    property_type: 'Condominium',
    specs_total_cmr: 1,
    lease: { ...terms, monthly_rent: 3000, minor_repair_cap: 200 },
    landlords: [{ contact_first_name: 'Example Owner' }],
  });
  const room = await admin.create('rooms', {
    property_id: property.id,
    room_type: 'CMR',
    room_number: 'CMR01',
    room_condition: 'Good',
    vacant: true,
  });
  const tenancy = await admin.create('tenancies', {
    ...terms,
    room_id: room.id,
    tenants: [{ contact_first_name: 'Example Lodger' }],
    monthly_rent: 900,
    minor_repair_cap: 100,
  });

  const order = await admin.create('maintenance', { title: 'Heater', property_id: property.id });
  const path = `maintenance/${order.id}`;
  const cost = { date: '2018-06-01', tenancy_id: tenancy.id };
  await admin.create(`${path}/cost`, { ...cost, amount: 840 });
  await admin.create(`${path}/void-cost`, { reason: 'Mistyped' });
  const { invoice_id } = await admin.create(`${path}/cost`, { ...cost, amount: 480 });
  await admin.create(`invoices/${invoice_id}/credit`, { amount: 40, reason: 'Goodwill' });
}
