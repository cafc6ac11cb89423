import { aProperty } from '../../../../test/examples.js';
import { follow } from '../../../../test/live.js';
import { ADMIN, useService } from '../../../../test/service.js';

const service = useService();

const atTheEnd = async () => `data: {"position":${await service.eventCount()}}\n\n`;

it('sends only the position of the last change, at once and after a commit', async () => {
  const stream = await follow(await service.signInAs('viewer'));
  expect(stream.response.headers.get('Content-Type')).toBe('text/event-stream');
  // The viewer's sign-in is the last event, and is no change.
  expect(stream.first).toBe(`data: {"position":${(await service.eventCount()) - 1}}\n\n`);

  await service.admin.create('properties', aProperty());

  expect(await stream.next()).toBe(await atTheEnd());
  await stream.leave();
});

it('accepts no token in the URL', async () => {
  const { access_token } = service.admin.session;

  expect((await service.anonymous.get(`live?access_token=${access_token}`)).status).toBe(401);
});

it('ends when its session logs out, and no other does', async () => {
  const leaver = await service.anonymous.signIn(ADMIN);
  const [left, stayed] = [await follow(leaver), await follow(service.admin)];

  await leaver.create('auth/logout');
  expect(await left.next()).toBe('ended');

  await service.admin.create('properties', aProperty());
  expect(await stayed.next()).toBe(await atTheEnd());
  await stayed.leave();
});

it('ends when the password is changed in another session', async () => {
  const here = await service.signInAs('staff');
  const elsewhere = await service.anonymous.signIn({ ...ADMIN, email: here.session.user.email });
  const [kept, ended] = [await follow(here), await follow(elsewhere)];

  await here.create('auth/password', { current_password: ADMIN.password, password: 'another one' });

  expect(await ended.next()).toBe('ended');
  expect(await kept.next()).toBe(await atTheEnd());
  await kept.leave();
});

it('is ended, not cut off, when the server stops', async () => {
  const stream = await follow(service.admin);

  await service.restart();

  expect(await stream.next()).toBe('ended');
});
