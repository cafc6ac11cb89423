import { createRequire } from 'node:module';
import { sql } from 'kysely';
import { listPath } from '../../../../test/client.js';
import { aProperty } from '../../../../test/examples.js';
import { useService } from '../../../../test/service.js';
import { Lists } from './lists.js';

const require = createRequire(import.meta.url);
const simpleRestProvider = require('ra-data-simple-rest');
const { fetchUtils } = require('ra-core');

const service = useService();

const NAMES = [
  "O'Brien Lodge",
  'apple court',
  'Café Müller',
  '50% House',
  '500 House',
  'a_b Flats',
  'axb Flats',
  '陈氏大厦',
  'Tan (Alex), Jr \\ Place',
  'முல்லை இல்லம்',
];

let provider;
let properties;

beforeAll(async () => {
  const user = { authenticated: true, token: `Bearer ${service.admin.session.access_token}` };
  provider = simpleRestProvider(`${service.url}/api`, (url, options) =>
    fetchUtils.fetchJson(url, { ...options, user }),
  );

  properties = [];
  for (const [index, property_name] of NAMES.entries()) {
    const property_type = index < 3 ? 'Shophouse' : 'Bungalow';
    const data = aProperty({ property_name, property_type });
    properties.push((await provider.create('properties', { data })).data);
  }
});

function getList({ field = 'property_id', order = 'ASC', page = 1, perPage = 50, filter = {} }) {
  const parameters = { pagination: { page, perPage }, sort: { field, order }, filter };
  return provider.getList('properties', parameters);
}
const namesIn = ({ data }) => data.map((property) => property.property_name);

describe('with ra-data-simple-rest', () => {
  it('pages, with the total', async () => {
    const last = await getList({ page: 3, perPage: 4 });
    const beyond = await getList({ page: 9, perPage: 4 });

    expect([namesIn(last), last.total]).toEqual([NAMES.slice(8), 10]);
    expect([beyond.data, beyond.total]).toEqual([[], 10]);
  });

  it('sorts text whatever its case', async () => {
    const list = await getList({ field: 'property_name', filter: { property_type: 'Shophouse' } });

    expect(namesIn(list)).toEqual(['apple court', 'Café Müller', "O'Brien Lodge"]);
  });

  it('breaks ties, so that pages neither skip nor repeat a row', async () => {
    const pages = [1, 2, 3, 4].map((page) => getList({ field: 'property_type', page, perPage: 3 }));

    expect((await Promise.all(pages)).flatMap(namesIn).sort()).toEqual([...NAMES].sort());
  });

  it.each([
    ["o'brien", ["O'Brien Lodge"]],
    ['O’Brien', ["O'Brien Lodge"]],
    ['MULLER cafe', ['Café Müller']],
    ['shophouse apple', ['apple court']],
    ['50%', ['50% House']],
    ['a_b', ['a_b Flats']],
    ['Tan (Alex), Jr', ['Tan (Alex), Jr \\ Place']],
    ['\\', ['Tan (Alex), Jr \\ Place']],
    ['陈', ['陈氏大厦']],
    ['முல்லை', ['முல்லை இல்லம்']],
    ['p-0002', ['apple court']],
    ["'; drop table properties; --", []],
  ])('searches for %s', async (q, expected) => {
    expect(namesIn(await getList({ filter: { q } }))).toEqual(expected);
  });

  it('gets one, many, and many by reference', async () => {
    const [first, second] = properties;
    await service.admin.create('rooms/bulk', { property_id: second.id, room_condition: 'Fair' });

    const one = await provider.getOne('properties', { id: first.id });
    const many = await provider.getMany('properties', { ids: [first.id, second.id] });
    const rooms = await provider.getManyReference('rooms', {
      target: 'property_id',
      id: second.id,
      pagination: { page: 1, perPage: 2 },
      sort: { field: 'room_number', order: 'DESC' },
      filter: { q: 'apple' },
    });

    expect(one.data).toEqual(first);
    expect(namesIn(many)).toEqual(NAMES.slice(0, 2));
    expect([rooms.data.map((room) => room.room_number), rooms.total]).toEqual([
      ['MBR01', 'CMR02'],
      3,
    ]);
  });

  it('updates and deletes, one and many', async () => {
    const create = async () => (await provider.create('properties', { data: aProperty() })).data;
    const [one, ...others] = [await create(), await create(), await create()];
    const ids = others.map(({ id }) => id);

    const data = { ...one, property_notes: 'Whole record' };
    const updated = await provider.update('properties', { id: one.id, data, previousData: one });
    await provider.updateMany('properties', { ids, data: { operational_status: 'inactive' } });

    expect(updated.data).toMatchObject({ version: 2, property_notes: 'Whole record' });
    expect((await getList({ filter: { operational_status: 'inactive' } })).total).toBe(2);
    expect((await provider.delete('properties', { id: one.id })).data.id).toBe(one.id);
    expect((await provider.deleteMany('properties', { ids })).data).toEqual(ids);
    expect((await getList({})).total).toBe(NAMES.length);
  });

  it('takes a thousand ids at once', async () => {
    const ids = [properties[0].id, ...Array.from({ length: 999 }, () => crypto.randomUUID())];

    expect(namesIn(await provider.getMany('properties', { ids }))).toEqual([NAMES[0]]);
  });
});

it.each([
  [{ sort: ['search', 'ASC'] }, 'sort'],
  [{ sort: ['constructor', 'ASC'] }, 'sort'],
  [{ sort: ['property_name', 'UP'] }, 'sort'],
  [{ sort: null }, 'sort'],
  [{ range: [0, 1000] }, 'range'],
  [{ range: [5, 4] }, 'range'],
  [{ range: [-1, 4] }, 'range'],
  [{ range: [1e30, 1e30] }, 'range'],
  [{ property_type: 'Other' }, 'property_type'],
  [{ filter: [] }, 'filter'],
  [{ filter: { colour: 'red' } }, 'filter'],
  [{ filter: { id: ['1'] } }, 'filter.id'],
  [{ filter: { property_type: { $ne: 1 } } }, 'filter.property_type'],
  [{ filter: { property_code: 'a\u0000' } }, 'filter.property_code'],
  [{ filter: { q: 'a\u0000' } }, 'filter.q'],
])('refuses %j', async (parameters, name) => {
  const { status, body } = await service.admin.get(listPath('properties', parameters));

  expect([status, Object.keys(body.errors)]).toEqual([400, [name]]);
});

it('refuses a parameter that is not JSON, or is given twice', async () => {
  expect((await service.admin.get('properties?filter={')).status).toBe(400);
  expect((await service.admin.get('properties?range=[0,1]&range=[2,3]')).status).toBe(400);
});

it('sorts display ids by number, also past 9999', async () => {
  await sql`update properties set number = 9999, display_id = 'P-9999' where number = 1`.execute(
    service.db,
  );
  await service.admin.create('properties', aProperty());

  const { data } = await getList({ order: 'DESC', perPage: 2 });

  expect(data.map((property) => property.property_id)).toEqual(['P-10000', 'P-9999']);
});

it.each(['a', 'apple', 'a apple'])('searches every list for "%s"', async (q) => {
  for (const name of service.app.get(Lists).names) {
    const { status } = await service.admin.get(listPath(name, { filter: { q } }));
    expect([name, status]).toEqual([name, 200]);
  }
});
