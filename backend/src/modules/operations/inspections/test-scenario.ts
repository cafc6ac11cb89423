export default async function inspectRoom({ admin, records: { property } }) {
  const room = await admin.create('rooms', {
    property_id: property.id,
    room_type: 'CMR',
    room_number: 'Attic',
    room_condition: 'Good',
    tenants: [{ contact_first_name: 'Ines', contact_last_name: 'Example' }],
    lease: { start_date: '2026-03-02', end_date: '2026-03-19', monthly_rent: 900 },
  });
  const [{ id: tenancy_id }] = await admin.list('tenancies', { filter: { room_id: room.id } });
  const desk = await admin.create('assets', { name: 'Desk', room_id: room.id });
  const plan = async (kind, more = {}) =>
    `inspections/${(await admin.create('inspections', { tenancy_id, kind, ...more })).id}`;
  async function deskIn(path) {
    const filter = { inspection_id: path.split('/')[1], asset_id: desk.id };
    return `inspection-items/${(await admin.list('inspection-items', { filter }))[0].id}`;
  }

  const moveIn = await plan('move_in', { date: '2026-03-02' });
  const moveOut = await plan('move_out', { assignee_id: admin.session.user.id });
  await admin.create(`${await deskIn(moveIn)}/check`, { condition: 'fair', notes: 'Ink stain' });
  await admin.create(`${moveIn}/check-rest`);
  await admin.create(`${moveIn}/complete`);

  await admin.correct(moveOut, { notes: 'The tenant was present' });
  await admin.create(`${moveOut}/cancel`);
  await admin.create(`${moveOut}/reopen`);
  const damage = await deskIn(moveOut);
  await admin.create(`${damage}/check`, { condition: 'damaged', notes: 'Leg snapped' });
  await admin.correct(damage, { amount: 45.5 });
  await admin.create(`${moveOut}/check-rest`);
  await admin.create(`${moveOut}/complete`);
  await admin.create(`${damage}/repair`);
  await admin.create(`${moveOut}/turnover`);

  const deductions = await admin.read(`tenancies/${tenancy_id}/offered-deductions`);
  await admin.create(`tenancies/${tenancy_id}/settle`, {
    date: '2026-03-20',
    deductions: deductions.map(({ found_in: _, ...deduction }) => deduction),
  });

  const next = await admin.create('tenancies', {
    room_id: room.id,
    tenants: [{ contact_first_name: 'Jonas', contact_last_name: 'Example' }],
    ...{ start_date: '2026-05-01', end_date: '2026-10-31', monthly_rent: 900 },
  });
  await admin.create('inspections', { tenancy_id: next.id, kind: 'move_in' });
}
