import { aTenancy, homeWithRooms, inDays, named, termsFor } from '../../../../test/examples.js';
import { useService } from '../../../../test/service.js';

const service = useService();

async function formerTenant(first, last) {
  const { admin } = service;
  const lease = { start_date: inDays(-300), end_date: inDays(300), monthly_rent: 4200 };
  const { property, room } = await homeWithRooms(admin, ['CMR'], { lease });
  const terms = { ...termsFor(-200, -20), tenants: [named(first, last)] };
  const tenancy = await admin.create('tenancies', aTenancy(room, terms));
  const [tenant] = await admin.list('tenants', { filter: { q: last } });
  return { admin, tenant, tenancy, at: { property_id: property.id } };
}

async function everythingAbout(path) {
  const history = await service.admin.read(`${path}/history`);
  const past = await service.admin.read(`${path}?as_of=${encodeURIComponent(history[0].at)}`);
  return JSON.stringify([await service.admin.read(path), history, past]);
}

it("erases the text of a tenant's ticket, its work order and their comments, once they are finished", async () => {
  const { admin, tenant, tenancy, at } = await formerTenant('Aoife', 'Gallagher');
  const ticket = await admin.create('tickets', {
    ...at,
    tenancy_id: tenancy.id,
    title: 'Mould sets off her asthma',
  });
  const order = await admin.create('maintenance', {
    ...at,
    ticket_id: ticket.id,
    title: 'Treat mould (asthma)',
    checklist: [{ title: 'Ask about the asthma' }],
  });
  const comment = { entity_type: 'maintenance', entity_id: order.id, text: 'Asthma is better' };
  await admin.create('comments', comment);

  const refused = await admin.post(`tenants/${tenant.id}/erase`);
  expect(refused.status).toBe(409);
  expect(refused.body.message).toContain(`ticket ${ticket.ticket_number} concerns them`);

  await admin.create(`maintenance/${order.id}/complete`, { completion_notes: 'No more asthma' });
  await admin.create(`tickets/${ticket.id}/resolve`);
  const preview = await admin.read(`tenants/${tenant.id}/erasure-preview`);
  expect(preview.goes).toContain(`The title and notes of work order ${order.work_order_number}`);
  await admin.create(`tenants/${tenant.id}/erase`);

  expect(await admin.read(`tickets/${ticket.id}`)).toMatchObject({
    title: 'Erased ticket',
    status: 'resolved',
    erased: true,
  });
  expect(await everythingAbout(`tickets/${ticket.id}`)).not.toMatch(/asthma/i);
  expect(await everythingAbout(`maintenance/${order.id}`)).not.toMatch(/asthma/i);
  expect(await admin.list('comments', { filter: { entity_id: order.id } })).toEqual([]);
  expect((await admin.put(`tickets/${ticket.id}`, { title: 'Asthma' })).status).toBe(409);
});

it('erases what names a tenant or once did, and leaves the rest', async () => {
  const { admin, tenant, at } = await formerTenant('Niamh', 'Brennan');
  const elsewhere = { property_id: (await homeWithRooms(admin)).property.id };
  const done = async (resource, body) => {
    const { id } = await admin.create(resource, body);
    await admin.create(`${resource}/${id}/complete`);
    return `${resource}/${id}`;
  };

  const renamed = await done('tasks', { title: 'Call Niamh Brennan' });
  await admin.correct(renamed, { title: 'Make a call' });
  const erased = [
    renamed,
    await done('tasks', { title: 'Check the pass', entity_type: 'tenant', entity_id: tenant.id }),
    await done('maintenance', { ...at, title: 'Fix the desk for Niamh' }),
  ];
  const kept = [
    await done('maintenance', { ...at, title: 'Fix the gate' }),
    await done('maintenance', { ...elsewhere, title: 'Fix the desk for Niamh' }),
  ];

  await admin.create(`tenants/${tenant.id}/erase`);

  for (const path of erased) expect(await everythingAbout(path)).not.toMatch(/Niamh|the pass/);
  for (const path of kept) expect((await admin.read(path)).erased).toBe(false);
});

it('takes a name out of a service and its visits, which carry on', async () => {
  const { admin, tenant, at } = await formerTenant('Orla', 'Quigley');
  const { id } = await admin.create('services', {
    ...at,
    title: 'Laundry for Orla Quigley',
    checklist: [{ title: 'Knock for Orla' }],
    ...{ every: 1, unit: 'week', first_date: inDays(1) },
  });
  await admin.correct(`services/${id}`, { title: 'Ironing for Orla Quigley' });
  await admin.create(`services/${id}/pause`);
  const visits = () => admin.list('maintenance', { filter: { service_id: id } });
  const paths = (await visits()).map((visit) => `maintenance/${visit.id}`);

  await admin.create(`tenants/${tenant.id}/erase`);
  await admin.create(`services/${id}/resume`);

  for (const path of [`services/${id}`, ...paths]) {
    expect(await everythingAbout(path)).not.toMatch(/Orla|Quigley/);
  }
  expect(await admin.read('search?q=Quigley')).toEqual([]);
  const visit = {
    status: 'open',
    title: 'Ironing for [erased]',
    checklist: [{ title: 'Knock for [erased]' }],
  };
  expect(await visits()).toMatchObject([visit, visit]);
});

it('is not held back by a first name alone, and takes only that word', async () => {
  const { admin, tenant, at } = await formerTenant('May', 'Fitzgerald');
  const order = { ...at, title: 'Aircon service for May', description: 'Top up the gas' };
  const [open, done] = [
    await admin.create('maintenance', order),
    await admin.create('maintenance', order),
  ];
  await admin.create(`maintenance/${done.id}/complete`);
  const on = { entity_type: 'maintenance', entity_id: open.id };
  await admin.create('comments', { ...on, text: 'May has the key' });

  await admin.create(`tenants/${tenant.id}/erase`);

  for (const { id } of [open, done]) {
    expect(await admin.read(`maintenance/${id}`)).toMatchObject({
      title: 'Aircon service for [erased]',
      description: 'Top up the gas',
      erased: false,
    });
    expect(await everythingAbout(`maintenance/${id}`)).not.toContain('for May');
  }
  expect(await admin.list('comments', { filter: { entity_id: open.id } })).toMatchObject([
    { text: '[erased] has the key' },
  ]);
  await admin.create(`maintenance/${open.id}/complete`, { completion_notes: 'Topped up' });
});

it('leaves an erased work order that can be reopened, deleted, restored and costed', async () => {
  const { admin, tenant, tenancy, at } = await formerTenant('Sile', 'Hanrahan');
  const ticket = await admin.create('tickets', { ...at, tenancy_id: tenancy.id, title: 'Leak' });
  const order = await admin.create('maintenance', { ...at, ticket_id: ticket.id, title: 'Fix' });
  const path = `maintenance/${order.id}`;
  await admin.create(`${path}/complete`, { completion_notes: 'New washer' });
  await admin.create(`tickets/${ticket.id}/resolve`, { resolution_notes: 'Dry' });
  await admin.create(`tenants/${tenant.id}/erase`);

  await admin.create(`tickets/${ticket.id}/reopen`);
  await admin.create(`${path}/reopen`);
  await admin.remove(path);
  await admin.create(`${path}/restore`);
  expect((await admin.post(`${path}/complete`, { completion_notes: 'Again' })).status).toBe(409);
  await admin.create(`${path}/complete`, { completion_notes: null });
  await admin.create(`${path}/cost`, { date: inDays(0), amount: 80 });

  expect(await admin.read(path)).toMatchObject({ erased: true, status: 'done', cost: 80 });
});
