import { jest } from '@jest/globals';
import { sql } from 'kysely';
import { booksOf } from '../../../../test/books.js';
import { until } from '../../../../test/documents.js';
import { formWith } from '../../../../test/imports.js';
import { useService } from '../../../../test/service.js';
import { AdoptionInterceptor } from '../../../modules/banking/reconciliation/adoption.js';
import { CallerLeft } from '../../errors.js';
import { Disks } from '../../storage/disks.js';

const service = useService();
const books = booksOf(service);

const preview = (path, body?) => service.admin.create(`${path}/preview`, body);
const eventCount = async () =>
  (await service.db.selectFrom('events').select('id').execute()).length;

describe('the preview of a revert', () => {
  it('lists the money that it would move, stores nothing, and is what then happens', async () => {
    const tenancy = await books.letRoom({ monthly_rent: 1000 });
    await service.admin.put(`tenancies/${tenancy.id}`, { monthly_rent: 1200 });
    await books.run('2026-02');
    await books.receive(tenancy, 1500);
    const [january, february] = await books.invoicesOf(tenancy);
    const edit = (await service.admin.read(`tenancies/${tenancy.id}/history`)).find(
      (entry) => entry.revertible,
    );
    const path = `tenancies/${tenancy.id}/history/${edit.id}/revert`;
    const stored = await eventCount();

    expect((await preview(path)).movements).toMatchObject([
      { account: 'receivable', reference: january.invoice_number, month: '2026-01', amount: -200 },
      { account: 'receivable', reference: february.invoice_number, month: '2026-02', amount: -200 },
    ]);
    expect(await eventCount()).toBe(stored);

    expect(await service.admin.create(path)).toMatchObject({ balance: 900 - 400 });
    expect((await service.admin.post(`${path}/preview`)).status).toBe(409);
  });
});

describe('a property lease that is shortened or deleted', () => {
  const LEASE = { start_date: '2026-01-01', end_date: '2026-12-31', bill_from: null };
  const leftOut = (room, tenancy, period) =>
    `${room.room_number} stays booked on days that no lease covers: ${tenancy.tenancy_id}, ${period}`;

  it('shows what is credited, and names the tenancies beyond it before and after', async () => {
    const { property, rooms } = await books.newHome(['MBR', 'CMR'], LEASE);
    await books.letRoom({ start_date: '2025-10-01', end_date: '2026-01-31' }, rooms[0]);
    const later = await books.letRoom({}, rooms[1]);
    await books.run('2026-02');
    const path = `property-leases/${property.lease.id}`;
    const warning = leftOut(rooms[1], later, '01 Jan 2026 to 31 Dec 2026');

    expect(await preview(`${path}/correct`, { end_date: '2026-02-14' })).toMatchObject({
      warnings: [warning],
      movements: [{ account: 'payable', month: '2026-02', amount: -2100 }],
    });
    expect(await service.admin.read(path)).toMatchObject({ end_date: '2026-12-31' });

    const saved = await service.admin.put(path, { end_date: '2026-02-14' });
    expect(saved.body.warnings).toEqual(expect.arrayContaining([warning]));
    expect(await books.accountsOf(property, '2026-02')).toMatchObject({ rent_cost: 2100 });
  });

  it('names them when it is deleted, and says nothing when it is extended', async () => {
    const { property, room } = await books.newHome(['CMR'], LEASE);
    const tenancy = await books.letRoom({}, room);
    const path = `property-leases/${property.lease.id}`;
    const warnings = [leftOut(room, tenancy, '01 Jan 2026 to 31 Dec 2026')];

    expect(await preview(`${path}/correct`, { end_date: '2027-06-30' })).toEqual({
      warnings: [],
      movements: [],
    });
    expect(await preview(`${path}/delete`)).toEqual({ warnings, movements: [] });
    expect((await service.admin.delete(path)).body).toMatchObject({ warnings });
  });
});

describe('when the caller leaves', () => {
  afterEach(() => jest.restoreAllMocks());

  /** Hangs up while the request waits for a table that it reads, and then lets it go on. */
  async function leaveDuring(path, body, table) {
    const isWaitedFor = async () => {
      const { rows } = await sql`
        select from pg_locks where relation = ${table}::regclass and not granted
          and database = (select oid from pg_database where datname = current_database())
      `.execute(service.db);
      return rows.length > 0;
    };
    const isForm = body instanceof FormData;
    const caller = new AbortController();
    const closed = new Promise((resolve) =>
      service.app.getHttpServer().once('request', (_, response) => response.on('close', resolve)),
    );

    await service.db.transaction().execute(async (transaction) => {
      await sql`lock table ${sql.table(table)}`.execute(transaction);
      fetch(`${service.url}/api/${path}`, {
        method: body ? 'POST' : 'GET',
        body: isForm ? body : JSON.stringify(body),
        headers: {
          Authorization: `Bearer ${service.admin.session.access_token}`,
          ...(!isForm && { 'Content-Type': 'application/json' }),
        },
        signal: caller.signal,
      }).catch(() => undefined);

      await until(isWaitedFor);
      caller.abort();
      await closed;
    });
  }

  const landlords = () => formWith('contact_first_name\nLeft Early');
  const statement = () => formWith('Date,Description,Amount\n2026-01-15,Rent,100');

  it('stops each kind of dry run, and a PDF', async () => {
    const tenancy = await books.letRoom();
    const run = await books.run('2026-03');
    // The error filter shows it every failure, which here no caller is left to see.
    const failures = jest.spyOn(service.app.get(Disks), 'explain');
    // It would be the first to wait for the bank lines, before the upload has been read.
    jest.spyOn(AdoptionInterceptor.prototype, 'adopt').mockResolvedValue();

    for (const [path, body, table] of [
      ['imports/landlords?dry_run=true', landlords(), 'contacts'],
      ['bank-statements/preview', statement(), 'bank_lines'],
      ['rent-runs', { month: '2026-04', dry_run: true }, 'property_leases'],
      [`rent-runs/${run.id}/void/preview`, {}, 'invoices'],
      [`tenancies/${tenancy.id}/delete/preview`, {}, 'tenancies'],
      [`rooms/${tenancy.room_id}/deletion-preview`, undefined, 'rooms'],
      [`tenancies/${tenancy.id}/statement/pdf`, undefined, 'journal'],
    ]) {
      failures.mockClear();
      await leaveDuring(path, body, table);

      const [failure] = await until(() => failures.mock.calls[0]);
      expect([path, failure]).toEqual([path, expect.any(CallerLeft)]);
    }
  });

  it('finishes a real import', async () => {
    await leaveDuring('imports/landlords', landlords(), 'contacts');

    const search = () => service.admin.list('landlords', { filter: { q: 'Left Early' } });
    await until(async () => (await search()).length === 1);
  });
});
