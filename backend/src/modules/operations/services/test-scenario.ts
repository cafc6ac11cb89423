export default async function scheduleCleaning({ admin, records }) {
  const [vendor] = await admin.list('vendors');
  const { property_id } = records.tenancy;
  const terms = { title: 'Cleaning', every: 1, unit: 'week', first_date: '2026-03-03' };
  const { id } = await admin.create('services', {
    ...terms,
    property_id,
    category: 'cleaning',
    last_date: '2026-12-31',
    scheduled_time: '09:30',
    vendor_id: vendor.id,
    price: 80.5,
    checklist: [{ title: 'Kitchen' }],
  });

  const path = `services/${id}`;
  await admin.correct(path, { price: 85 });
  await admin.create(`${path}/pause`);
  await admin.create(`${path}/resume`);
  await admin.create(`${path}/skip`, { visit_date: '2026-03-31' });
  await admin.create(`${path}/move`, { visit_date: '2026-04-14', scheduled_date: '2026-04-15' });
  await admin.create('services/bulk', { ...terms, unit: 'month', property_ids: [property_id] });
}
