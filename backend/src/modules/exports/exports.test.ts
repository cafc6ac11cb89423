import * as xlsx from '@e965/xlsx';
import { IMPORTABLE } from '#common/imports';
import { EXPORT_FORMATS } from '#common/spreadsheets';
import { EXPECTED_ACCESS } from '../../../test/access/expected-access.js';
import { booksOf, column } from '../../../test/books.js';
import { linkedTo, readyDocument } from '../../../test/documents.js';
import { aProperty, aTenant } from '../../../test/examples.js';
import { exportedLines, exportFile, exportPath } from '../../../test/exports.js';
import { formWith, importFile, sample } from '../../../test/imports.js';
import { newInstallation, startService, useService } from '../../../test/service.js';
import { MAX_CONCURRENT_SNAPSHOTS } from '../../platform/storage/database/snapshots.js';
import { Lists, pagesOfList, readListRequest } from '#platform/api';
import { Snapshots } from '#platform/storage';
import { importColumns } from '../imports/columns/index.js';

const service = useService();
const books = booksOf(service);

const create = (path, body?) => service.admin.create(path, body);
const lines = (resource, parameters?) => exportedLines(service.admin, resource, parameters);
const first = async (resource, filter = {}) => (await service.admin.list(resource, { filter }))[0];

const ID_NUMBER_COLUMNS = /^(landlord|agent|tenant)_id_number$/;
const AWKWARD = `=1+1 "陈美玲", @home;\n<b> & -2`;

/** A value in every optional column that has no fixed form. */
function filled(resource) {
  const VALUES = { text: '+007', number: 1, money: 1, day: '2026-01-31', flag: false };
  const isFree = ({ key, field }) =>
    !field.required && !field.schema.pattern && !/email|_name$|_year|^opening|_refund_/.test(key);

  return Object.fromEntries(
    importColumns(resource)
      .filter(isFree)
      .map(({ key, kind, field }) => [key, field.schema.enum?.[0] ?? VALUES[kind]]),
  );
}

/** The samples, and records that are harder to carry over. */
beforeAll(async () => {
  for (const [index, resource] of IMPORTABLE.entries()) {
    await importFile(service.admin, resource, sample(`import/${index + 1}-${resource}.csv`));
  }
  const agent = await create('agents', { contact_first_name: 'Farid' });
  const property = await create(
    'properties',
    aProperty({
      ...filled('properties'),
      property_code: '007',
      property_name: '@Home',
      property_postal_code: '018956',
      acquisition_agent_id: agent.id,
      landlords: [
        {
          ...filled('landlords'),
          contact_first_name: 'Wei',
          alternate_contacts: [{ alternate_name: 'Bo' }],
        },
        { contact_first_name: 'Hui', contact_last_name: 'Lim', main_landlord: true },
      ],
    }),
  );
  const room = await create('rooms', {
    ...filled('rooms'),
    property_id: property.id,
    room_type: 'CMR',
    room_number: '01',
    room_condition: 'Good',
    room_description: AWKWARD,
    amenities: ['Aircon', 'Desk'],
    vacant: true,
  });

  const tenants = [];
  for (const contact_first_name of ['Ana', 'Ben']) {
    const partner = aTenant({ contact_first_name, personal_email: 'couple@example.com' });
    tenants.push({ tenant_id: (await create('tenants', { ...filled('tenants'), ...partner })).id });
  }
  const terms = { ...filled('tenancies'), term: 12, billing_cycle: 'anniversary' };
  await books.letRoom({ ...terms, tenants }, room);
});

/* This test comes first, since the later tests add records that an import does not carry over. */
it.each(EXPORT_FORMATS)('moves a portfolio into an empty installation, as %s', async (format) => {
  const installation = await newInstallation();
  const empty = await startService(installation.settings);
  const importable = async (client, resource) =>
    (await exportedLines(client, resource)).map((line) =>
      importColumns(resource).map(({ label }) => [label, line[label]]),
    );

  try {
    for (const resource of IMPORTABLE) {
      const file = await exportFile(service.admin, resource, {}, format);
      const count = (await service.admin.list(resource)).length;
      const moved = await importFile(empty.admin, resource, file);
      const again = await importFile(service.admin, resource, file);

      expect(moved.body).toMatchObject({ created: count, unchanged: 0, errors: [] });
      expect(again.body).toMatchObject({ created: 0, unchanged: count, errors: [] });
      expect(await importable(empty.admin, resource)).toEqual(
        await importable(service.admin, resource),
      );

      const matched = column(moved.body.columns, 'field').filter(
        (key) => key && !ID_NUMBER_COLUMNS.test(key),
      );
      expect(matched.sort()).toEqual(column(importColumns(resource), 'key').sort());
    }

    expect(await empty.admin.read('properties/P-0003')).toMatchObject({
      property_code: '007',
      property_name: '@Home',
      property_postal_code: '018956',
      agent: { name: 'Farid' },
      lease: { monthly_rent: 6200 },
      landlords: expect.arrayContaining([
        expect.objectContaining({ name: 'Wei', main_landlord: false }),
        expect.objectContaining({ name: 'Hui Lim', main_landlord: true }),
      ]),
    });
    expect(await empty.admin.read('rooms/R-0006')).toMatchObject({ room_description: AWKWARD });
    expect(column((await empty.admin.read('tenancies/T-0004')).tenants, 'name')).toEqual([
      "Ana O'Brien",
      "Ben O'Brien",
    ]);
    expect(
      await empty.admin.list('adjustments', { filter: { kind: 'opening_balance' } }),
    ).toMatchObject([{ amount: 325.5 }]);
  } finally {
    await empty.stop();
    await installation.remove();
  }
});

describe('with books', () => {
  let viewer;

  beforeAll(async () => {
    viewer = await service.signInAs('viewer');
    await books.run('2026-03');
    await books.receive(await first('tenancies'), 1000.5, { date: '2026-03-05' });
    await create('bank-statements', formWith('Date,Description,Amount\n2026-03-03,=FEE,-20'));
    await service.admin.remove(
      `vendors/${(await create('vendors', { contact_first_name: 'Gone' })).id}`,
    );

    const about = { document_type: 'ID Document', entity_type: 'tenant' };
    await readyDocument(service.admin, linkedTo(await first('tenants'), about));
  });

  it('exports every list, to just those who may read it', async () => {
    const { names } = service.app.get(Lists);
    const callers = { admin: service.admin, staff: await service.signInAs('staff'), viewer };
    expect(names).toEqual(
      expect.arrayContaining(['rooms', 'staff', 'events', 'deleted', 'arrears', 'bank-lines']),
    );

    for (const name of names) {
      for (const [role, client] of Object.entries(callers)) {
        const { status } = await client.download(exportPath(name, {}, 'xlsx'));
        const expected = EXPECTED_ACCESS[`GET ${name}`].includes(role) ? 200 : 403;
        expect([name, role, status]).toEqual([name, role, expected]);
      }
      if (name === 'events') continue;

      const exported = await lines(name);
      expect([name, exported.length]).toEqual([name, (await service.admin.list(name)).length]);
      expect(JSON.stringify(exported)).not.toMatch(/\[object|undefined|NaN/);
    }
  });

  it('names what a row belongs to, and types its cells', async () => {
    const book = xlsx.read(await exportFile(service.admin, 'receipts', {}, 'xlsx'));

    expect(xlsx.utils.sheet_to_json(book.Sheets[book.SheetNames[0]])).toMatchObject([
      {
        'Receipt number': 'RCT-000001',
        'Property code': 'MB1',
        'Room number': 'MBR01',
        Tenant: 'José Muñoz',
        Date: 46086,
        Amount: 1000.5,
        Allocations: expect.stringMatching(/^INV-\d+, 1000.50$/),
      },
    ]);
  });

  it("follows the list's search, filters and sort", async () => {
    const filter = { q: 'marina', room_type: 'CMR' };
    const rooms = await lines('rooms', { filter, sort: ['room_number', 'DESC'] });

    expect(column(rooms, 'Room number')).toEqual(['CMR02', 'CMR01']);
  });

  it("masks a viewer's numbers, and leaves out what they may not see", async () => {
    const [tenant] = await exportedLines(viewer, 'tenants');
    const [landlord] = await exportedLines(viewer, 'landlords');
    const couple = (await exportedLines(viewer, 'tenancies')).at(-1);

    expect([tenant['ID number'], landlord['Account number']]).toEqual(['*****567X', '******5678']);
    expect(couple['Tenant ID number']).toMatch(/^\*A/);
    expect(couple['Co-tenant emails']).toMatch(/^\*A/);
    expect(await exportedLines(viewer, 'documents')).toEqual([]);
    expect(await lines('documents')).toHaveLength(1);
  });

  it('gives the audit log with each field before and after', async () => {
    const room = await service.admin.correct('rooms/R-0001', { room_condition: 'Fair' });
    const log = await lines('events', { filter: { record_id: room.id } });
    const entries = await service.admin.list('events');

    expect(log[0]).toMatchObject({
      When: expect.stringMatching(/^\d{4}-\d\d-\d\d \d\d:\d\d:\d\d$/),
      Who: entries[0].actor.name,
      Summary: entries[0].summary,
      'Record ID': 'R-0001',
      Field: 'Room condition',
      Before: 'Excellent',
      After: 'Fair',
    });
    const imported = log.slice(1).filter(({ Field }) => Field === 'Room number');
    expect(column(imported, 'After')).toEqual(['MBR01', 'CMR01', 'CMR02', 'STU01', 'CMR01']);
    expect([...new Set(column(await lines('events'), 'Entry ID'))]).toEqual(column(entries, 'id'));
  });
});

it.each([
  ['exports/constructor', 404],
  ['exports/rooms?format=pdf', 400],
  ['exports/rooms?range=[0,9]', 400],
  ['exports/rooms?sort=["nothing","ASC"]', 400],
  ['exports/rooms?filter={', 400],
])('refuses %s', async (path, status) => {
  expect(await service.admin.get(path)).toMatchObject({
    status,
    body: { message: expect.any(String) },
  });
});

it('reads every page as it stood at the start, while others write', async () => {
  const rooms = Array.from({ length: 260 }, (_, index) => `JC2,No ${index},CMR,Good`);
  await importFile(service.admin, 'rooms', [
    'property_code,room_number,room_type,room_condition',
    ...rooms,
  ]);
  const before = await service.admin.list('rooms');
  const { listing } = service.app.get(Lists).open('rooms', service.admin.session.user);

  const pages = [];
  await service.app.get(Snapshots).read(async (snapshot) => {
    for await (const page of pagesOfList(snapshot, listing, readListRequest(listing, {}))) {
      pages.push(page);
      await service.admin.correct(`rooms/${before.at(-1).id}`, { room_condition: 'Fair' });
    }
  });

  expect(pages).toHaveLength(2);
  expect(pages.flat()).toEqual(before);
  expect(await lines('rooms')).toHaveLength(before.length);
});

it('serves other requests while exports are stalled, and asks a further one to wait', async () => {
  let release;
  const stall = new Promise((resolve) => (release = resolve));
  const stalled = Array.from({ length: MAX_CONCURRENT_SNAPSHOTS }, () =>
    service.app.get(Snapshots).read(() => stall),
  );

  const refused = await service.admin.get('exports/rooms');
  const listed = await service.admin.get('rooms');
  release();
  await Promise.all(stalled);

  expect([refused.status, listed.status]).toEqual([429, 200]);
  expect(await lines('properties')).toHaveLength(3);
});
