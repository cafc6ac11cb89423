import { sql } from 'kysely';
import { aProperty } from '../../../../test/examples.js';
import { useService } from '../../../../test/service.js';
import { rebuild, verify } from '../../../maintenance.js';
import { startServer } from '../../../server.js';
import { RecordTypes } from '../../records/record-types.js';
import { FileStore } from '../../storage/files/file-store.js';
import { RecordReader, REPLAY_PAGE } from '../reading/record-reader.js';
import { projectAll } from './project-all.js';

const service = useService();
const run = (statement) => sql.raw(statement).execute(service.db);
const LANDLORD = { contact_first_name: 'Zubaidah', banking_account_number: '0012345678' };

let property;
beforeAll(async () => {
  property = await service.admin.create('properties', aProperty({ landlords: [LANDLORD] }));
  await service.admin.create('rooms/bulk', { property_id: property.id, room_condition: 'Good' });
  property = await service.admin.read(`properties/${property.id}`);
});

it('finds the tables equal to the log', async () => {
  expect(await verify(service.settings)).toEqual({ events: 8, records: 8, differences: [] });
});

it.each([
  ['update property_leases set monthly_rent = 6200.01', /^property_leases: .* differs/],
  ['delete from rooms where number = 2', /^rooms: .* differs/],
  ['update property_landlords set main_landlord = false', /^property_landlords: .* differs/],
  [
    'insert into property_landlords values (gen_random_uuid(), gen_random_uuid(), 0, true)',
    /^property_landlords: .* has no events/,
  ],
  [
    "insert into journal_totals values ('2026-03', 'bank', 'asset', 'receipt', 1, 0)",
    /^journal_totals: the sums differ/,
  ],
  [
    "insert into subledger_totals values ('payable', gen_random_uuid(), '2026-03', 1)",
    /^subledger_totals: the sums differ/,
  ],
  [
    "insert into bank_spans values (gen_random_uuid(), null, 'epoch', 'epoch', 'epoch', true, 1)",
    /^bank_spans: the sums differ/,
  ],
])('notices "%s", and a rebuild mends it', async (damage, finding) => {
  await run(damage);
  expect((await verify(service.settings)).differences).toEqual([expect.stringMatching(finding)]);

  expect(await rebuild(service.settings)).toEqual({ events: 8, records: 8 });
  expect((await verify(service.settings)).differences).toEqual([]);
  expect(await service.admin.read(`properties/${property.id}`)).toEqual(property);
});

it('leaves right rows where they are', async () => {
  const places = async () => (await run('select id, ctid from rooms order by id')).rows;
  const before = await places();

  await rebuild(service.settings);
  expect(await places()).toEqual(before);
});

it("keeps the planner's statistics as they are until a rebuild has committed", async () => {
  async function analysedRows() {
    await run('analyze (skip_locked) rooms');
    return (await run("select reltuples from pg_class where relname = 'rooms'")).rows[0].reltuples;
  }
  const before = await analysedRows();
  await run('delete from rooms');

  await service.db.transaction().execute(async (transaction) => {
    await projectAll(transaction, service.app.get(RecordReader), service.app.get(RecordTypes));
    expect(await analysedRows()).toBe(before);
  });
  expect(before).toBeGreaterThan(0);
});

it('rebuilds at the start when a migration has asked for it', async () => {
  await run(
    "update properties set property_name = 'Stale'; update checkpoint set needs_rebuild = true",
  );
  await service.restart();

  expect(await service.admin.read(`properties/${property.id}`)).toEqual(property);
});

it('refuses to rewrite or remove an event', async () => {
  await expect(run("update events set type = 'Other'")).rejects.toThrow('never rewritten');
  await expect(run('delete from events')).rejects.toThrow('never rewritten');
});

it('keeps nothing personal in the clear in the log, and money in cents', async () => {
  const events = await service.db.selectFrom('events').selectAll().execute();

  expect(JSON.stringify(events)).not.toMatch(/Zubaidah|0012345678|admin@example|argon2/);
  expect(events.find(({ type }) => type === 'PropertyLeaseAdded').data.monthly_rent).toBe(620000);
});

it('treats a missing key as an error, and leaves the tables as they are', async () => {
  const { id } = property.landlords[0];
  const files = service.app.get(FileStore);
  const key = await files.read(`keys/${id}`);
  await files.remove(`keys/${id}`);

  await expect(rebuild(service.settings)).rejects.toThrow(`The key keys/${id} is missing`);
  expect(await service.admin.read(`landlords/${id}`)).toMatchObject(LANDLORD);
  await files.writeIfAbsent(`keys/${id}`, key);
});

it('mends a wrong row that stands in the way of a right one, pages before it', async () => {
  const homes = Array.from({ length: REPLAY_PAGE / 50 }, () => aProperty({ specs_total_cmr: 50 }));
  for (const home of homes) {
    const { id } = await service.admin.create('properties', home);
    await service.admin.create('rooms/bulk', { property_id: id, room_condition: 'Good' });
  }
  await run(`
    delete from rooms where number = 1;
    update rooms set number = 1 where number = (select max(number) from rooms)`);
  expect((await verify(service.settings)).differences).toHaveLength(2);

  await rebuild(service.settings);
  expect((await verify(service.settings)).differences).toEqual([]);
});

it('does not start on a database that a newer release has migrated', async () => {
  await run("insert into kysely_migration values ('9999-future', '2199-01-01T00:00:00.000Z')");

  await expect(startServer(service.settings)).rejects.toThrow('upgraded by a newer Roomledger');
});
