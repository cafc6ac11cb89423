import { COMPANY_ID } from '#common/billing';
import { recordTypes } from '../../src/app-module.js';
import { exportedLines } from '../exports.js';
import { portalOf } from '../portal.js';
import { newInstallation, startService } from '../service.js';
import { listsWithRoute } from './backups/answers.js';
import { setClock } from './backups/clock.js';
import { deleteOne } from './backups/scenario/deletion.js';
import { runScenario, SCENARIO_START } from './backups/scenario/index.js';
import { readContract } from './contract/contract.js';
import { missingValues } from './contract/missing-values.js';

/* The scenario has records of every type, so these tests cover a new type without naming it. */

let installation;
let service;
let resetClock;

beforeAll(async () => {
  resetClock = setClock(SCENARIO_START);
  installation = await newInstallation();
  service = await startService(installation.settings);
  await runScenario(service);
}, 180_000);

afterAll(async () => {
  resetClock();
  await service?.stop();
  await installation.remove();
});

const withoutVersion = (record) =>
  JSON.stringify(record, (key, value) =>
    /^(version|system_updated_)/.test(key) ? undefined : value,
  );

it.each(recordTypes.all.map((type) => [type.name, type]))(
  'puts a %s in the audit log, and finds it by its display id',
  async (kind, { table, isAccessLog }) => {
    const { id, display_id } = await service.db
      .selectFrom(table)
      .select(['id', 'display_id'])
      .where('system_deleted_at', 'is', null)
      .executeTakeFirstOrThrow();
    const groups = await service.admin.read(`search?q=${display_id}`);
    const found = groups.flatMap(({ results }) => results.map((result) => result.id));

    expect(found.includes(id)).toBe(!isAccessLog);
    expect(await service.admin.list('events', { filter: { kind, record_id: id } })).not.toEqual([]);
  },
);

it('exports each record of every list', async () => {
  for (const list of await listsWithRoute(service.admin, '{id}/history')) {
    const lines = await exportedLines(service.admin, list);

    expect([list, lines.length]).toEqual([list, (await service.admin.list(list)).length]);
    expect(JSON.stringify(lines)).not.toMatch(/\[object|undefined|NaN/);
  }
});

it('gives every value that a released list or overview promises, also for an overhead', async () => {
  const cost = { date: '2026-03-02', amount: 1500 };
  const bill = await service.admin.create('bills', { ...cost, overhead: true, account: 'office' });
  await service.admin.create('payments', { ...cost, bill_id: bill.id });
  const [account] = await service.admin.list('tenant-accounts');
  const portal = await portalOf(service, account.tenancy.tenant);
  const contract = await readContract();
  const missing = [];
  const withOverheads = [];

  for (const [route, { gives }] of Object.entries(contract.offerings)) {
    const [, path] = /^\/api\/([^{]+) GET$/.exec(route) ?? [];
    const shape = gives?.['200 application/json'];
    if (!path || !shape) continue;

    // A few need parameters.
    const { status, body } = await (path.startsWith('portal/') ? portal : service.admin).get(path);
    if (status === 400) continue;

    missing.push(...missingValues(contract, shape, body, path));
    if (JSON.stringify(body).includes(COMPANY_ID)) withOverheads.push(path);
  }
  expect([...new Set(missing)]).toEqual([]);
  expect(withOverheads).toEqual(expect.arrayContaining(['bank-lines', 'bills', 'payments']));
  expect(withOverheads.filter((path) => /^(properties|rooms|overviews)/.test(path))).toEqual([
    `properties/${COMPANY_ID}`,
  ]);
  expect(
    missingValues(contract, { schema: 'BillView' }, { ...bill, property: null }, 'bill'),
  ).toEqual(['bill.property']);
});

it('lists a deleted record of every type, and restores it as it was', async () => {
  const { admin } = service;
  const lists = await listsWithRoute(admin, '{id}/restore');
  expect(lists).toEqual(expect.arrayContaining(['rooms', 'commissions', 'staff']));

  for (const list of lists) {
    const record = await deleteOne(admin, list);
    const path = `${list}/${record.id}`;
    expect((await admin.get(path)).status).toBe(404);
    expect(await admin.read(`deleted/${record.id}`)).toMatchObject({ resource: list });

    await admin.create(`${path}/restore`);
    expect(withoutVersion(await admin.read(path))).toBe(withoutVersion(record));
  }
});

it('replays the records of every type to the same tables', async () => {
  expect((await service.verify()).differences).toEqual([]);
});
