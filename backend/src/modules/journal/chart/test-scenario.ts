export default async function extendChart({ admin, records }) {
  const added = { code: 'insurance', name: 'Insurance', type: 'cost' };
  const path = `added-accounts/${(await admin.create('added-accounts', added)).id}`;
  await admin.correct(path, { name: 'Insurance premiums', xero_code: '433' });
  await admin.create(`${path}/retire`);
  await admin.create(`${path}/reactivate`);
  await admin.correct('accounts/office/xero-code', { xero_code: '469' });
  await admin.create('added-accounts', { code: 'loan', name: 'Bank loan', type: 'liability' });

  const bill = { date: '2026-03-02', amount: 310, account: 'insurance' };
  await admin.create('bills', { ...bill, overhead: true });
  await admin.create('bills', { ...bill, property_id: records.property.id });
}
