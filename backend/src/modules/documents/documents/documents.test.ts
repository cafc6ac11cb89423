import { createHash } from 'node:crypto';
import { parse } from 'content-disposition';
import {
  incomingFiles,
  linkedTo,
  processed,
  readyDocument,
  until,
} from '../../../../test/documents.js';
import { aProperty } from '../../../../test/examples.js';
import { aPdf, aPng, formWith } from '../../../../test/sample-files.js';
import { useService } from '../../../../test/service.js';
import { FileStore } from '#platform/storage';

const service = useService();
const pdf = await aPdf();
let property;
let landlord;

beforeAll(async () => {
  property = await service.admin.create('properties', aProperty());
  [landlord] = property.landlords;
});

it.each(['租约 #12-03.pdf', `O'Brien "final" 50%; v2.PDF`, 'résumé.pdf'])(
  'gives %s back with the same name and bytes',
  async (name) => {
    const uploaded = await service.admin.create(
      'documents',
      formWith(name, pdf, linkedTo(property)),
    );
    expect(uploaded).toMatchObject({ document_title: name, signing_status: 'draft' });

    expect(await processed(service.admin, uploaded)).toMatchObject({
      processing_status: 'ready',
      file_name: name,
      file_type: 'pdf',
      file_size: pdf.length,
      checksum: createHash('sha256').update(pdf).digest('hex'),
    });
    const { headers, content } = await service.admin.download(`documents/${uploaded.id}/content`);
    expect(content).toEqual(pdf);
    expect(parse(headers.get('Content-Disposition'))).toMatchObject({
      type: 'attachment',
      parameters: { filename: name },
    });
    expect(headers.get('Content-Security-Policy')).toMatch(/default-src 'none'.*sandbox/);
    expect(headers.get('X-Content-Type-Options')).toBe('nosniff');
  },
);

it.each([
  ['Landlord LOI', 'landlord-agreements'],
  ['Tenant TA', 'tenant-agreements'],
  ['ID Document', 'tenant-documents'],
])('files a %s in %s, under a generated name', async (document_type, bucket) => {
  const document = await readyDocument(service.admin, linkedTo(property, { document_type }));

  expect(document.file_path).not.toContain('lease');
  const stored = await service.app.get(FileStore).read(`${bucket}/${document.file_path}`);
  expect(stored).toHaveLength(document.file_size);
  await until(async () => (await incomingFiles(service)).length === 0);
});

it('rejects a renamed file with the reason, and never serves it', async () => {
  const form = formWith('lease.pdf', aPng(), linkedTo(property));
  const { id } = await service.admin.create('documents', form);
  expect((await service.admin.get(`documents/${id}/content`)).status).toBe(409);

  expect(await processed(service.admin, { id })).toMatchObject({
    processing_status: 'rejected',
    rejection_reason: 'The file is named as a PDF, but its content is PNG',
    next_signing_statuses: [],
  });
  expect((await service.admin.get(`documents/${id}/content`)).status).toBe(409);
  expect((await service.admin.get(`documents/${id}/link`)).status).toBe(409);
  await until(async () => (await incomingFiles(service)).length === 0);
});

it('answers a repeated upload with the first document, and another file with 409', async () => {
  const send = (content) =>
    service.admin.post('documents', formWith('a.pdf', content, linkedTo(property)), {
      'Idempotency-Key': 'once',
    });
  const first = await send(pdf);
  await processed(service.admin, first.body);
  const events = await service.eventCount();

  expect((await send(pdf)).body.id).toBe(first.body.id);
  expect((await send(await aPdf('Another'))).status).toBe(409);
  expect(await service.eventCount()).toBe(events);
  await until(async () => (await incomingFiles(service)).length === 0);
});

it('moves the signing status one step at a time, and back to undo a mistake', async () => {
  const { id } = await readyDocument(service.admin, linkedTo(property));
  const steps = [
    ['signed', 409],
    ['pending_signature', 200],
    ['signed', 200],
    ['cancelled', 200],
    ['expired', 409],
    ['signed', 200],
    ['expired', 200],
    ['cancelled', 409],
    ['signed', 200],
  ];

  for (const [signing_status, expected] of steps) {
    const { status } = await service.admin.put(`documents/${id}`, { signing_status });
    expect([signing_status, status]).toEqual([signing_status, expected]);
  }
  const { next_signing_statuses } = await service.admin.read(`documents/${id}`);
  expect(next_signing_statuses).toEqual(['expired', 'pending_signature', 'cancelled']);
});

it('corrects, deletes and restores a document, and keeps its history', async () => {
  const document = await readyDocument(service.admin, linkedTo(property));
  const address = `documents/${document.document_id}`;

  const corrected = await service.admin.correct(address, {
    ...document,
    document_title: 'Renewal',
  });
  expect(corrected.warnings).toBeUndefined();
  expect(await service.admin.list('documents', { filter: { q: 'renewal marina' } })).toHaveLength(
    1,
  );

  expect((await service.admin.remove(address)).system_status).toBe('deleted');
  expect((await service.admin.get(`${address}/content`)).status).toBe(404);
  expect((await service.admin.create(`${address}/restore`)).system_status).toBe('active');
  expect((await service.admin.download(`${address}/content`)).status).toBe(200);

  expect((await service.admin.read(`${address}/history`)).map(({ type }) => type)).toEqual(
    ['Uploaded', 'Filed', 'Corrected', 'Deleted', 'Restored'].map((verb) => `Document${verb}`),
  );
});

it('keeps the title and file name of a document about a person out of the log', async () => {
  const fields = linkedTo(landlord, { entity_type: 'landlord', document_title: 'Secretive title' });
  const document = await readyDocument(service.admin, fields, 'secretive.pdf');
  await service.admin.correct(`documents/${document.id}`, { document_title: 'More secretive' });

  expect(document.links).toMatchObject([{ entity_type: 'contact', resource: 'landlords' }]);
  const events = await service.db.selectFrom('events').selectAll().execute();
  expect(JSON.stringify(events)).not.toMatch(/secretive/i);
  expect((await service.verify()).differences).toEqual([]);
});

it("keeps the names of a property's documents out of the log too", async () => {
  const { id } = await readyDocument(service.admin, linkedTo(property), 'TA for Kavitha.pdf');
  await service.admin.correct(`documents/${id}`, { document_title: 'Signed by Kavitha' });

  const events = await service.db.selectFrom('events').selectAll().execute();
  expect(JSON.stringify(events)).not.toContain('Kavitha');
  expect((await service.verify()).differences).toEqual([]);
});

it('filters by the kind of record that a document is linked to', async () => {
  const ofLandlord = linkedTo(landlord, { entity_type: 'landlord' });
  const contacts = await readyDocument(service.admin, ofLandlord);
  const properties = await readyDocument(service.admin, linkedTo(property));
  const found = async (entity_type) => {
    const filter = { entity_type, id: [contacts.id, properties.id] };
    return (await service.admin.list('documents', { filter })).map(({ id }) => id);
  };

  expect(await found('contact')).toEqual([contacts.id]);
  expect(await found('landlord')).toEqual([contacts.id]);
  expect(await found('tenant')).toEqual([]);
  expect(await found('property')).toEqual([properties.id]);
});

it('hides ID documents from a viewer', async () => {
  const fields = linkedTo(landlord, { entity_type: 'contact', document_type: 'ID Document' });
  const hidden = await readyDocument(service.admin, fields);
  const shown = await readyDocument(service.admin, { ...fields, document_type: 'Landlord TA' });
  const viewer = await service.signInAs('viewer');

  for (const suffix of [
    '',
    '/history',
    '/content',
    '/link',
    `?as_of=${new Date().toISOString()}`,
  ]) {
    expect((await viewer.download(`documents/${hidden.id}${suffix}`)).status).toBe(404);
    expect((await viewer.download(`documents/${shown.id}${suffix}`)).status).toBe(200);
  }
  const filter = { id: [hidden.id, shown.id] };
  expect(await viewer.list('documents', { filter })).toMatchObject([{ id: shown.id }]);
});

it('gives a link that opens one document, for as long as the session lasts', async () => {
  const document = await readyDocument(service.admin, linkedTo(property));
  const other = await readyDocument(service.admin, linkedTo(property));
  const colleague = await service.signInAs('staff');
  const { url } = await colleague.read(`documents/${document.id}/link`);
  const statusOf = async (address) => (await service.anonymous.download(address)).status;

  expect(await statusOf(url)).toBe(200);
  expect(await statusOf(url.replace(document.id, other.id))).toBe(401);
  expect(await statusOf(url.replace(/\?.*/, ''))).toBe(401);

  await fetch(`${service.url}/api/auth/logout`, {
    method: 'POST',
    headers: { Authorization: `Bearer ${colleague.session.access_token}` },
  });
  expect(await statusOf(url)).toBe(401);
});
