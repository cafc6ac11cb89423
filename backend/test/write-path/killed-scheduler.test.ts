import pg from 'pg';
import { addDays } from '#common/calendar';
import { eventually } from '../eventstore/eventually.js';
import { homeWithRooms, inDays } from '../examples.js';
import { launchBeside } from '../faults/cluster/product-process.js';
import { atInstant } from '../releases/backups/clock.js';
import { newInstallation, startService } from '../service.js';

const SERVICES = 12;
const WEEKS = 40;
const FIRST_DATE = inDays(-7 * WEEKS);
const DATES = Array.from({ length: WEEKS }, (_, week) => addDays(FIRST_DATE, 7 * week));

const cleanUps = [];
afterAll(async () => {
  for (const cleanUp of cleanUps.reverse()) await cleanUp();
});

/** Enters weekly services on their first date, and leaves the product off from then on. */
function enterServices(settings) {
  return atInstant(`${FIRST_DATE}T04:00:00Z`, async () => {
    const { admin, stop } = await startService(settings);
    const { property } = await homeWithRooms(admin, []);
    const terms = { every: 1, unit: 'week', first_date: FIRST_DATE, last_date: DATES.at(-1) };
    for (let count = 0; count < SERVICES; count++) {
      await admin.create('services', { title: 'Cleaning', property_id: property.id, ...terms });
    }
    await stop();
  });
}

async function connect({ databaseUrl }) {
  const client = new pg.Client(databaseUrl);
  await client.connect();
  cleanUps.push(() => client.end());
  return async (statement) => (await client.query(statement)).rows;
}

function launch(settings, name) {
  const product = launchBeside(settings, name, 'start');
  cleanUps.push(() => product.remove());
  return product;
}

/** An uncommitted row with the last visit's key makes the run wait in the middle of its last commit. */
const HOLD_LAST_VISIT = `
  begin;
  insert into maintenance
  select (jsonb_populate_record(visit, jsonb_build_object(
    'id', gen_random_uuid(), 'number', 0, 'visit_date', '${DATES.at(-1)}'))).*
  from maintenance as visit order by visit.number desc limit 1`;

it('makes each visit once, though one of two processes is killed in the middle of a run', async () => {
  const { settings, remove } = await newInstallation({ eventStoreUrl: undefined });
  cleanUps.push(remove);
  await enterServices(settings);

  const [query, holder] = [await connect(settings), await connect(settings)];
  const countOf = async (rows) => (await query(`select count(*)::integer from ${rows}`))[0].count;
  const waiting = () =>
    countOf(`pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'`);
  const madeAtEntry = await countOf('maintenance');
  await holder(HOLD_LAST_VISIT);

  const first = launch(settings, 'first');
  await eventually(async () => expect(await waiting()).toBeGreaterThanOrEqual(1));
  const second = launch(settings, 'second');
  await eventually(async () => expect(second.url ?? (await waiting()) >= 2).toBeTruthy());
  await first.kill();

  const madeAtKill = await countOf('maintenance');
  expect(madeAtKill).toBeGreaterThan(madeAtEntry);
  expect(madeAtKill).toBeLessThan(SERVICES * WEEKS);

  await holder('rollback');
  await eventually(async () => expect(await countOf('maintenance')).toBe(SERVICES * WEEKS));
  await second.kill();

  const byService = await query(`
    select array_agg(visit_date::text order by visit_date) as dates
    from maintenance group by service_id`);
  expect(byService).toEqual(Array(SERVICES).fill({ dates: DATES }));
  expect(await countOf(`events where type = 'WorkOrderCreated'`)).toBe(SERVICES * WEEKS);
  expect([...first.crashes, ...second.crashes]).toEqual([]);
}, 90_000);
