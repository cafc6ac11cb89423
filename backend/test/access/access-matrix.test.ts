import { AddStaff } from '#modules/administration';
import { Dispatcher } from '../../src/platform/eventing/commands/dispatcher.js';
import { Forbidden } from '../../src/platform/errors.js';
import { homeWithRooms, inDays, termsFor } from '../examples.js';
import { moveIn, portalOf } from '../portal.js';
import { ADMIN, useService } from '../service.js';
import { CALLERS, EXPECTED_ACCESS } from './expected-access.js';
import { routesOf, withUnknownIds } from './routes.js';

const service = useService();

/** This route ends the caller's session, so it is called last. */
const SIGN_OUT = 'POST auth/logout';

let tenantTokens;

beforeAll(async () => {
  const { rooms } = await homeWithRooms(service.admin, ['CMR', 'CMR']);
  const tokenFor = async (terms, room?) =>
    (await portalOf(service, (await moveIn(service, terms, room)).tenant)).session.access_token;

  const lapsed = await moveIn(service, termsFor(-400, -10));
  tenantTokens = {
    'a tenant': await tokenFor({}, rooms[0]),
    'a flatmate': await tokenFor({}, rooms[1]),
    'a former tenant': await tokenFor(termsFor(-400, -10)),
    'a tenant whose access has lapsed': (await portalOf(service, lapsed.tenant)).session
      .access_token,
  };
  await service.admin.correct(`tenancies/${lapsed.tenancy.id}`, { end_date: inDays(-91) });
});

async function tokenOf(caller) {
  if (caller in tenantTokens) return tenantTokens[caller];
  if (caller === 'signed out') return undefined;
  if (caller === 'an API key')
    return (await service.admin.create('api-keys', { name: 'Reports' })).secret;
  return (await service.signInAs(caller)).session.access_token;
}

async function outcomeOf(token, { method, path }) {
  const response = await fetch(`${service.url}/api/${withUnknownIds(path)}`, {
    method,
    headers: token && { Authorization: `Bearer ${token}` },
  });
  const { status } = response;

  // A public route may refuse too, for a missing signature, but with a different message from the
  // guard's.
  if (status === 401 || status === 403) {
    const { message } = await response.json();
    return /^(Not authenticated|Your role does not allow this|An API key can only read)$/.test(
      message,
    )
      ? status
      : 'let in';
  }
  // The live stream would never finish its answer.
  await response.body?.cancel();
  return status >= 500 ? status : 'let in';
}

it('has an expectation in expected-access.ts for every route, and for no other', () => {
  const routes = routesOf(service.app).map(({ name }) => name);
  const expected = Object.keys(EXPECTED_ACCESS);

  expect({
    withoutExpectation: routes.filter((name) => !expected.includes(name)),
    notServed: expected.filter((name) => !routes.includes(name)),
  }).toEqual({ withoutExpectation: [], notServed: [] });
});

it.each(CALLERS)('opens just the right routes to: %s', async (caller) => {
  // To the routes for staff a tenant is a stranger, and so are staff to the portal's.
  const isStaff = caller !== 'signed out' && !(caller in tenantTokens);
  const refusalAt = ({ path }) => (isStaff && !path.startsWith('portal/') ? 403 : 401);
  const token = await tokenOf(caller);
  const routes = routesOf(service.app)
    .filter(({ name }) => name in EXPECTED_ACCESS)
    .sort((one, other) => Number(one.name === SIGN_OUT) - Number(other.name === SIGN_OUT));

  const [found, expected] = [{}, {}];
  for (const route of routes) {
    expected[route.name] = EXPECTED_ACCESS[route.name].includes(caller)
      ? 'let in'
      : refusalAt(route);
    found[route.name] = await outcomeOf(token, route);
  }
  expect(found).toEqual(expected);
});

it('documents every route, with its rule', async () => {
  const { paths } = await service.anonymous.read('openapi.json');
  const documented = Object.entries(paths).flatMap(([path, operations]) =>
    Object.keys(operations)
      .filter((method) => operations[method]['x-access'])
      .map((method) => `${method.toUpperCase()} ${path.replace('/api/', '')}`)
      .map((name) => name.replace(/\{(\w+)\}/g, ':$1')),
  );

  expect(documented.sort()).toEqual(
    routesOf(service.app)
      .map(({ name }) => name)
      .sort(),
  );
});

it('checks the role of a command that does not come over HTTP', async () => {
  const actor = (await service.signInAs('staff')).session.user;
  const input = { ...ADMIN, email: 'promoted@example.com', name: 'Promoted', role: 'admin' };

  const dispatched = service.app.get(Dispatcher).dispatch(AddStaff, input, { actor });

  await expect(dispatched).rejects.toBeInstanceOf(Forbidden);
});

it('leaves a colleague signed in when their deletion is only previewed', async () => {
  const colleague = await service.signInAs('staff');

  await service.admin.read(`staff/${colleague.session.user.id}/deletion-preview`);

  expect((await colleague.get('auth/user')).status).toBe(200);
});
