import { maskedNames } from '../../src/platform/records/fields/field.js';
import { listPath } from '../client.js';
import { linkedTo, readyDocument } from '../documents.js';
import { aTenant, homeWithRooms, inDays } from '../examples.js';
import { useService } from '../service.js';
import { everyAddress, readingRoutes, textAt } from './addresses.js';

const service = useService();

const FIRST = { contact_id_number: 'S1234567D', banking_account_number: '0012345678' };
const LATER = { contact_id_number: 'T7654321B', banking_account_number: '9988776655' };
const VISAS = ['G2468024X', 'G1357913Q'];
const ID_TITLE = 'Passport of Zubaidah';
const NUMBERS = [...Object.values(FIRST), ...Object.values(LATER), ...VISAS];
/** A viewer is shown the last four characters, so it is the rest that must stay hidden. */
const HIDDEN = new RegExp([...NUMBERS.map((one) => one.slice(0, -3)), ID_TITLE].join('|'), 'i');

let viewer, idDocument, beforeCorrections;
const contacts = {};

beforeAll(async () => {
  const { admin } = service;
  const landlords = [{ contact_first_name: 'Owner', ...FIRST }];
  const { property, room } = await homeWithRooms(admin, ['CMR'], { landlords });
  const pass = { visa_number: VISAS[0], visa_expiry_date: inDays(10) };

  contacts.landlords = property.landlords[0];
  contacts.tenants = await admin.create(
    'tenants',
    aTenant({ ...FIRST, ...pass, room_ids: [room.id] }),
  );
  for (const resource of ['agents', 'vendors', 'others']) {
    contacts[resource] = await admin.create(resource, { contact_first_name: 'Known', ...FIRST });
  }
  await readyDocument(admin, linkedTo(property));
  const asId = { document_type: 'ID Document', entity_type: 'tenant', document_title: ID_TITLE };
  idDocument = await readyDocument(admin, linkedTo(contacts.tenants, asId));
  beforeCorrections = idDocument.system_updated_at;

  for (const [resource, { id }] of Object.entries(contacts)) {
    await admin.correct(`${resource}/${id}`, LATER);
  }
  await admin.correct(`tenants/${contacts.tenants.id}`, { visa_number: VISAS[1] });
  viewer = await service.signInAs('viewer');
});

it('knows of every masked field', () => {
  expect([...maskedNames].sort()).toEqual([...Object.keys(FIRST), 'visa_number'].sort());
});

it('shows a viewer no number and no ID document, at any address', async () => {
  const revealing = { admin: [], viewer: [] };
  for (const address of await everyAddress(service, beforeCorrections)) {
    if (HIDDEN.test(await textAt(service.admin, address))) revealing.admin.push(address);
    if (HIDDEN.test(await textAt(viewer, address))) revealing.viewer.push(address);
  }

  const tenant = `tenants/${contacts.tenants.id}`;
  expect(revealing.viewer).toEqual([]);
  // A viewer who had been signed out would also see nothing.
  expect((await viewer.get(tenant)).status).toBe(200);
  expect(revealing.admin).toEqual(
    expect.arrayContaining([
      ...['tenants', 'properties', 'documents', 'activity'],
      ...[tenant, `${tenant}/history`, `${tenant}?as_of=${beforeCorrections}`],
    ]),
  );
});

it.each(['landlords', 'tenants', 'agents', 'vendors', 'others'])(
  'leaves the last four characters, in the list, history and past of %s',
  async (resource) => {
    const address = `${resource}/${contacts[resource].id}`;
    const changes = (await viewer.read(`${address}/history`)).flatMap((entry) => entry.changes);

    expect(await viewer.list(resource)).toMatchObject([
      { contact_id_number: '*****321B', banking_account_number: '******6655' },
    ]);
    expect(await viewer.read(`${address}?as_of=${beforeCorrections}`)).toMatchObject({
      contact_id_number: '*****567D',
      banking_account_number: '******5678',
    });
    expect(changes.filter(({ field }) => field === 'contact_id_number')).toMatchObject([
      { before: null, after: '*****567D' },
      { before: '*****567D', after: '*****321B' },
    ]);
  },
);

/* Sorting or filtering by a masked field would leak its value. */

async function listsOpenToViewer() {
  const lists = [];
  for (const { path } of readingRoutes(service).filter((route) => !route.path.includes(':'))) {
    if ((await viewer.download(path)).headers.has('Content-Range')) lists.push(path);
  }
  expect(lists).toEqual(
    expect.arrayContaining(['properties', 'documents', ...Object.keys(contacts)]),
  );
  return lists;
}

it('lets a viewer neither sort nor filter any list by a masked field', async () => {
  for (const list of await listsOpenToViewer()) {
    for (const field of maskedNames) {
      for (const parameters of [{ sort: [field, 'ASC'] }, { filter: { [field]: NUMBERS[0] } }]) {
        const address = listPath(list, parameters);
        expect([address, (await viewer.get(address)).status]).toEqual([address, 400]);
      }
    }
  }
});

it('finds nothing for a viewer who searches for what is hidden', async () => {
  const lists = await listsOpenToViewer();
  const searchAll = (client, q) => client.read(`search?q=${encodeURIComponent(q)}`);

  for (const q of [...NUMBERS, ID_TITLE]) {
    expect([q, await searchAll(viewer, q)]).toEqual([q, []]);
    for (const list of lists) {
      expect([list, q, await viewer.list(list, { filter: { q } })]).toEqual([list, q, []]);
    }
  }
  expect(await searchAll(viewer, 'Aoife')).not.toEqual([]);
  expect(await searchAll(service.admin, ID_TITLE)).not.toEqual([]);
});

it('finds a contact by the whole of a number, for those who may see it', async () => {
  const staff = await service.signInAs('staff');

  for (const q of ['T7654321B', 't7654321b', '998-877665-5', VISAS[1]]) {
    expect(await staff.list('tenants', { filter: { q } })).toHaveLength(1);
    expect(await staff.read(`search?q=${q}`)).toContainEqual(
      expect.objectContaining({ resource: 'tenants', total: 1 }),
    );
  }
  expect(await staff.list('tenants', { filter: { q: FIRST.contact_id_number } })).toEqual([]);
});

it('has no ID document for a viewer, by any route or filter', async () => {
  const routes = readingRoutes(service).filter(({ path }) => path.startsWith('documents/:id'));
  for (const { path } of routes) {
    const { status } = await viewer.download(path.replace(':id', idDocument.id));
    expect([path, status >= 400 && status < 500]).toEqual([path, true]);
  }
  expect(routes.length).toBeGreaterThan(3);
  for (const filter of [{ document_type: 'ID Document' }, { entity_id: contacts.tenants.id }]) {
    expect(await viewer.list('documents', { filter })).toEqual([]);
    expect(await service.admin.list('documents', { filter })).toHaveLength(1);
  }
});
