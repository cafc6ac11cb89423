import { aProperty } from '../../../../test/examples.js';
import { useService } from '../../../../test/service.js';

const service = useService();
let devi, property, rooms;

const textOf = ({ sentence }) => sentence.map(({ text }) => text).join('');
const sentences = async (client = devi) => (await client.read('activity')).map(textOf);

beforeAll(async () => {
  devi = await service.signInAs('staff');
  await devi.correct('auth/user', { name: 'Devi' });
  property = await devi.create('properties', aProperty());
  rooms = await devi.create('rooms/bulk', { property_id: property.id, room_condition: 'Good' });
});

it('gives each commit one sentence about its main record, newest first', async () => {
  const tenancy = await devi.create('tenancies', {
    room_id: rooms[0].id,
    tenants: [{ contact_first_name: 'Arjun' }],
    start_date: '2026-01-01',
    end_date: '2026-12-31',
    monthly_rent: 1450,
  });
  await devi.correct(`tenants/${tenancy.tenants[0].id}`, { contact_last_name: 'Nair' });
  await devi.correct(`property-leases/${property.lease.id}`, { monthly_rent: 6300 });

  expect(await sentences()).toEqual([
    'Devi updated lease L-0001 for Marina Court',
    'Devi updated tenant Arjun Nair',
    'Devi opened tenancy T-0001 for CMR01, Marina Court',
    'Devi created 3 rooms in Marina Court',
    'Devi created property Marina Court',
  ]);
});

it('links to live records only', async () => {
  await devi.remove(`rooms/${rooms[0].id}`);
  const [latest] = await devi.read('activity');

  expect(textOf(latest)).toBe('Devi deleted room CMR01 in Marina Court');
  expect(latest.sentence.filter(({ record }) => record)).toMatchObject([
    { text: 'Marina Court', record: { resource: 'properties', id: property.id } },
  ]);
});

it('shows changes to accounts and settings only to administrators', async () => {
  const before = await sentences();
  await service.admin.correct('settings', { operator_name: 'Example Living' });
  const viewer = await service.signInAs('viewer');

  expect((await sentences(service.admin)).slice(0, 2)).toEqual([
    'Administrator added staff member Test viewer',
    'Administrator entered the settings',
  ]);
  expect([await sentences(), await sentences(viewer)]).toEqual([before, before]);
});

it('counts all the events of a large commit, and stops at ten sentences', async () => {
  const counts = { specs_total_cmr: 99, specs_total_mbr: 99, specs_total_stu: 99 };
  const { id } = await devi.create('properties', aProperty({ property_name: 'Hall', ...counts }));
  await devi.create('rooms/bulk', { property_id: id, room_condition: 'Good' });
  await devi.remove(`properties/${id}`);
  await service.admin.create(`properties/${id}/restore`);
  await devi.correct(`properties/${id}`, { property_notes: 'Back again' });

  const shown = await sentences();
  expect(shown).toHaveLength(10);
  expect(shown.slice(1, 4)).toEqual([
    'Administrator restored property Hall',
    'Devi deleted property Hall',
    'Devi created 297 rooms in Hall',
  ]);
});
