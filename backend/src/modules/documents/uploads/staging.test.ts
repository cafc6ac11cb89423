import { jest } from '@jest/globals';
import { incomingFiles, processed } from '../../../../test/documents.js';
import { aProperty, aRoom } from '../../../../test/examples.js';
import { aPdf, aPng, formWith } from '../../../../test/sample-files.js';
import { useService } from '../../../../test/service.js';
import { FileStore } from '#platform/storage';
import { UploadExpiry } from './staging.js';

const service = useService();
const pdf = await aPdf();

async function stage(name = 'lease.pdf', content = pdf) {
  return (await service.admin.create('uploads', formWith(name, content))).id;
}

const documentsOf = ({ id }) => service.admin.list('documents', { filter: { entity_id: id } });

it("makes a staged file the new property's or room's agreement", async () => {
  const property = await service.admin.create(
    'properties',
    aProperty({ upload_id: await stage() }),
  );
  const room = await service.admin.create('rooms', aRoom(property, { upload_id: await stage() }));

  expect(await documentsOf(property)).toMatchObject([{ document_type: 'Landlord TA' }]);
  const [document] = await documentsOf(room);
  expect(await processed(service.admin, document)).toMatchObject({
    document_type: 'Tenant TA',
    bucket: 'tenant-agreements',
  });
  expect((await service.admin.download(`documents/${document.id}/content`)).content).toEqual(pdf);
});

it("shows a new landlord's agreement on each of their live properties", async () => {
  const kept = await service.admin.create('properties', aProperty());
  const gone = await service.admin.create('properties', aProperty());
  const landlord = await service.admin.create('landlords', {
    contact_first_name: 'Arun',
    property_ids: [kept.id, gone.id],
    upload_id: await stage('scan.png', aPng()),
  });
  await service.admin.remove(`properties/${gone.id}`);

  expect(await documentsOf(kept)).toMatchObject([
    {
      document_type: 'Landlord Agreement',
      document_category: 'Landlord',
      links: [
        { entity_id: landlord.id, relationship_type: 'primary' },
        { entity_id: kept.id, relationship_type: 'supporting' },
      ],
    },
  ]);
});

it('creates nothing with a picture where a lease is wanted', async () => {
  const input = aProperty({ upload_id: await stage('scan.png', aPng()) });
  const { status, body } = await service.admin.post('properties', input);

  expect([status, body.errors]).toEqual([
    415,
    { upload_id: 'The file must be a PDF, DOC or DOCX' },
  ]);
  const filter = { property_code: input.property_code };
  expect(
    await service.db
      .selectFrom('properties')
      .select('id')
      .where((row) => row.and(filter))
      .execute(),
  ).toEqual([]);
});

it('keeps an upload through a refused create, for its uploader to use once', async () => {
  const upload_id = await stage();
  const colleague = await service.signInAs('staff');
  const create = async (client, fields = {}) =>
    (await client.post('properties', aProperty({ upload_id, ...fields }))).status;

  expect(await create(service.admin, { property_name: '' })).toBe(400);
  expect(await create(colleague)).toBe(400);
  const statuses = await Promise.all([create(service.admin), create(service.admin)]);
  expect(statuses.sort()).toEqual([201, 409]);
});

it('stages a repeated request once', async () => {
  const send = (content) =>
    service.admin.post('uploads', formWith('a.pdf', content), { 'Idempotency-Key': 'once' });

  expect((await send(pdf)).body).toEqual((await send(pdf)).body);
  expect((await send(await aPdf('Another'))).status).toBe(409);
});

it('refuses an expired upload, and removes its file but no other', async () => {
  const [expired, fresh] = [await stage(), await stage()];
  const longAgo = new Date('2020-01-01');
  await service.db
    .updateTable('uploads')
    .set({ expires_at: longAgo })
    .where('id', '=', expired)
    .execute();
  // S3 has no way to change the age of a file.
  const files = service.app.get(FileStore);
  const list = files.list.bind(files);
  jest.spyOn(files, 'list').mockImplementation(async function* (bucket) {
    for await (const file of list(bucket)) yield { ...file, writtenAt: longAgo };
  });

  const { body } = await service.admin.post('properties', aProperty({ upload_id: expired }));
  expect(body.errors.upload_id).toMatch(/expired/);

  await service.app.get(UploadExpiry).run();
  expect(await incomingFiles(service)).toContain(fresh);
  expect(await incomingFiles(service)).not.toContain(expired);
});
