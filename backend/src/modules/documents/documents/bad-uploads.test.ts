import { once } from 'node:events';
import { request } from 'node:http';
import { MAX_FILE_BYTES } from '#common/files';
import { incomingFiles, linkedTo, processed } from '../../../../test/documents.js';
import { aProperty } from '../../../../test/examples.js';
import { aPdf, formWith } from '../../../../test/sample-files.js';
import { useService } from '../../../../test/service.js';

const service = useService();
const pdf = await aPdf();
const padded = (length) => Buffer.concat([pdf], length);

const MULTIPART = { 'Content-Type': 'multipart/form-data; boundary=x' };
const FILE_START = '--x\r\nContent-Disposition: form-data; name="file"; filename="a.pdf"\r\n\r\n';

let property;
beforeAll(async () => {
  property = await service.admin.create('properties', aProperty());
});

async function expectRefusal(route, body, status, message, headers?) {
  const events = await service.eventCount();
  const answer = await service.admin.post(route, body, headers);

  expect(answer).toMatchObject({ status, body: { message: expect.stringContaining(message) } });
  expect(await service.eventCount()).toBe(events);
  expect(await incomingFiles(service)).toEqual([]);
}

describe.each(['documents', 'uploads'])('POST /api/%s', (route) => {
  it.each([
    ['a wrong extension', 'setup.exe', pdf, 415, 'must be a PDF, DOC, DOCX, JPG or PNG'],
    ['no extension', 'pdf', pdf, 415, 'must be a PDF'],
    ['an empty file', 'a.pdf', '', 400, 'The file is empty'],
    ['one byte too many', 'a.pdf', padded(MAX_FILE_BYTES + 1), 413, '10 MB or less'],
    ['a very long name', `${'a'.repeat(300)}.pdf`, pdf, 400, '255 characters or less'],
  ])('refuses %s, and keeps nothing', (_, name, content, status, message) =>
    expectRefusal(route, formWith(name, content, linkedTo(property)), status, message),
  );

  it.each([
    ['without a file', '--x--\r\n', 'At least one file required'],
    ['with two files', `${FILE_START}a\r\n${FILE_START}b\r\n--x--\r\n`, 'one file in each'],
    ['that stops in the file', `${FILE_START}%PDF-`, 'not a complete multipart form'],
    ['that is not multipart', 'hello', 'not a complete multipart form'],
  ])('refuses a form %s', (_, body, message) =>
    expectRefusal(route, body, 400, message, MULTIPART),
  );

  it('refuses JSON', () => expectRefusal(route, {}, 415, 'multipart/form-data'));

  it('answers 413 while the body is still being sent', async () => {
    const headers = { ...MULTIPART, Authorization: `Bearer ${service.admin.session.access_token}` };
    const sending = request(`${service.url}/api/${route}`, { method: 'POST', headers });
    sending.write(FILE_START);
    sending.write(padded(MAX_FILE_BYTES + 1024 * 1024));

    const [response] = await once(sending, 'response');
    sending.destroy();
    expect(response.statusCode).toBe(413);
  });
});

it.each([
  [{ document_type: '' }, 'Document type required'],
  [{ entity_type: '' }, 'Must link to an entity'],
  [{ entity_id: 'P-0001' }, 'Invalid entity ID'],
  [{ entity_type: 'room' }, 'Room not found'],
])('refuses a document with %j', (fields, message) =>
  expectRefusal('documents', formWith('a.pdf', pdf, linkedTo(property, fields)), 400, message),
);

it('refuses a landlord named as a tenant', () => {
  const fields = linkedTo(property.landlords[0], { entity_type: 'tenant' });
  return expectRefusal('documents', formWith('a.pdf', pdf, fields), 400, 'Tenant not found');
});

it.each([
  ['renamed', 'Dear landlord', 'is named as a PDF'],
  ['truncated', pdf.subarray(0, 600), 'incomplete or damaged'],
])('does not stage a %s file', (_, content, message) =>
  expectRefusal('uploads', formWith('a.pdf', content), 415, message),
);

it('refuses a renamed document at once when asked to check it', () => {
  const form = formWith('fake.pdf', 'Dear landlord', linkedTo(property));
  return expectRefusal('documents?check=true', form, 415, 'is named as a PDF');
});

it('takes exactly 10 MB, with the file after the fields', async () => {
  const form = new FormData();
  for (const [name, value] of Object.entries(linkedTo(property))) form.append(name, value);
  form.append('file', new Blob([padded(MAX_FILE_BYTES)]), 'large.pdf');

  const document = await processed(service.admin, await service.admin.create('documents', form));
  expect(document).toMatchObject({ processing_status: 'ready', file_size: MAX_FILE_BYTES });
});
