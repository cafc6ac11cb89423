import { sql } from 'kysely';
import { aProperty } from '../../../../test/examples.js';
import { useService } from '../../../../test/service.js';
import { rebuild } from '../../../maintenance.js';
import { QueryCache } from './query-cache.js';

const service = useService();

let computed = 0;
const ask = (query) => service.app.get(QueryCache).get(query, async () => ++computed);

it('computes a result once for each query', async () => {
  const [first, again] = await Promise.all([ask({ role: 'admin' }), ask({ role: 'admin' })]);

  expect(again).toBe(first);
  expect(await ask({ role: 'viewer' })).toBe(first + 1);
});

it.each([
  ['a command', () => service.admin.create('properties', aProperty())],
  ['a rebuild elsewhere', () => rebuild(service.settings)],
])('computes the result again after %s', async (_, change) => {
  const before = await ask({});
  await change();
  expect(await ask({})).toBe(before + 1);
});

it('does not cache a failure', async () => {
  const failing = () => sql`select 1 / 0`.execute(service.db);
  await expect(service.app.get(QueryCache).get({ n: 1 }, failing)).rejects.toThrow('by zero');

  expect(await ask({ n: 1 })).toBe(computed);
});
