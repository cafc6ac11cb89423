import { booksOf, column } from '../../../../test/books.js';
import { aRoom } from '../../../../test/examples.js';
import { importFile } from '../../../../test/imports.js';
import { useService } from '../../../../test/service.js';

const service = useService();
const books = booksOf(service);

const linesFor = (name) => [
  'Unit,Owner,LL Rent,LL Deposit,LL Start,LL End,Room,Tenant,Rent,Deposit,Start,End,Arrears,Remarks',
  `${name} #01-02,${name} Owner,3000,6000,1/1/2026,31/12/2040,R1,${name} One & ${name} Two,1000,1000,1/1/2026,monthly,300,quiet`,
  `,,,,,,R2,${name} Three,1100,1100,1/1/2026,31/12/2039,,`,
  ',,,,,,R3,VACANT,900,,,,,',
];

async function imported(name, client = service.admin) {
  const { body } = await importFile(client, 'rent-roll', linesFor(name), { bill_from: '2026-10' });
  expect(body).toMatchObject({ created: 3, errors: [] });

  const [property] = await service.admin.list('properties', { filter: { q: name } });
  const tenancies = await service.admin.list('tenancies', { filter: { property_id: property.id } });
  const path = `import-runs/${body.import_id}`;
  return {
    property,
    tenancies,
    preview: () => client.read(`${path}/undo-preview`),
    undo: (by = client) => by.post(`${path}/undo`),
  };
}

const liveCounts = (name) =>
  Promise.all(
    ['properties', 'landlords', 'tenants'].map(
      async (resource) => (await service.admin.list(resource, { filter: { q: name } })).length,
    ),
  );

it('takes back every record and every amount, and the file can then be imported again', async () => {
  const { property, undo, preview } = await imported('Ash');
  expect(await service.admin.read('import-runs')).toMatchObject([
    { kind: 'rent-roll', records: ['1 property', '3 rooms', '2 tenancies', '4 contacts'] },
  ]);
  expect(await books.accountsOf(property)).not.toEqual({});
  expect(await preview()).toEqual({ obstacles: [], edited: 0 });

  expect(await undo()).toMatchObject({ status: 200, body: { records: [] } });
  expect(await liveCounts('Ash')).toEqual([0, 0, 0]);
  expect(await service.admin.list('tenancies')).toEqual([]);
  expect(await books.accountsOf(property)).toEqual({});
  expect((await service.admin.list('events'))[0].summary).toMatch(/undid an import/);

  const before = await service.eventCount();
  expect((await undo()).status).toBe(200);
  expect(await service.eventCount()).toBe(before);

  const again = await imported('Ash');
  expect(column(again.tenancies, 'balance').sort()).toEqual([0, 300]);
  await again.undo();
});

it('counts the records that were edited since, and undoes them too', async () => {
  const { property, undo, preview } = await imported('Beech');
  await service.admin.correct(`properties/${property.id}`, { property_notes: 'Edited' });

  expect(await preview()).toEqual({ obstacles: [], edited: 1 });
  expect((await undo()).status).toBe(200);
});

it('leaves a person who was here before', async () => {
  await service.admin.create('landlords', { contact_first_name: 'Cedar Owner' });
  await (await imported('Cedar')).undo();
  expect(await liveCounts('Cedar')).toEqual([0, 1, 0]);
});

it('is refused for later work, until that is deleted', async () => {
  const { property, undo } = await imported('Damson');
  const room = await service.admin.create('rooms', aRoom(property));

  const { status, body } = await undo();
  expect([status, body.message]).toEqual([
    409,
    expect.stringContaining(`1 room (${room.room_id})`),
  ]);
  expect(await liveCounts('Damson')).toEqual([1, 1, 3]);

  await service.admin.remove(`rooms/${room.id}`);
  expect((await undo()).status).toBe(200);
});

it('is refused once a tenant has paid', async () => {
  const { tenancies, undo, preview } = await imported('Elder');
  await books.receive(tenancies[0], 300, { date: '2026-10-02' });

  expect((await preview()).obstacles).toContainEqual(expect.stringMatching(/^1 receipt/));
  expect((await undo()).status).toBe(409);
  expect(await liveCounts('Elder')).toEqual([1, 1, 3]);
});

it('is refused to a role that cannot change the books', async () => {
  const { undo } = await imported('Fig');
  expect((await undo(await service.signInAs('operations'))).status).toBe(403);
  expect(await liveCounts('Fig')).toEqual([1, 1, 3]);
});

it('is refused after a rent run', async () => {
  const { undo } = await imported('Guava');
  await books.run('2026-10');

  expect((await undo()).body.message).toMatch(/1 bill .*2 invoices|2 invoices.*1 bill/);
  expect(await liveCounts('Guava')).toEqual([1, 1, 3]);
});

it('knows no other batch as an import', async () => {
  const [{ id }] = await service.admin.list('events');
  expect((await service.admin.post(`import-runs/${id}/undo`)).status).toBe(404);
});
