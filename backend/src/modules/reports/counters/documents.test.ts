import { linkedTo, processed, readyDocument } from '../../../../test/documents.js';
import { aProperty } from '../../../../test/examples.js';
import { aPdf, aPng, formWith } from '../../../../test/sample-files.js';
import { useService } from '../../../../test/service.js';

const service = useService();
let property, viewer, staff, rejected;

async function upload(name, content, fields) {
  const form = formWith(name, content, linkedTo(property, fields));
  return processed(staff, await staff.create('documents', form));
}

beforeAll(async () => {
  [viewer, staff] = [await service.signInAs('viewer'), await service.signInAs('staff')];
  property = await staff.create('properties', aProperty());
  await staff.create('vendors', { contact_first_name: 'Example Plumbing' });

  await readyDocument(staff, linkedTo(property, { document_title: 'Head lease' }));
  await upload('front.png', aPng(), { document_title: 'Front door' });

  const identity = { document_type: 'ID Document', document_title: 'Passport' };
  await upload('passport.png', aPng(), identity);
  rejected = await upload('passport.pdf', (await aPdf()).subarray(0, 200), identity);
});

it('counts live records, contacts of every type, images as media files, and no rejected file', async () => {
  const gone = await staff.create('properties', aProperty());
  await staff.remove(`properties/${gone.id}`);
  await staff.remove(`landlords/${gone.landlords[0].id}`);

  expect(await staff.read('counters')).toEqual({
    properties: 1,
    contacts: 2,
    agreements: 3,
    media_files: 2,
    photos: 0,
  });
  expect(await staff.list('documents', { filter: { file_kind: 'image' } })).toHaveLength(2);
});

it('notifies of a rejected upload, and says why', async () => {
  expect((await staff.read('notifications')).items).toContainEqual(
    expect.objectContaining({
      kind: 'upload_rejected',
      message: 'Upload was rejected. The PDF file is incomplete or damaged',
      record: expect.objectContaining({ id: rejected.id }),
    }),
  );
});

it.each(['activity', 'search?q=passport', `search?q=D-0003`, 'notifications'])(
  'tells staff, but not a viewer, of ID documents in %s',
  async (path) => {
    expect(JSON.stringify(await staff.read(path))).toContain('Passport');
    expect(JSON.stringify(await viewer.read(path))).not.toMatch(/Passport|D-000[34]/);
  },
);

it('counts no ID documents for a viewer', async () => {
  expect(await viewer.read('counters')).toMatchObject({ agreements: 2, media_files: 1 });
});
