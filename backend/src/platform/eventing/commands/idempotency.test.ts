import { aProperty } from '../../../../test/examples.js';
import { useService } from '../../../../test/service.js';

const service = useService();
const withKey = (key) => ({ 'Idempotency-Key': key });

it('answers a repeat with the first result and writes nothing, also after a restart', async () => {
  const body = aProperty();
  const first = await service.admin.post('properties', body, withKey('one'));
  await service.admin.correct(`properties/${first.body.id}`, { property_name: 'Renamed since' });
  await service.admin.remove(`properties/${first.body.id}`);
  await service.restart();
  const before = await service.eventCount();

  const reordered = Object.fromEntries(Object.entries(body).reverse());
  const repeat = await service.admin.post('properties', reordered, withKey('one'));

  expect([repeat.status, repeat.body]).toEqual([201, first.body]);
  expect(await service.eventCount()).toBe(before);
});

it('creates one record when the same request arrives many times at once', async () => {
  const body = aProperty();
  const send = () => service.admin.post('properties', body, withKey('burst'));
  const answers = await Promise.all(Array.from({ length: 10 }, send));

  expect(new Set(answers.map(({ status, body }) => `${status} ${body.id}`)).size).toBe(1);
  expect(answers[0].status).toBe(201);
});

it('refuses the key with another body', async () => {
  await service.admin.post('properties', aProperty(), withKey('two'));

  expect((await service.admin.post('properties', aProperty(), withKey('two'))).status).toBe(409);
});

it('keeps the keys of different users and routes apart', async () => {
  const colleague = await service.signInAs('staff');
  const mine = await service.admin.post('properties', aProperty(), withKey('three'));
  const theirs = await colleague.post('properties', aProperty(), withKey('three'));
  const deletion = await service.admin.delete(`properties/${mine.body.id}`, withKey('three'));

  expect([mine.status, theirs.status, deletion.status]).toEqual([201, 201, 200]);
});

it('answers a repeated deletion as it did the first', async () => {
  const { id } = await service.admin.create('properties', aProperty());
  const first = await service.admin.delete(`properties/${id}`, withKey('four'));
  const repeat = await service.admin.delete(`properties/${id}`, withKey('four'));

  expect([repeat.status, repeat.body]).toEqual([200, first.body]);
});

it('lets a refused request be mended and sent again under its key', async () => {
  const post = (body) => service.admin.post('properties', body, withKey('five'));

  expect((await post(aProperty({ property_name: '' }))).status).toBe(400);
  expect((await post(aProperty())).status).toBe(201);
});

it('leaves passwords out of the hash that the log keeps', async () => {
  const member = { email: 'new@example.com', name: 'New', role: 'staff' };
  const post = (password) => service.admin.post('staff', { ...member, password }, withKey('six'));

  const [first, repeat] = [await post('the first password'), await post('another password')];

  expect([repeat.status, repeat.body.id]).toEqual([201, first.body.id]);
});

it('remembers a request that changed nothing, so that its repeat cannot undo a later change', async () => {
  const { id, property_name } = await service.admin.create('properties', aProperty());
  const put = (body, headers?) => service.admin.put(`properties/${id}`, body, headers);
  const first = await put({ property_name }, withKey('seven'));
  await put({ property_name: 'Theirs' });

  expect((await put({ property_name }, withKey('seven'))).body).toEqual(first.body);
  expect((await put({ property_name: 'Other' }, withKey('seven'))).status).toBe(409);
  expect((await service.admin.read(`properties/${id}`)).property_name).toBe('Theirs');
  expect((await service.verify()).differences).toEqual([]);
});
