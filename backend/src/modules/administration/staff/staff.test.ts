import { Client } from '../../../../test/client.js';
import { ADMIN, newInstallation, useService } from '../../../../test/service.js';
import { startServer } from '../../../server.js';

const service = useService();

describe('members of staff', () => {
  const member = {
    email: 'devi@example.com',
    name: 'Devi',
    role: 'staff',
    password: ' spaced out ',
  };

  it('can sign in with their password exactly as it was typed, which is never shown', async () => {
    const added = await service.admin.create('staff', member);
    const shown = [added, await service.admin.read(`staff/${added.id}/history`)];

    expect((await service.anonymous.signIn(member)).session.user.role).toBe('staff');
    expect(JSON.stringify(shown)).not.toMatch(/argon2|password|spaced/);
  });

  it.each([
    [{ email: ADMIN.email.toUpperCase() }, 409, 'email'],
    [{ password: 'short' }, 400, 'password'],
    [{ role: 'owner' }, 400, 'role'],
  ])('are not added with %j', async (changes, expected, field) => {
    const request = { ...member, email: 'other@example.com', ...changes };
    const { status, body } = await service.admin.post('staff', request);

    expect([status, Object.keys(body.errors)]).toEqual([expected, [field]]);
  });
});

describe('a signed-in user', () => {
  const change = (client, current_password, password = 'a new password') =>
    client.post('auth/password', { current_password, password });
  const signIn = (email, password) =>
    service.anonymous.post('auth/token', { grant_type: 'password', email, password });

  it("can change their own name even as a viewer, but not their role or another user's name", async () => {
    const viewer = await service.signInAs('viewer');
    const { id } = service.admin.session.user;

    const renamed = await viewer.correct('auth/user', { id, name: '陈美玲', role: 'admin' });

    expect(renamed).toEqual({ ...viewer.session.user, name: '陈美玲' });
    expect(await viewer.read('auth/user')).toEqual(renamed);
    expect((await service.admin.read('auth/user')).name).toBe('Administrator');
  });

  it('keeps the current session on each password change, and loses the other sessions', async () => {
    const here = await service.signInAs('viewer');
    const { email } = here.session.user;
    const elsewhere = await service.anonymous.signIn({ ...ADMIN, email });

    expect((await change(here, ADMIN.password, 'the second one')).status).toBe(200);
    expect((await change(here, 'the second one', 'the third one')).status).toBe(200);

    const refresh = ({ session: { refresh_token } }) =>
      service.anonymous.post('auth/token', { grant_type: 'refresh_token', refresh_token });
    const answers = await Promise.all([
      here.get('auth/user'),
      refresh(here),
      signIn(email, 'the third one'),
      elsewhere.get('auth/user'),
      refresh(elsewhere),
      signIn(email, ADMIN.password),
    ]);
    expect(answers.map(({ status }) => status)).toEqual([200, 200, 200, 401, 401, 401]);
  });

  it('keeps the old password when the new password is too short', async () => {
    const member = await service.signInAs('staff');

    expect((await change(member, ADMIN.password, 'short')).body.errors).toEqual({
      password: 'New password must be at least 8 characters',
    });
    expect((await signIn(member.session.user.email, ADMIN.password)).status).toBe(200);
  });

  it('is locked out after ten wrong current passwords, as after failed sign-ins', async () => {
    const member = await service.signInAs('staff');

    for (let attempt = 0; attempt < 10; attempt++) {
      const { status, body } = await change(member, 'not my password');
      expect([status, Object.keys(body.errors)]).toEqual([400, ['current_password']]);
    }

    expect((await change(member, ADMIN.password)).status).toBe(429);
    expect((await signIn(member.session.user.email, ADMIN.password)).status).toBe(429);
  });
});

describe('the first administrator', () => {
  let installation;
  beforeEach(async () => (installation = await newInstallation({ adminPassword: undefined })));
  afterEach(() => installation.remove());

  it('gets a generated password once, and later settings change nothing', async () => {
    const first = await startServer(installation.settings);
    await first.close();
    const second = await startServer({ ...installation.settings, adminPassword: 'too late now' });

    const signedIn = await new Client(second.url)
      .signIn(first.firstAdministrator)
      .finally(second.close);

    expect(signedIn.session.user.role).toBe('admin');
    expect(second.firstAdministrator).toBeUndefined();
  });

  it('is created once when two processes start together', async () => {
    const servers = await Promise.all([1, 2].map(() => startServer(installation.settings)));
    await Promise.all(servers.map((server) => server.close()));

    expect(servers.filter((server) => server.firstAdministrator)).toHaveLength(1);
  });

  it('is not created with a weak password', async () => {
    await expect(startServer({ ...installation.settings, adminPassword: 'short' })).rejects.toThrow(
      'ADMIN_PASSWORD cannot be used: password must be at least 8 characters.',
    );
  });
});
