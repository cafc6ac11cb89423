/** Closes a month, changes the money and the terms that it holds, and reopens it. */
export default async function closeAndReopen({ admin, records: { tenancy } }) {
  await admin.create('months/2026-01/close');
  await admin.create('receipts', { tenancy_id: tenancy.id, date: '2026-01-28', amount: 35 });

  const { monthly_rent } = await admin.read(`tenancies/${tenancy.id}`);
  await admin.correct(`tenancies/${tenancy.id}`, { monthly_rent: monthly_rent + 10 });
  await admin.create('months/2026-01/reopen', { reason: 'The accountant found a missing bill' });
}

/** After the parts that leave out their order. */
export const order = Infinity;
