import jwt from 'jsonwebtoken';
import { sql } from 'kysely';
import { Client } from '../../../test/client.js';
import { ADMIN, useService } from '../../../test/service.js';
import { resetPassword } from '../../maintenance.js';

const service = useService();

const token = (body) => service.anonymous.post('auth/token', body);
const signIn = (email, password) => token({ grant_type: 'password', email, password });
const refresh = ({ refresh_token }) => token({ grant_type: 'refresh_token', refresh_token });
const statusWith = async (session) =>
  (await new Client(service.url, session).get('auth/user')).status;

describe('signing in', () => {
  it('returns a short-lived session for the email in any case', async () => {
    const { status, body } = await signIn(' Admin@Example.com ', ADMIN.password);

    expect(status).toBe(200);
    expect(body).toEqual({
      access_token: expect.any(String),
      refresh_token: expect.any(String),
      expires_in: 900,
      expires_at: jwt.decode(body.access_token).exp,
      token_type: 'bearer',
      user: { id: expect.any(String), email: ADMIN.email, name: 'Administrator', role: 'admin' },
    });
    expect(await new Client(service.url, body).read('auth/user')).toEqual(body.user);
  });

  it('keeps the password as an Argon2id hash', async () => {
    const { password_hash } = await service.db.selectFrom('staff').selectAll().executeTakeFirst();

    expect(password_hash).toMatch(/^\$argon2id\$v=19\$m=19456,t=2,p=1\$/);
  });

  it('answers a wrong password and an unknown email alike', async () => {
    for (const email of [ADMIN.email, 'nobody@example.com']) {
      const { status, body } = await signIn(email, 'wrong password');
      expect([status, body]).toEqual([401, { message: 'Invalid login credentials' }]);
    }
  });

  it.each([
    [{ grant_type: 'password', email: ADMIN.email }, 'password'],
    [{ grant_type: 'password', email: { $ne: '' }, password: 'x' }, 'email'],
    [{ grant_type: 'password', email: ADMIN.email, password: ['x'] }, 'password'],
    [{ grant_type: 'refresh_token' }, 'refresh_token'],
    [{ grant_type: 'magic' }, 'grant_type'],
  ])('refuses the request %j', async (request, field) => {
    const { status, body } = await token(request);

    expect([status, Object.keys(body.errors)]).toEqual([400, [field]]);
  });

  it('allows ten failures, however fast they come, and leaves other accounts open', async () => {
    const { email } = (await service.signInAs('staff')).session.user;
    const guesses = Array.from({ length: 15 }, () => signIn(email, 'wrong password'));
    const statuses = (await Promise.all(guesses)).map(({ status }) => status);

    const locked = await signIn(email, ADMIN.password);

    expect(statuses.filter((status) => status === 401)).toHaveLength(10);
    expect(locked.status).toBe(429);
    expect(Number(locked.headers.get('Retry-After'))).toBeGreaterThan(0);
    expect((await signIn(ADMIN.email, ADMIN.password)).status).toBe(200);
  });
});

it('counts failures by account, under any spelling that finds it', async () => {
  const { email } = (await service.signInAs('viewer')).session.user;
  await Promise.all(Array.from({ length: 10 }, () => signIn(email, 'wrong password')));

  expect((await signIn(email.replace('i', 'İ'), ADMIN.password)).status).not.toBe(200);
});

describe('a session', () => {
  const newSession = async () => (await signIn(ADMIN.email, ADMIN.password)).body;

  it('survives two tabs that refresh with the same token', async () => {
    const session = await newSession();
    const tabs = await Promise.all([refresh(session), refresh(session)]);

    for (const tab of tabs) {
      expect(tab.body.refresh_token).not.toBe(session.refresh_token);
      expect(await statusWith(tab.body)).toBe(200);
      expect((await refresh(tab.body)).status).toBe(200);
    }
  });

  it('ends when a spent refresh token turns up later', async () => {
    const stolen = await newSession();
    const current = (await refresh(stolen)).body;
    await sql`update refresh_tokens set used_at = used_at - interval '31 s'`.execute(service.db);

    expect((await refresh(stolen)).status).toBe(401);
    expect((await refresh(current)).status).toBe(401);
    expect(await statusWith(current)).toBe(401);
  });

  it('ends at sign-out, and leaves the other sessions alone', async () => {
    const [ended, other] = [await newSession(), await newSession()];
    await new Client(service.url, ended).create('auth/logout');

    expect([await statusWith(ended), (await refresh(ended)).status]).toEqual([401, 401]);
    expect(await statusWith(other)).toBe(200);
  });

  it('outlives a restart', async () => {
    const session = await newSession();
    await service.restart();

    expect(await statusWith(session)).toBe(200);
  });

  it('is not opened by a token with another signature, or with none', async () => {
    const claims = jwt.decode((await newSession()).access_token);

    expect(await statusWith({ access_token: jwt.sign(claims, 'another key') })).toBe(401);
    expect(await statusWith({ access_token: jwt.sign(claims, '', { algorithm: 'none' }) })).toBe(
      401,
    );
  });

  it('ends when the password is reset, which also lifts a lock-out', async () => {
    const { session } = await service.signInAs('staff');
    const { email } = session.user;
    await Promise.all(Array.from({ length: 10 }, () => signIn(email, 'wrong password')));

    const { password } = await resetPassword(service.settings, email);

    expect([await statusWith(session), (await refresh(session)).status]).toEqual([401, 401]);
    expect((await signIn(email, ADMIN.password)).status).toBe(401);
    expect((await signIn(email, password)).status).toBe(200);
  });
});
