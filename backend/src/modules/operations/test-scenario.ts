export default async function handleLeak({ admin, records: { property, tenancy } }) {
  const vendor = await admin.create('vendors', { contact_first_name: 'Example Gates' });
  const common = { property_id: property.id, assignee_id: admin.session.user.id };

  async function walk(resource, body, change, steps) {
    const path = `${resource}/${(await admin.create(resource, body)).id}`;
    await admin.correct(path, change);
    for (const [step, input] of steps) await admin.create(`${path}/${step}`, input);
    return admin.read(path);
  }

  const ticket = await walk(
    'tickets',
    { ...common, title: 'Aircon drips', tenancy_id: tenancy.id, category: 'aircon' },
    { priority: 'high', description: 'Onto the desk.\nWorse at night.', may_enter: true },
    [
      ['start'],
      ['resolve'],
      ['reopen'],
      ['wait', { waiting_reason: 'Vendor' }],
      ['resolve', { resolution_notes: 'Pipe cleared' }],
    ],
  );
  await walk(
    'maintenance',
    { ...common, title: 'Clear the pipe', ticket_id: ticket.id, checklist: [{ title: 'Flush' }] },
    { scheduled_date: '2026-03-20', scheduled_time: '09:30', description: 'Bring a ladder' },
    [
      ['cancel', { reason: 'Nobody home' }],
      ['reopen'],
      ['start'],
      ['tick', { title: 'Flush' }],
      ['complete', { completion_notes: 'Flushed twice' }],
    ],
  );
  await walk(
    'tasks',
    { title: 'Ask if it is dry', entity_type: 'ticket', entity_id: ticket.id },
    { due_date: '2026-03-27', assignee_id: common.assignee_id, description: 'By phone' },
    [['complete'], ['reopen']],
  );
  await admin.create('tickets', { ...common, title: 'Gate squeaks' });
  await admin.create('maintenance', { ...common, title: 'Oil the gate', vendor_id: vendor.id });
}
