import { sql } from 'kysely';
import { Client } from '../../../test/client.js';
import { readyDocument } from '../../../test/documents.js';
import { aProperty } from '../../../test/examples.js';
import { follow } from '../../../test/live.js';
import { ADMIN, startService, useService } from '../../../test/service.js';
import { Writer } from '#platform/eventing';
import { AccessRecovery } from './index.js';

const service = useService();

describe('with two API processes', () => {
  /** Tests make changes in the first process, and check their effect in this second one. */
  let other;
  beforeAll(async () => (other = await startService(service.settings)));
  afterAll(() => other.stop());

  const inOtherProcess = (client) => new Client(other.url, client.session);
  const statusOf = async (request) => (await request).status;
  const pathOf = (client) => `staff/${client.session.user.id}`;
  const tokenIn = ({ link }) => link.split('#')[1];
  const setPassword = (member, password = 'chosen by me') =>
    other.anonymous.post('auth/set-password', { token: tokenIn(member), password });
  const trySignIn = (email, password = ADMIN.password) =>
    statusOf(other.anonymous.post('auth/token', { grant_type: 'password', email, password }));
  const invite = (email, role = 'staff') =>
    service.admin.create('staff/invitations', { email, name: 'Invited', role });

  async function everythingStored() {
    const { rows } = await sql`
      select events::text from events union all select staff::text from staff
      union all select api_keys::text from api_keys`.execute(service.db);
    return JSON.stringify(rows);
  }

  describe('a one-time link', () => {
    it('lets a colleague choose a password once, and is stored nowhere', async () => {
      const invited = await invite('link@example.com');
      expect(invited.status).toBe('pending');
      expect(await trySignIn(invited.email)).toBe(401);
      expect(
        await other.anonymous.create('auth/password-link', { token: tokenIn(invited) }),
      ).toMatchObject({ email: 'link@example.com' });
      expect((await setPassword(invited, 'short')).body.errors).toHaveProperty('password');

      const uses = await Promise.all([1, 2].map(() => statusOf(setPassword(invited))));

      expect(uses.sort()).toEqual([200, 404]);
      expect(await trySignIn(invited.email, 'chosen by me')).toBe(200);
      expect(await everythingStored()).not.toContain(tokenIn(invited));
      const history = await service.admin.read(`staff/${invited.id}/history`);
      expect(history.map(({ type }) => type)).toEqual(['StaffInvited', 'StaffPasswordChanged']);
      expect(JSON.stringify(history)).not.toMatch(/argon2|[0-9a-f]{64}/);
    });

    it('expires after 72 hours, when a newer link is issued, and on deactivation', async () => {
      const first = await invite('late@example.com');
      const second = await service.admin.create(`staff/${first.id}/reset-password`);
      const expiry = Date.parse(second.link_expires_at);
      expect(expiry - Date.parse(second.system_updated_at)).toBe(72 * 3600 * 1000);
      expect(await statusOf(setPassword(first))).toBe(404);

      const expireAt = (link_expires_at) =>
        service.db
          .updateTable('staff')
          .set({ link_expires_at })
          .where('id', '=', first.id)
          .execute();
      await expireAt(new Date().toISOString());
      expect(await statusOf(setPassword(second))).toBe(404);
      await expireAt(second.link_expires_at);

      await service.admin.create(`staff/${first.id}/deactivate`);
      expect(await statusOf(service.admin.post(`staff/${first.id}/reset-password`))).toBe(409);
      await service.admin.create(`staff/${first.id}/reactivate`);
      expect(await statusOf(setPassword(second))).toBe(404);
    });

    it.each([{}, { token: 7 }, { token: '\0' }, []])(
      'is refused with the malformed body %j',
      async (body) => {
        expect(await statusOf(other.anonymous.post('auth/set-password', body))).toBe(400);
      },
    );

    it('is not shown to a repeated request, and stays valid', async () => {
      const body = { email: 'twice@example.com', name: 'Twice', role: 'viewer' };
      const send = () => service.admin.post('staff/invitations', body, { 'Idempotency-Key': 'k' });
      const [first, repeat] = [await send(), await send()];

      expect(repeat.body).toEqual({ ...first.body, link: null });
      expect(await statusOf(setPassword(first.body))).toBe(200);
    });
  });

  describe('an account', () => {
    it('has its new role from the next request, and an open stream is notified', async () => {
      const member = inOtherProcess(await service.signInAs('staff'));
      const stream = await follow(member);

      await service.admin.correct(pathOf(member), { role: 'viewer' });

      expect(await statusOf(member.post('properties', aProperty()))).toBe(403);
      expect(await stream.next()).toMatch(/position/);
      await stream.leave();
    });

    it.each([
      ['deactivated', (path) => ['POST', `${path}/deactivate`], 'reactivate'],
      ['deleted', (path) => ['DELETE', path], 'restore'],
    ])('loses its sessions and streams permanently when it is %s', async (_, request, undo) => {
      const member = inOtherProcess(await service.signInAs('staff'));
      const { user, refresh_token } = member.session;
      const stream = await follow(member);

      expect(await statusOf(service.admin.send(...request(pathOf(member))))).toBe(200);
      expect(await statusOf(member.get('properties'))).toBe(401);
      expect(await stream.next()).toBe('ended');
      expect(await trySignIn(user.email)).toBe(401);
      await expect(service.app.get(AccessRecovery).resetPassword(user.email)).rejects.toThrow(
        /deactivated|No member of staff/,
      );

      await service.admin.create(`${pathOf(member)}/${undo}`);
      const refresh = member.post('auth/token', { grant_type: 'refresh_token', refresh_token });
      expect([await statusOf(member.get('properties')), await statusOf(refresh)]).toEqual([
        401, 401,
      ]);
      expect(await trySignIn(user.email)).toBe(200);
      expect(await service.admin.read(`${pathOf(member)}/history`)).toHaveLength(3);
    });

    it('loses its password, sessions and streams when its password is reset', async () => {
      const member = inOtherProcess(await service.signInAs('staff'));
      const stream = await follow(member);

      const reset = await service.admin.create(`${pathOf(member)}/reset-password`);

      expect(await statusOf(member.get('properties'))).toBe(401);
      expect(await stream.next()).toBe('ended');
      expect(await trySignIn(reset.email)).toBe(401);
      await setPassword(reset, ADMIN.password);
      expect(await statusOf(member.get('properties'))).toBe(401);
      expect(await trySignIn(reset.email)).toBe(200);
    });

    it('cannot get the email of another account, by an edit or by a restore', async () => {
      const gone = await invite('shared@example.com');
      const taken = await service.admin.put(`staff/${gone.id}`, {
        email: ADMIN.email.toUpperCase(),
      });
      expect([taken.status, Object.keys(taken.body.errors)]).toEqual([409, ['email']]);

      await service.admin.remove(`staff/${gone.id}`);
      const { staff_id } = await invite('Shared@example.com');
      const { status, body } = await service.admin.post(`staff/${gone.id}/restore`);
      expect([status, body.message]).toEqual([409, expect.stringContaining(staff_id)]);
    });
  });

  describe('the last active administrator', () => {
    it('cannot be removed while the only other administrator is still invited', async () => {
      await invite('heir@example.com', 'admin');
      const { admin } = service;
      const path = pathOf(admin);

      const answers = await Promise.all([
        admin.put(path, { role: 'staff' }),
        admin.post(`${path}/deactivate`),
        admin.post(`${path}/reset-password`),
        admin.delete(path),
      ]);

      for (const { status, body } of answers) {
        expect([status, body.message]).toEqual([409, expect.stringContaining('last active')]);
      }
    });

    it('keeps the role when two administrators demote themselves at once, in two processes', async () => {
      const pair = [service.admin, inOtherProcess(await service.signInAs('admin'))];

      const statuses = await Promise.all(
        pair.map((admin) => statusOf(admin.put(pathOf(admin), { role: 'staff' }))),
      );

      expect([...statuses].sort()).toEqual([200, 409]);
      await pair[statuses.indexOf(409)].correct(pathOf(service.admin), { role: 'admin' });
    });
  });

  describe('sign-ins and downloads', () => {
    const eventsOf = ({ session }) =>
      service.db
        .selectFrom('events')
        .select(['type', 'record_version', 'data'])
        .where('actor_id', '=', session.user.id)
        .orderBy('position')
        .execute();

    it('are each a record of their own, and only downloads of ID documents count', async () => {
      const { landlords } = await service.admin.create('properties', aProperty());
      const about = { entity_type: 'contact', entity_id: landlords[0].id };
      const passport = await readyDocument(service.admin, {
        ...about,
        document_type: 'ID Document',
      });
      const lease = await readyDocument(service.admin, { ...about, document_type: 'Landlord TA' });
      const member = await service.signInAs('staff');
      const { refresh_token } = member.session;

      await member.create('auth/token', { grant_type: 'refresh_token', refresh_token });
      await member.download(`documents/${lease.id}/content`);
      await member.download(`documents/${passport.id}/content`);
      await other.anonymous.download(
        (await member.read(`documents/${passport.id}/link`)).preview_url,
      );

      const download = {
        type: 'IdDocumentDownloaded',
        record_version: 1,
        data: { document_id: passport.id },
      };
      expect(await eventsOf(member)).toMatchObject([
        { type: 'StaffSignedIn', record_version: 1 },
        download,
        download,
      ]);
      expect((await member.read(`documents/${passport.id}`)).version).toBe(passport.version);

      const summaries = async (filter) =>
        (await service.admin.list('events', { filter })).map(({ summary }) => summary);
      const downloaded = `Test staff downloaded ID document ${passport.document_title}`;
      expect(await summaries({ actor_id: member.session.user.id })).toEqual([
        downloaded,
        downloaded,
        'Test staff signed in',
      ]);
      expect(await summaries({ record_id: passport.id })).toContain(downloaded);
    });

    it('stay out of search, activities and live updates', async () => {
      const shown = async () => {
        const stream = await follow(service.admin);
        await stream.leave();
        return [stream.first, await service.admin.read('activity')];
      };
      const before = await shown();

      await service.anonymous.signIn(ADMIN);

      expect(await shown()).toEqual(before);
      expect(await service.admin.read('search?q=SI-0001')).toEqual([]);
    });
  });

  describe('an API key', () => {
    const holderOf = ({ secret }) => new Client(other.url, { access_token: secret });

    it('reads as a viewer, and its secret is shown once', async () => {
      const landlords = [{ contact_first_name: 'Private', contact_id_number: 'S1234567D' }];
      const property = await service.admin.create('properties', aProperty({ landlords }));
      const key = await service.admin.create('api-keys', { name: 'Nightly report' });
      const { secret, ...listed } = key;

      const landlord = await holderOf(key).read(`landlords/${property.landlords[0].id}`);

      expect(landlord.contact_id_number).toBe('*****567D');
      expect(await statusOf(holderOf(key).get('api-keys'))).toBe(403);
      expect(await statusOf(holderOf({ secret: `${secret}x` }).get('properties'))).toBe(401);
      expect(await service.admin.list('api-keys')).toEqual([listed]);
      expect(await everythingStored()).not.toContain(secret);
    });

    it('is refused by every route for staff other than GET', async () => {
      const holder = holderOf(await service.admin.create('api-keys', { name: 'Writer' }));
      const { paths } = await service.anonymous.read('openapi.json');
      const writes = Object.entries(paths).flatMap(([path, operations]) =>
        Object.entries(operations)
          .filter(
            ([method, operation]) =>
              method !== 'get' && !['public', 'tenant'].includes(operation['x-access']),
          )
          .map(([method]) => [method.toUpperCase(), path.replace('/api/', '')]),
      );

      expect(writes).toContainEqual(['PUT', 'auth/user']);
      for (const [method, path] of writes) {
        expect([path, await statusOf(holder.send(method, path))]).toEqual([path, 403]);
      }
    });

    it('survives a rebuild, and loses its access and its stream when it is revoked', async () => {
      const key = await service.admin.create('api-keys', { name: 'Short-lived' });
      await service.app.get(Writer).rebuild();
      const stream = await follow(holderOf(key));
      expect(stream.first).toMatch(/position/);

      await service.admin.create(`api-keys/${key.api_key_id}/revoke`);

      expect(await statusOf(holderOf(key).get('properties'))).toBe(401);
      expect(await stream.next()).toBe('ended');
      expect((await service.admin.read(`api-keys/${key.id}/history`)).at(-1).changes).toMatchObject(
        [{ before: 'Active', after: 'Revoked' }],
      );
      expect((await service.verify()).differences).toEqual([]);
    });
  });
});
