import { randomUUID } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { jest } from '@jest/globals';
import { sql } from 'kysely';
import { processed, until } from '../../../../test/documents.js';
import { aTenancy, aTenant, homeWithRooms, inDays, termsFor } from '../../../../test/examples.js';
import { aPdf, formWith } from '../../../../test/sample-files.js';
import { newInstallation, startService, useService } from '../../../../test/service.js';
import { inspectBackup, restore } from '../../../maintenance.js';
import { readArchive } from '../../../platform/eventing/backup/archive.js';
import { Backup } from '../../../platform/eventing/backup/backup.js';
import { Writer } from '../../../platform/eventing/commands/writer.js';
import { ERASURE_RULES } from '../../../platform/eventing/erasure/erasure-rule.js';
import { ShreddingJob } from '../../../platform/eventing/erasure/shredding.js';
import { JobRunner } from '../../../platform/jobs/job-runner.js';
import { BUCKETS } from '../../../platform/storage/files/buckets.js';
import { FileStore } from '../../../platform/storage/files/file-store.js';
import { Keyring, TOMBSTONE } from '../../../platform/storage/keys/keyring.js';

const service = useService();

/** Every value that the erasure must remove contains this marker. */
const PLANTED = /zyxq/i;
const PAST = termsFor(-300, -200);

let folder;
beforeAll(async () => (folder = await mkdtemp(path.join(tmpdir(), 'roomledger-erasure-'))));
afterAll(() => rm(folder, { recursive: true }));

const erase = (resource, { id }) => service.admin.post(`${resource}/${id}/erase`);
const pdfContaining = async (text) =>
  Buffer.concat([await aPdf(), Buffer.from(`\n% ${text}\n%%EOF\n`)]);

async function upload(entity_type, entity, document_type, name, text = 'terms') {
  const fields = { entity_type, entity_id: entity.id, document_type };
  return service.admin.create('documents', formWith(name, await pdfContaining(text), fields));
}
const uploadAndProcess = async (...what: Parameters<typeof upload>) =>
  processed(service.admin, await upload(...what));

/** Scans every schema, to include the tables of the job queue. */
async function tablesWithDetails({ db }) {
  const { rows } = await sql<{ schemaname: string; tablename: string }>`
    select schemaname, tablename from pg_tables
    where schemaname not in ('pg_catalog', 'information_schema') order by tablename`.execute(db);

  const found = [];
  for (const { schemaname, tablename } of rows) {
    const all = await sql`select t::text from ${sql.id(schemaname, tablename)} as t`.execute(db);
    if (PLANTED.test(JSON.stringify(all.rows))) found.push(tablename);
  }
  return found;
}

/** Whether a file's content has a marked value or the key. */
const revealsDetails = (content, key) =>
  PLANTED.test(content.toString('latin1')) || content.includes(key);

async function filesWithDetails({ app }, key) {
  const files = app.get(FileStore);
  const found = [];
  for (const bucket of app.get(BUCKETS)) {
    for await (const { name } of files.list(bucket.name)) {
      const content = await files.read(name);
      if (PLANTED.test(name) || (content && revealsDetails(content, key))) found.push(name);
    }
  }
  return found;
}

async function backUp(key) {
  const file = path.join(folder, `${randomUUID()}.tar.gz`);
  const { missing } = await service.app.get(Backup).writeTo(file);
  const revealing = [];
  await readArchive(
    file,
    ({ name, content }) => void (revealsDetails(content, key) && revealing.push(name)),
  );
  return { file, missing, revealing };
}

describe('a former tenant', () => {
  const details = aTenant({
    contact_first_name: 'Zyxqa',
    contact_last_name: 'Zyxqueen',
    contact_id_number: 'ZYXQ123',
    personal_email: 'zyxq@example.com',
    banking_account_number: 'ZYXQ-9',
    screening_notes: 'zyxq pays late',
    alternate_contacts: [{ alternate_name: 'Zyxq senior' }],
  });
  const create = ({ admin }) => admin.post('tenants', details, { 'Idempotency-Key': 'first' });
  let tenant, shared, documents, key, paths, second, preview;

  async function answersWithDetails({ admin }) {
    const found = [];
    for (const one of paths)
      if (PLANTED.test(JSON.stringify(await admin.read(one)))) found.push(one);
    return found;
  }

  beforeAll(async () => {
    const { admin } = service;
    const { property, room } = await homeWithRooms(admin);
    tenant = (await create(service)).body;
    const tenantEntry = { tenant_id: tenant.id };
    await admin.correct(`tenants/${tenant.id}`, { contact_last_name: 'Zyxqing' });

    const notes = { termination_notes: 'zyxq left', deposit_refund_notes: 'zyxq was repaid' };
    shared = await admin.create(
      'tenancies',
      aTenancy(room, { ...PAST, ...notes, tenants: [tenantEntry] }),
    );
    const successor = { contact_first_name: 'Ravi', contact_last_name: 'Nair' };
    await admin.correct(`tenancies/${shared.id}`, { tenants: [successor] });
    await admin.correct(`tenancies/${shared.id}`, { deposit_refund_notes: 'Ravi was repaid' });

    const staged = await admin.create('uploads', formWith('ZyxqaZyxqueen_TA.pdf', await aPdf()));
    const own = await admin.create('rooms', {
      ...{ property_id: property.id, room_type: 'MBR', room_number: 'M1', room_condition: 'Good' },
      ...{ tenants: [tenantEntry], lease: PAST, upload_id: staged.id },
    });
    const [agreement] = await admin.list('documents', { filter: { entity_id: own.id } });

    documents = {
      passport: await uploadAndProcess('tenant', tenant, 'ID Document', 'zyxq.pdf', 'zyxq'),
      deleted: await uploadAndProcess('tenant', tenant, 'ID Document', 'old.pdf', 'zyxq'),
      named: await uploadAndProcess(
        'property',
        property,
        'ID Document',
        'Zyxqing, Zyxqa.pdf',
        'zyxq',
      ),
      inOwnRoom: await uploadAndProcess('room', own, 'ID Document', 'scan.pdf', 'zyxq'),
      letter: await uploadAndProcess('tenant', tenant, 'Tenant LOI', 'zyxq letter.pdf'),
      agreement: await processed(admin, agreement),
      anybodys: await uploadAndProcess('room', room, 'ID Document', 'scan 2.pdf'),
      his: await uploadAndProcess('room', room, 'ID Document', 'Ravi Nair.pdf'),
    };
    await admin.remove(`documents/${documents.deleted.id}`);

    second = await startService(service.settings);
    await Promise.all([service, second].map(({ app }) => app.get(JobRunner).stop()));
    documents.pending = await upload('tenant', tenant, 'ID Document', 'new.pdf', 'zyxq');

    const records = [`tenants/${tenant.id}`, `tenancies/${shared.id}`].concat(
      ['passport', 'named', 'letter', 'agreement'].map((name) => `documents/${documents[name].id}`),
    );
    const before = new Date().toISOString();
    const audited = await admin.list('events', { filter: { record_id: tenant.id } });
    paths = [
      'events',
      ...audited.map(({ id }) => `events/${id}/records`),
      ...records.flatMap((record) => [`${record}/history`, `${record}?as_of=${before}`]),
      ...['tenants', 'tenancies', 'documents', 'activity', 'search?q=zyxq'],
    ];
    key = await service.app.get(FileStore).read(`keys/${tenant.id}`);
    preview = await admin.read(`tenants/${tenant.id}/erasure-preview`);
  });
  afterAll(() => second?.stop());

  it('is found by every scan before the erasure', async () => {
    expect(await tablesWithDetails(service)).toEqual([
      'contacts',
      'documents',
      'tenancies',
      'uploads',
    ]);
    expect(await filesWithDetails(service, key)).toHaveLength(6);
    expect((await backUp(key)).revealing).toHaveLength(6);
    expect(await answersWithDetails(second)).toEqual(paths);
  });

  it('has a preview that names the documents which go and stay', () => {
    const idsIn = (lines) => lines.map((line) => /[DT]-\d+/.exec(line)[0]);
    const idsOf = (...names) => names.map((name) => documents[name].document_id);

    expect(preview.refusals).toEqual([]);
    expect(idsIn(preview.goes)).toEqual([
      shared.tenancy_id,
      ...idsOf('passport', 'deleted', 'pending', 'named', 'inOwnRoom', 'letter', 'agreement'),
    ]);
    expect(idsIn(preview.stays)).toEqual(idsOf('letter', 'agreement', 'anybodys'));
  });

  it('is not erased while a record would fold differently without the key', async () => {
    const rules = service.app.get(ERASURE_RULES).splice(0);
    const { status } = await erase('tenants', tenant);
    service.app.get(ERASURE_RULES).push(...rules);

    expect(status).toBe(500);
    expect(await service.admin.read(`tenants/${tenant.id}`)).toMatchObject({ erased: false });
  });

  it('is gone from tables and answers at once, even in a process that has cached the key', async () => {
    expect(await erase('tenants', tenant)).toMatchObject({
      status: 200,
      body: { name: 'Erased contact', erased: true, system_status: 'inactive' },
    });

    expect(await service.app.get(FileStore).read(`keys/${tenant.id}`)).toEqual(key);
    expect(await tablesWithDetails(service)).toEqual([]);
    expect(await answersWithDetails(second)).toEqual([]);
    expect((await create(second)).body).toMatchObject({ id: tenant.id, name: 'Erased contact' });
    expect((await service.verify()).differences).toEqual([]);
  });

  it('is in no backup that is made before the job has run, nor in its restore', async () => {
    const { file, missing, revealing } = await backUp(key);
    expect({ missing, revealing }).toEqual({ missing: [], revealing: [] });

    const { settings, remove } = await newInstallation();
    await restore(settings, file, await inspectBackup(file));
    const restored = await startService(settings);
    try {
      expect(await tablesWithDetails(restored)).toEqual([]);
      expect(await filesWithDetails(restored, key)).toEqual([]);
      expect(await answersWithDetails(restored)).toEqual([]);
      expect((await restored.verify()).differences).toEqual([]);
    } finally {
      await restored.stop();
      await remove();
    }
  });

  it('is in no file once the job has run, and a rebuild brings nothing back', async () => {
    await service.restart();
    await until(async () => (await service.app.get(ShreddingJob).unfinished()).length === 0);
    const files = service.app.get(FileStore);

    expect(await files.read(`keys/${tenant.id}`)).toEqual(TOMBSTONE);
    expect(await files.read(`keys/${documents.agreement.id}`)).toEqual(TOMBSTONE);
    expect(await filesWithDetails(service, key)).toEqual([]);
    expect((await service.verify()).differences).toEqual([]);

    await service.app.get(Writer).rebuild();
    expect(await tablesWithDetails(service)).toEqual([]);
    expect(await backUp(key)).toMatchObject({ missing: [], revealing: [] });
  });

  it("leaves agreements, and other people's notes and documents", async () => {
    const { admin } = service;
    expect(await admin.read(`tenancies/${shared.id}`)).toMatchObject({
      termination_notes: null,
      deposit_refund_notes: 'Ravi was repaid',
    });

    const kept = await admin.list('documents');
    expect(kept.map((document) => document.document_title).sort()).toEqual([
      'Ravi Nair.pdf',
      'Tenant LOI (name erased)',
      'Tenant TA (name erased)',
      'scan 2.pdf',
    ]);
    for (const { id } of kept) {
      expect((await admin.download(`documents/${id}/content`)).status).toBe(200);
    }
    expect((await admin.post(`documents/${documents.passport.id}/restore`)).status).toBe(409);
  });

  it('cannot be edited, linked or written about again', async () => {
    const { admin } = service;
    const { room } = await homeWithRooms(admin);
    const [{ id }] = (await admin.read(`tenants/${tenant.id}`)).rooms;
    const tenants = [{ tenant_id: tenant.id }];
    const link = { entity_type: 'tenant', entity_id: tenant.id, document_type: 'Tenant TA' };
    const history = await admin.read(`tenants/${tenant.id}/history`);
    const events = await service.eventCount();

    for (const refused of [
      await admin.put(`tenants/${tenant.id}`, { contact_first_name: 'Back' }),
      await admin.put(`tenants/${tenant.id}`, { system_status: 'active' }),
      await admin.post('tenancies', aTenancy(room, { ...PAST, tenants })),
      await admin.put(`tenancies/${id}`, { end_date: inDays(30) }),
      await admin.put(`tenancies/${id}`, { termination_notes: 'More' }),
      await admin.put(`documents/${documents.agreement.id}`, { document_title: 'Hers' }),
      await admin.post('documents', formWith('more.pdf', await aPdf(), link)),
    ]) {
      expect(refused).toMatchObject({
        status: 409,
        body: { message: expect.stringMatching(/erased/) },
      });
    }
    expect(history.map(({ summary }) => summary)).toEqual([
      'Tenant created',
      'Tenant corrected',
      'Tenant erased',
    ]);
    for (const entry of history) {
      const revert = await admin.post(`tenants/${tenant.id}/history/${entry.id}/revert`);
      expect([entry.revertible, revert.status]).toEqual([false, 409]);
    }
    expect((await erase('tenants', tenant)).status).toBe(200);
    expect(await service.eventCount()).toBe(events);

    const sentBack = { ...(await admin.read(`tenancies/${id}`)), payment_day: 5 };
    expect((await admin.correct(`tenancies/${id}`, sentBack)).tenants[0].name).toBe(
      'Erased contact',
    );
    expect(await admin.list('tenants', { filter: { erased: true } })).toHaveLength(1);
  });
});

it.each([
  ['runs', termsFor(-10, 0)],
  ['is still to begin', termsFor(10, 200)],
])(
  'refuses a tenant whose tenancy %s, and refuses to restore the tenancy once they are erased',
  async (_, terms) => {
    const { admin } = service;
    const { room } = await homeWithRooms(admin);
    const { tenants, tenancy_id } = await admin.create('tenancies', aTenancy(room, terms));

    const refused = await erase('tenants', tenants[0]);
    expect(refused.status).toBe(409);
    expect(refused.body.message).toContain(`Tenancy ${tenancy_id} runs until`);

    await admin.remove(`tenants/${tenants[0].id}`);
    expect((await erase('tenants', tenants[0])).body.erased).toBe(true);
    expect((await admin.post(`tenants/${tenants[0].id}/restore`)).status).toBe(409);
  },
);

it('refuses a landlord until their lease, or their part in it, has ended', async () => {
  const { property } = await homeWithRooms(service.admin);
  const [landlord] = property.landlords;
  expect((await erase('landlords', landlord)).body.message).toMatch(/Lease L-\d+ .* runs until/);

  const sold = { landlord_id: landlord.id, relationship_end_date: inDays(-1) };
  const buyer = { contact_first_name: 'Siti', main_landlord: true };
  await service.admin.correct(`properties/${property.id}`, { landlords: [sold, buyer] });
  expect((await erase('landlords', landlord)).body.erased).toBe(true);
});

it('lets only an administrator erase agents, vendors and others, deleted or not', async () => {
  const staff = await service.signInAs('staff');

  for (const resource of ['agents', 'vendors', 'others']) {
    const contact = await staff.create(resource, { contact_first_name: 'Zyxq' });
    if (resource === 'vendors') await staff.remove(`vendors/${contact.id}`);

    expect((await staff.post(`${resource}/${contact.id}/erase`)).status).toBe(403);
    expect((await erase('tenants', contact)).status).toBe(404);
    expect((await erase(resource, contact)).body.name).toBe('Erased contact');
  }
  expect(await tablesWithDetails(service)).toEqual([]);
});

it('restarts a backup when an erasure happens during it', async () => {
  const contact = await service.admin.create('others', { contact_first_name: 'Zyxq' });
  const files = service.app.get(FileStore);
  const read = files.read.bind(files);
  const key = await read(`keys/${contact.id}`);

  const spy = jest.spyOn(files, 'read').mockImplementation(async (name) => {
    const content = await read(name);
    if (name === `keys/${contact.id}`) await erase('others', contact);
    return content;
  });
  const { revealing } = await backUp(key).finally(() => spy.mockRestore());

  expect(await service.admin.read(`others/${contact.id}`)).toMatchObject({ erased: true });
  expect(revealing).toEqual([]);
});

it('treats a missing key or an unexplained tombstone as an error, not as an erasure', async () => {
  const { id } = await service.admin.create('others', { contact_first_name: 'Wei' });
  const files = service.app.get(FileStore);
  service.app.get(Keyring).forget(id);

  await files.remove(`keys/${id}`);
  await expect(service.verify()).rejects.toThrow('is missing');
  await files.replace(`keys/${id}`, TOMBSTONE);
  await expect(service.verify()).rejects.toThrow('was erased later than the log');
});
