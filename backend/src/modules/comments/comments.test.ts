import { sql } from 'kysely';
import { linkedTo, readyDocument, until } from '../../../test/documents.js';
import { aTenancy, aTenant, homeWithRooms, termsFor } from '../../../test/examples.js';
import { exportedLines } from '../../../test/exports.js';
import { useService } from '../../../test/service.js';
import { ShreddingJob } from '../../platform/eventing/erasure/shredding.js';
import { FileStore } from '#platform/storage';
import { TOMBSTONE } from '../../platform/storage/keys/keyring.js';

const service = useService();
let admin, staff, viewer, property, room;

beforeAll(async () => {
  admin = service.admin;
  staff = await service.signInAs('staff');
  viewer = await service.signInAs('viewer');
  ({ property, room } = await homeWithRooms(admin));
});

const on = (entity_type, { id }, text = 'Keys are with the guard') => ({
  entity_type,
  entity_id: id,
  text,
});
const write = (client, ...comment: Parameters<typeof on>) =>
  client.create('comments', on(...comment));
const commentsOn = (client, { id }) => client.list('comments', { filter: { entity_id: id } });
const textsOn = async (record) => (await commentsOn(admin, record)).map(({ text }) => text);
const latestSummary = async () => (await admin.list('events'))[0].summary;

it('shows the author and the time, seals the text, and leaves the subject unchanged', async () => {
  const text = 'Tap <b>drips</b>\nPlumber comes on Friday';
  const comment = await write(staff, 'room', room, text);

  expect(comment).toMatchObject({
    comment_number: 'CM-0001',
    text,
    visible_to_tenant: false,
    edited: false,
    author: { id: staff.session.user.id, name: 'Test staff' },
    written_at: comment.system_created_at,
    subject: { resource: 'rooms', id: room.id, label: room.room_number },
  });
  expect(await commentsOn(viewer, room)).toEqual([comment]);
  expect((await admin.read(`rooms/${room.id}`)).version).toBe(room.version);
  const events = await service.db.selectFrom('events').selectAll().execute();
  expect(JSON.stringify(events)).not.toContain('Plumber');
  expect(await exportedLines(viewer, 'comments')).toMatchObject([
    { Text: text, Author: 'Test staff', Record: room.room_number },
  ]);
});

it.each(['property-lease', 'property_lease', 'lease', 'Property-Leases'])(
  'takes a lease as %s, and answers with one spelling',
  async (entity_type) => {
    const comment = await write(staff, entity_type, property.lease);

    expect([comment.entity_type, comment.warnings]).toEqual(['property-lease', undefined]);
    const filter = { entity_type, id: comment.id };
    expect(await staff.list('comments', { filter })).toHaveLength(1);
    expect(await staff.list('comments', { filter: { ...filter, entity_type: 'room' } })).toEqual(
      [],
    );
  },
);

it.each([
  [{ text: ' ' }, { text: 'Text is required' }],
  [{ text: 'a'.repeat(5001) }, { text: 'Text must be 5000 characters or less' }],
  [{ entity_type: 'bill' }, { entity_id: 'Bill not found' }],
  ...['sign-in', 'settings', 'comment', 'thing'].map((entity_type) => [
    { entity_type },
    { entity_type: expect.stringContaining('must be a type of record') },
  ]),
])('refuses invalid input (%#)', async (fields, errors) => {
  const answer = await staff.post('comments', { ...on('room', room), ...fields });
  expect([answer.status, answer.body.errors]).toEqual([400, errors]);
});

it('stores a repeated request once', async () => {
  const send = () => staff.post('comments', on('property', property), { 'Idempotency-Key': 'k' });

  expect((await send()).body).toEqual((await send()).body);
  expect(await commentsOn(staff, property)).toHaveLength(1);
});

it('lets only the author edit, and the author or an administrator delete', async () => {
  const colleague = await service.signInAs('staff');
  const comment = await write(staff, 'room', room, 'First');
  const path = `comments/${comment.id}`;
  const place = `room ${room.room_number} in ${property.property_name}`;
  expect(await latestSummary()).toBe(`Test staff commented on ${place}`);

  for (const other of [colleague, admin, viewer]) {
    expect((await other.put(path, { text: 'Theirs' })).status).toBe(403);
  }
  expect(await staff.correct(path, { text: 'Second' })).toMatchObject({ edited: true, version: 2 });
  expect(await latestSummary()).toBe(`Test staff edited a comment on ${place}`);
  expect((await staff.put(path, { text: 'Stale', version: 1 })).status).toBe(409);
  expect((await staff.read(`${path}?as_of=${comment.written_at}`)).text).toBe('First');

  const [, edit] = await staff.read(`${path}/history`);
  expect(edit.changes).toMatchObject([{ before: 'First', after: 'Second' }]);
  expect((await admin.post(`${path}/history/${edit.id}/revert`)).status).toBe(403);
  expect((await colleague.send('DELETE', path)).status).toBe(403);

  await admin.remove(path);
  expect(await latestSummary()).toBe(`Administrator deleted a comment on ${place}`);
  await admin.create(`${path}/restore`);
  await staff.remove(path);
  expect(
    await admin.list('events', { filter: { record_id: room.id, kind: 'comment' } }),
  ).toHaveLength(6);
});

it('masks ID numbers for a viewer, also where an excerpt would cut one short', async () => {
  const text = `${'x'.repeat(52)} S1234567D zebra`;
  const { id } = await write(staff, 'room', room, text);
  const answers = [
    await viewer.read(`comments/${id}`),
    await viewer.read(`comments/${id}/history`),
    await viewer.read('search?q=zebra'),
    await exportedLines(viewer, 'comments'),
  ];

  expect(answers[0].text).toContain('*****567D');
  expect(JSON.stringify(answers)).not.toContain('S123');
  expect(await viewer.list('comments', { filter: { q: 'S1234567D' } })).toEqual([]);
  expect(await staff.list('comments', { filter: { q: 'S1234567D' } })).toHaveLength(1);
});

describe('a record that a role may not see', () => {
  async function expectHidden(client, resource, { id }) {
    const paths = [resource, 'activity', 'search?q=quokka', `${resource}?filter={"q":"quokka"}`];
    for (const path of paths)
      expect(JSON.stringify(await client.read(path))).not.toMatch(/quokka/i);

    expect(JSON.stringify(await exportedLines(client, resource))).not.toMatch(/quokka/i);
    for (const suffix of ['', '/history', `?as_of=${new Date().toISOString()}`]) {
      expect((await client.get(`${resource}/${id}${suffix}`)).status).toBe(404);
    }
    const { rows } = await sql`
      select from ${sql.id('reporting', resource)} where id = ${id}`.execute(service.db);
    expect(rows).toEqual([]);
  }

  it('hides the comments and documents on an API key, and the comments on those', async () => {
    const key = await admin.create('api-keys', { name: 'Quokka key' });
    const fields = linkedTo(key, { entity_type: 'api_key', document_type: 'Other' });
    const document = await readyDocument(admin, fields, 'quokka.pdf');
    const comments = [
      await write(admin, 'api-key', key, 'Quokka reports'),
      await write(admin, 'document', document, 'Quokka terms'),
    ];

    for (const client of [staff, viewer]) {
      await expectHidden(client, 'documents', document);
      for (const comment of comments) await expectHidden(client, 'comments', comment);
    }
    expect((await staff.get(`documents/${document.id}/content`)).status).toBe(404);
    expect((await staff.post('comments', on('api-key', key))).body).toEqual(
      (await staff.post('comments', on('api-key', room))).body,
    );
    expect(JSON.stringify(await admin.read('activity'))).toContain('Quokka key');
  });

  it('hides the comments on a document once it becomes an ID document', async () => {
    const document = await readyDocument(admin, linkedTo(property));
    const comment = await write(staff, 'document', document, 'Quokka passport');
    expect(await commentsOn(viewer, document)).toHaveLength(1);

    await staff.correct(`documents/${document.id}`, { document_type: 'ID Document' });
    await expectHidden(viewer, 'comments', comment);
    expect(await commentsOn(staff, document)).toHaveLength(1);
  });
});

it('deletes and restores comments with their subject, but not those deleted earlier', async () => {
  const home = await homeWithRooms(admin);
  const kept = await write(admin, 'room', home.room, 'Kept');
  const earlier = await write(admin, 'room', home.room, 'Deleted earlier');
  await admin.remove(`comments/${earlier.id}`);
  const path = `properties/${home.property.id}`;

  expect(await staff.read(`${path}/deletion-preview`)).toContainEqual(
    expect.objectContaining({ label: '1 comment' }),
  );
  await staff.remove(path);
  expect(await latestSummary()).toMatch(/deleted property/);
  expect(await textsOn(home.room)).toEqual([]);
  expect((await staff.post('comments', on('room', home.room))).status).toBe(400);
  expect((await admin.post(`comments/${kept.id}/restore`)).body.message).toMatch(/still deleted$/);

  await admin.create(`${path}/restore`);
  expect(await textsOn(home.room)).toEqual(['Kept']);
});

describe('erasing a tenant', () => {
  let home, elsewhere, gone, tenant, tenancy, written, preview;

  beforeAll(async () => {
    [home, elsewhere, gone] = [
      await homeWithRooms(admin),
      await homeWithRooms(admin),
      await homeWithRooms(admin),
    ];
    const name = { contact_first_name: 'Zyxqa', contact_last_name: 'Zyxqueen' };
    tenant = await admin.create('tenants', aTenant({ ...name, personal_phone: '91234567' }));
    const terms = { ...termsFor(-300, -200), tenants: [{ tenant_id: tenant.id }] };
    tenancy = await admin.create('tenancies', aTenancy(home.room, terms));
    const asId = { entity_type: 'tenant', document_type: 'ID Document' };
    const passport = await readyDocument(admin, linkedTo(tenant, asId));

    written = {
      contact: await write(staff, 'tenant', tenant, 'zyxq pays late'),
      tenancy: await write(staff, 'tenancy', tenancy, 'zyxq has a cat'),
      passport: await write(staff, 'document', passport, 'zyxq looks older'),
      room: await write(staff, 'room', home.room, 'Zyxqa reported the leak'),
      elsewhere: await write(staff, 'room', elsewhere.room, 'Shown to ZYXQUEEN Zyxqa, 9123 4567.'),
      edited: await write(staff, 'property', elsewhere.property, 'Zyxqa Zyxqueen visited'),
      deletedWithRoom: await write(staff, 'room', gone.room, 'Zyxqa Zyxqueen left a bag'),
      unrelated: await write(staff, 'property', home.property, 'The lift is slow'),
    };
    await staff.correct(`comments/${written.edited.id}`, { text: 'Somebody visited' });
    await admin.remove(`rooms/${gone.room.id}`);
    await admin.remove(`tenants/${tenant.id}`);

    preview = await admin.read(`tenants/${tenant.id}/erasure-preview`);
    await admin.create(`tenants/${tenant.id}/erase`);
    expect(await latestSummary()).toMatch(/^Administrator erased tenant C-/);
    await admin.create(`tenants/${tenant.id}/restore`);
  });

  it('counts the comments in the preview', () => {
    expect(preview.goes).toEqual(
      expect.arrayContaining([
        '3 comments about them',
        'Their name and numbers in 4 comments on other records',
      ]),
    );
  });

  it('removes the comments about them for good, and takes no new ones', async () => {
    expect([await textsOn(tenant), await textsOn(tenancy)]).toEqual([[], []]);
    expect((await admin.post(`comments/${written.tenancy.id}/restore`)).status).toBe(409);
    expect((await staff.post('comments', on('tenant', tenant))).status).toBe(409);
  });

  it('lists no erased comment in Deleted Records', async () => {
    const deleted = await admin.list('deleted', { filter: { resource: 'comments' } });
    expect([...new Set(deleted.map(({ erased }) => erased))]).toEqual([false]);
  });

  it('keeps the rest of a comment that names them, with its author and time', async () => {
    await admin.create(`rooms/${gone.room.id}/restore`);
    const { author, written_at } = written.room;

    expect(await commentsOn(admin, home.room)).toMatchObject([
      { text: '[erased] reported the leak', author, written_at },
    ]);
    expect(await textsOn(elsewhere.room)).toEqual(['Shown to [erased], [erased].']);
    expect(await textsOn(elsewhere.property)).toEqual(['Somebody visited']);
    expect(await textsOn(gone.room)).toEqual(['[erased] left a bag']);
    expect(await commentsOn(admin, home.property)).toEqual([written.unrelated]);
  });

  it('leaves the old texts in no table or history, and destroys their keys', async () => {
    await until(async () => (await service.app.get(ShreddingJob).unfinished()).length === 0);
    const rows = await service.db.selectFrom('comments').selectAll().execute();
    expect(JSON.stringify(rows)).not.toMatch(/zyxq/i);

    for (const { id, written_at } of Object.values(written).slice(0, -1)) {
      const past = [
        await admin.read(`comments/${id}/history`),
        await admin.read(`comments/${id}?as_of=${written_at}`),
      ];
      expect(JSON.stringify(past)).not.toMatch(/zyxq/i);
      expect(await service.app.get(FileStore).read(`keys/${id}`)).toEqual(TOMBSTONE);
    }
    expect((await service.verify()).differences).toEqual([]);
  });
});
