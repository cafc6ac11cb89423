import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { sql } from 'kysely';
import { eventually } from '../../../../test/eventstore/eventually.js';
import { aProperty } from '../../../../test/examples.js';
import { ADMIN, useService } from '../../../../test/service.js';

const frontendDir = mkdtempSync(path.join(tmpdir(), 'roomledger-frontend-'));
mkdirSync(path.join(frontendDir, 'assets'));
writeFileSync(path.join(frontendDir, 'index.html'), '<meta nonce="__CSP_NONCE__">');
afterAll(() => rmSync(frontendDir, { recursive: true }));

const logLines = [];
const service = useService({
  frontendDir,
  logLevel: 'debug',
  logDestination: { write: (line) => logLines.push(line) },
});

it('serves the page for any path, under a strict policy with a fresh nonce', async () => {
  const nonces = [];
  for (const page of ['/', '/aliens/properties/P-0001']) {
    const response = await fetch(service.url + page);
    const [, nonce] = /nonce="(.+)"/.exec(await response.text());
    const policy = response.headers.get('Content-Security-Policy');

    expect(policy).toContain(
      `default-src 'none';script-src 'self';style-src 'self' 'nonce-${nonce}'`,
    );
    expect(policy).not.toContain('unsafe');
    nonces.push(nonce);
  }
  expect(new Set(nonces).size).toBe(2);
});

it('answers 404, not the page, for an unknown API route or asset', async () => {
  expect((await service.admin.get('nothing')).status).toBe(404);
  expect((await fetch(`${service.url}/assets/gone.js`)).status).toBe(404);
});

it('forbids caching, sniffing and framing of API answers', async () => {
  const { headers } = await service.admin.get('properties');

  expect(Object.fromEntries(headers)).toMatchObject({
    'cache-control': 'no-store',
    'x-content-type-options': 'nosniff',
    'x-frame-options': 'DENY',
  });
  expect(headers.has('x-powered-by')).toBe(false);
});

it('serves its health and its documentation to anyone', async () => {
  expect(await service.anonymous.read('health')).toEqual({ status: 'ok' });
  expect(await (await fetch(`${service.url}/api/docs`)).text()).toContain('Roomledger API');
});

it('logs whether a request was completed or aborted', async () => {
  const endings = () =>
    Object.fromEntries(
      logLines.map((line) => JSON.parse(line)).map(({ route, msg }) => [route, msg]),
    );
  const caller = new AbortController();
  const headers = { Authorization: `Bearer ${service.admin.session.access_token}` };

  await service.admin.list('rooms');
  await fetch(`${service.url}/api/live`, { headers, signal: caller.signal });
  caller.abort();

  await eventually(() =>
    expect(endings()).toMatchObject({
      '/api/rooms': 'request completed',
      '/api/live': 'request aborted',
    }),
  );
});

it('logs requests and failures as JSON, without secrets or personal data', async () => {
  const landlords = [{ contact_first_name: 'Zubaidah', contact_id_number: 'T1234567J' }];
  await service.admin.create('properties', aProperty({ landlords }));
  await service.admin.list('landlords', { filter: { q: 'Zubaidah' } });
  await service.anonymous.post('auth/token', `{"password": "${ADMIN.password}"`);

  // PostgreSQL quotes the whole row when it reports a failed check.
  await sql`alter table contacts add constraint planted check (false) not valid`.execute(
    service.db,
  );
  const failure = await service.admin.post('properties', aProperty({ landlords }));
  await service.anonymous.read('health');

  const entries = logLines.map((line) => JSON.parse(line));
  const { access_token, refresh_token, user } = service.admin.session;

  expect([failure.status, failure.body]).toEqual([
    500,
    { message: 'An unexpected error occurred' },
  ]);
  expect(entries).toContainEqual(
    expect.objectContaining({
      method: 'POST',
      route: '/api/properties',
      status: 201,
      user: user.id,
    }),
  );
  expect(entries.map(({ error }) => error?.constraint)).toContain('planted');
  for (const secret of [
    'zubaidah',
    'T1234567J',
    ...Object.values(ADMIN),
    access_token,
    refresh_token,
  ]) {
    expect(logLines.join('').toLowerCase()).not.toContain(secret.toLowerCase());
  }
});
