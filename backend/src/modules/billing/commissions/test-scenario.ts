export default async function payAgent({ admin, records }) {
  const [agent] = await admin.list('agents');
  const terms = { agent_id: agent.id, tenancy_id: records.tenancy.id, date: '2026-01-05' };
  const path = `commissions/${(await admin.create('commissions', { ...terms, amount: 700 })).id}`;

  const { bill_id } = await admin.create(`${path}/approve`);
  await admin.create(`bills/${bill_id}/void`, { reason: 'Entered by mistake' });
  await admin.correct(path, { amount: 725.05, description: 'Half a month' });
  await admin.create(`${path}/approve`);
  await admin.create('commissions', { ...terms, amount: 50 });
}
