export default async function repeatBills({ admin, records }) {
  const [vendor] = await admin.list('vendors');
  const terms = {
    payee_id: vendor.id,
    amount: 59.9,
    description: 'Broadband',
    category: 'service',
  };
  const atHome = { ...terms, property_id: records.property.id };

  const bill = await admin.create('bills', { ...atHome, date: '2026-01-31' });
  const { id } = await admin.create(`bills/${bill.id}/repeat`, { last_date: '2026-02-28' });
  const path = `recurring-bills/${id}`;
  await admin.correct(path, { amount: 64.9, days_to_pay: 7 });
  await admin.create(`${path}/pause`);
  await admin.create(`${path}/resume`);
  await admin.create(`${path}/end`);

  // It is paused, so that a backup raises no bill on whatever day it is restored.
  const office = { overhead: true, account: 'office', amount: 1500, description: 'Office rent' };
  const later = await admin.create('recurring-bills', { ...office, first_date: '2040-01-01' });
  await admin.create(`recurring-bills/${later.id}/pause`);
}
