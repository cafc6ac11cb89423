import { aProperty } from '../../../../test/examples.js';
import { qrCodeIn, textOf } from '../../../../test/pdf.js';
import { useService } from '../../../../test/service.js';

const service = useService();
const origin = 'http://192.168.1.20:3000';
const pathFor = (filter, more = {}) =>
  `assets/labels?${new URLSearchParams({ filter: JSON.stringify(filter), origin, ...more })}`;
const print = async (filter, more?) =>
  (await service.admin.download(pathFor(filter, more))).content;

let room, bed;
beforeAll(async () => {
  await service.admin.put('settings', { version: 0, operator_name: 'Example Living' });
  const property = await service.admin.create('properties', aProperty());
  const fields = { room_type: 'CMR', room_number: 'CMR01', room_condition: 'Good', vacant: true };
  room = await service.admin.create('rooms', { ...fields, property_id: property.id });
  const name = `Queen bed ${'with drawers '.repeat(9)}`;
  bed = await service.admin.create('assets', { name, room_id: room.id });
});

it("prints a label whose code opens the asset's page, at PUBLIC_URL once that is set", async () => {
  const pdf = await print({ id: [bed.id] });
  expect((await textOf(pdf))[0]).toMatch(
    new RegExp(`^Queen bed .*… AST-00001 CMR01, ${room.property.property_name} Example Living$`),
  );
  expect(await qrCodeIn(pdf)).toBe(`${origin}/aliens/assets/${bed.id}`);

  service.settings.publicUrl = 'https://rooms.example.com';
  const code = await qrCodeIn(await print({ id: [bed.id] }, { skip: 20 }));
  service.settings.publicUrl = undefined;
  expect(code).toBe(`https://rooms.example.com/aliens/assets/${bed.id}`);
});

it.each([
  ['origin', {}, { origin: '' }],
  ['origin', {}, { origin: 'https://rooms.example.com/elsewhere' }],
  ['origin', {}, { origin: 'ftp://rooms.example.com' }],
  ['skip', {}, { skip: 21 }],
  ['filter', { location: 'store' }, {}],
])('refuses a wrong %s: %j %j', async (field, filter, more) => {
  const { status, body } = await service.admin.get(pathFor(filter, more));
  expect([status, Object.keys(body.errors)]).toEqual([400, [field]]);
});

it('fills what is left of a sheet first, and refuses more than 525 labels', async () => {
  const furnish = (name, quantity) =>
    service.admin.create('assets/bulk', { room_ids: [room.id], items: [{ name, quantity }] });
  await furnish('Chair', 25);
  const pages = await textOf(await print({ q: 'chair' }, { skip: 19 }));
  expect(pages.map((page) => page.match(/AST-/g).length)).toEqual([2, 21, 2]);

  await furnish('Hook', 500);
  const { body } = await service.admin.get(pathFor({ room_id: room.id }));
  expect(body.errors.filter).toContain('at most 525 labels');
});
