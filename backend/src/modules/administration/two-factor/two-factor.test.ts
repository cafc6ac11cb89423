import path from 'node:path';
import { sql } from 'kysely';
import { URI } from 'otpauth';
import { Client } from '../../../../test/client.js';
import { exportedLines } from '../../../../test/exports.js';
import { follow } from '../../../../test/live.js';
import { ADMIN, newInstallation, startService, useService } from '../../../../test/service.js';
import { codeFor, setUpTwoFactor } from '../../../../test/two-factor.js';
import { backup, inspectBackup, restore } from '../../../maintenance.js';
import { Writer } from '../../../platform/eventing/commands/writer.js';

const logLines = [];
const service = useService({
  logLevel: 'debug',
  logDestination: { write: (line) => logLines.push(line) },
});

const { password } = ADMIN;
const CONFIRMED = { current_password: password };

const grant = (body, { anonymous } = service) =>
  anonymous.post('auth/token', { grant_type: 'password', password, ...body });
const statusOf = async (request) => (await request).status;
const statusesOf = async (requests) => (await Promise.all(requests.map(statusOf))).sort();

async function enrolled(role = 'staff') {
  const client = await service.signInAs(role);
  const { id, email } = client.session.user;
  const signIn = (two_factor_code?, at?) => statusOf(grant({ email, two_factor_code }, at));
  return { client, id, email, signIn, ...(await setUpTwoFactor(client, password)) };
}

describe('setting up', () => {
  it('takes the password, counts only after a right code, and ends the other sessions', async () => {
    const client = await service.signInAs('field');
    const { email } = client.session.user;
    const refused = await client.post('auth/two-factor/setup', { current_password: 'a guess' });
    expect([refused.status, Object.keys(refused.body.errors)]).toEqual([400, ['current_password']]);

    const { key, uri, setup_token } = await client.create('auth/two-factor/setup', CONFIRMED);
    const enable = (code, by = client) => by.post('auth/two-factor/enable', { setup_token, code });
    expect(URI.parse(uri)).toMatchObject({ issuer: 'Roomledger', label: email });
    expect(URI.parse(uri).secret.base32).toBe(key);
    for (const code of [codeFor(key, 10), 'éééééé']) expect(await statusOf(enable(code))).toBe(400);

    const elsewhere = await service.anonymous.signIn({ email, password });
    expect(await statusOf(enable(codeFor(key), elsewhere))).toBe(409);
    expect(new Set((await enable(codeFor(key))).body.recovery_codes).size).toBe(10);

    const { refresh_token } = elsewhere.session;
    expect(await statusOf(elsewhere.get('auth/user'))).toBe(401);
    expect(await statusOf(grant({ grant_type: 'refresh_token', refresh_token }))).toBe(401);
    expect(await client.read('auth/two-factor')).toEqual({
      is_on: true,
      is_required: false,
      recovery_codes_left: 10,
    });
  });

  it('again replaces the key and the recovery codes', async () => {
    const old = await enrolled();
    const { key } = await setUpTwoFactor(old.client, password);

    expect(await old.signIn(codeFor(old.key, 1))).toBe(401);
    expect(await old.signIn(old.recoveryCodes[0])).toBe(401);
    expect(await old.signIn(codeFor(key, 1))).toBe(200);
  });

  it('leaves the key and the codes in no answer, table or log line', async () => {
    const { client, id, key, recoveryCodes, signIn } = await enrolled();
    await signIn(recoveryCodes[0]);
    const entries = await service.admin.list('events', { filter: { actor_id: id } });
    const history = await service.admin.read(`staff/${id}/history`);
    const { rows: tables } = await sql`
      select query_to_xml(format('table %I.%I', table_schema, table_name), false, false, '')::text
      from information_schema.tables where table_schema in ('public', 'reporting')
    `.execute(service.db);

    const everything = JSON.stringify([
      await client.read('auth/two-factor'),
      await service.admin.read(`staff/${id}`),
      await Promise.all(entries.map((entry) => service.admin.read(`events/${entry.id}/records`))),
      await exportedLines(service.admin, 'staff'),
      await exportedLines(service.admin, 'events'),
      [entries, history, tables, logLines],
    ]);

    expect(everything).toContain('Test staff set up two-factor sign-in');
    expect(history[1].changes).toMatchObject([{ label: 'Two-factor sign-in', after: 'On' }]);
    const secrets = [key, ...recoveryCodes.flatMap((code) => [code, code.replaceAll('-', '')])];
    expect(secrets.filter((secret) => everything.includes(secret))).toEqual([]);
  });
});

describe('signing in', () => {
  it('asks for a code only after a right password', async () => {
    const { email, key } = await enrolled();
    const two_factor_code = codeFor(key, 1);

    for (const code of [{}, { two_factor_code }]) {
      const { status, body } = await grant({ email, password: 'a guess', ...code });
      expect([status, body]).toEqual([401, { message: 'Invalid login credentials' }]);
    }
    const { status, body } = await grant({ email });
    expect([status, Object.keys(body.errors)]).toEqual([401, ['two_factor_code']]);
    expect(await statusOf(grant({ email, two_factor_code }))).toBe(200);
  });

  it('takes a code once, however it is spaced, and adds nothing to the staff record', async () => {
    const { id, key, usedCode, signIn } = await enrolled();
    const { version } = await service.admin.read(`staff/${id}`);
    const code = codeFor(key, 1);

    expect(await signIn(usedCode)).toBe(401);
    expect(await signIn(` ${code.slice(0, 3)} ${code.slice(3)} `)).toBe(200);
    expect(await signIn(code)).toBe(401);
    expect(await service.admin.read(`staff/${id}`)).toMatchObject({ version });
  });

  it('lets in one of two requests that bring the same code to two servers', async () => {
    const { client, email, key, recoveryCodes } = await enrolled();
    const second = await startService(service.settings);

    try {
      const typed = recoveryCodes[0].replaceAll('-', ' ').toUpperCase();
      for (const two_factor_code of [codeFor(key, 1), typed]) {
        const requests = [service, second].map((at) => grant({ email, two_factor_code }, at));
        expect(await statusesOf(requests)).toEqual([200, 401]);
      }
    } finally {
      await second.stop();
    }
    expect(await client.read('auth/two-factor')).toMatchObject({ recovery_codes_left: 9 });
  });

  it('stops after five wrong codes, which neither a right nor a new password clears', async () => {
    const { id, email, key, signIn } = await enrolled();
    const guesses = Array.from({ length: 8 }, () =>
      grant({ email, two_factor_code: codeFor(key, 10) }),
    );
    expect(await statusesOf(guesses)).toEqual([401, 401, 401, 401, 401, 429, 429, 429]);

    const { link } = await service.admin.create(`staff/${id}/reset-password`);
    await service.anonymous.create('auth/set-password', { token: link.split('#')[1], password });

    expect(await signIn()).toBe(401);
    expect(await signIn(codeFor(key, 1))).toBe(429);
    expect(await statusOf(grant({ email, password: 'a guess' }))).toBe(401);
  });
});

it('makes new recovery codes, and turns off, only with the password', async () => {
  const { client, recoveryCodes, signIn } = await enrolled('viewer');
  for (const step of ['recovery-codes', 'disable']) {
    const request = client.post(`auth/two-factor/${step}`, { current_password: 'a guess' });
    expect(await statusOf(request)).toBe(400);
  }

  const { recovery_codes } = await client.create('auth/two-factor/recovery-codes', CONFIRMED);
  expect([await signIn(recoveryCodes[0]), await signIn(recovery_codes[0])]).toEqual([401, 200]);

  await client.create('auth/two-factor/disable', CONFIRMED);
  expect(await signIn()).toBe(200);
  expect(await statusOf(client.post('auth/two-factor/recovery-codes', CONFIRMED))).toBe(409);
});

it("is reset by another administrator, which ends the account's sessions", async () => {
  const { client, id, signIn } = await enrolled('admin');
  expect(await statusOf(client.post(`staff/${id}/reset-two-factor`))).toBe(409);
  expect(await service.admin.read(`staff/${id}`)).toMatchObject({ has_two_factor: true });

  const reset = await service.admin.create(`staff/${id}/reset-two-factor`);

  expect(reset.has_two_factor).toBe(false);
  expect(await statusOf(client.get('auth/user'))).toBe(401);
  expect(await signIn()).toBe(200);
});

it('when required, leaves somebody without it nothing but setting up and signing out', async () => {
  const REQUIRED = { require_two_factor: true };
  expect(await statusOf(service.admin.put('settings', REQUIRED))).toBe(409);

  const { client: admin } = await enrolled('admin');
  const colleague = await service.signInAs('staff');
  const { secret } = await admin.create('api-keys', { name: 'Reports' });
  const stream = await follow(colleague);
  await admin.correct('settings', REQUIRED);

  try {
    while ((await stream.next()) !== 'ended');
    for (const route of ['rooms', 'auth/user', 'live']) {
      const { status, body } = await colleague.get(route);
      expect([status, Object.keys(body.errors)]).toEqual([403, ['two_factor']]);
    }
    expect(await statusOf(colleague.put('auth/user', { name: 'Renamed' }))).toBe(403);
    expect(await statusOf(admin.post('auth/two-factor/disable', CONFIRMED))).toBe(409);
    expect(await statusOf(new Client(service.url, { access_token: secret }).get('rooms'))).toBe(
      200,
    );

    const later = await service.anonymous.signIn({ ...colleague.session.user, password });
    expect(later.session.user.must_set_up_two_factor).toBe(true);
    await later.create('auth/logout');

    await setUpTwoFactor(colleague, password);
    expect(await statusOf(colleague.get('rooms'))).toBe(200);
  } finally {
    await admin.correct('settings', { require_two_factor: false });
  }
});

it('survives a rebuild, a backup and a restore, and so does the use of a recovery code', async () => {
  const { client, key, recoveryCodes, signIn } = await enrolled();
  await signIn(recoveryCodes[0]);
  await sql`update staff set has_two_factor = false, session_epoch = 0`.execute(service.db);
  await service.app.get(Writer).rebuild();
  expect([await signIn(), await statusOf(client.get('auth/user'))]).toEqual([401, 200]);

  const { settings, remove } = await newInstallation();
  const archive = path.join(service.settings.dataDir, 'backup.tar.gz');
  await backup(service.settings, archive);
  await restore(settings, archive, await inspectBackup(archive));
  const restored = await startService(settings);

  try {
    const codes = [undefined, recoveryCodes[0], recoveryCodes[1], codeFor(key, 1)];
    const statuses = await Promise.all(codes.map((code) => signIn(code, restored)));
    expect(statuses).toEqual([401, 401, 200, 200]);
  } finally {
    await restored.stop();
    await remove();
  }
});
