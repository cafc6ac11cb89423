export default async function promiseToPay({ admin, records: { tenancy } }) {
  const { id } = await admin.create('payment-promises', {
    tenancy_id: tenancy.id,
    date: '2026-03-25',
  });
  await admin.correct(`payment-promises/${id}`, { date: '2026-03-27' });
}
