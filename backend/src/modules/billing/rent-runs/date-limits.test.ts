import { dayInSingapore } from '#common/calendar';
import { monthOf, shiftMonth } from '#common/months';
import { booksOf, column } from '../../../../test/books.js';
import { useService } from '../../../../test/service.js';

const service = useService();
const books = booksOf(service);

const FROM_1926 = { start_date: '1926-01-01', end_date: '2026-12-31' };
const unpaid = (resource, property) =>
  service.admin.list(resource, {
    filter: { property_id: property.id, status: ['open', 'overdue'] },
  });

describe('a rent run', () => {
  it('skips and lists the contracts with more than 120 unbilled months', async () => {
    const lease = { ...FROM_1926, bill_from: null };
    const { property, rooms } = await books.newHome(['MBR', 'CMR', 'CMR'], lease);
    const mistyped = await books.letRoom(FROM_1926, rooms[0]);
    const justOver = await books.letRoom({ start_date: '2016-03-31' }, rooms[1]);
    await books.letRoom({ start_date: '2016-04-01' }, rooms[2]);
    const named = {
      passed_over: [
        { reference: mistyped.tenancy_id, months: 1203, resource: 'tenancies' },
        { reference: justOver.tenancy_id, months: 121 },
        { reference: property.lease.lease_id, months: 1203, place: property.property_name },
      ],
      warnings: [
        expect.stringContaining(mistyped.tenancy_id),
        expect.any(String),
        expect.any(String),
      ],
    };

    const preview = await service.admin.create('rent-runs', { month: '2026-03', dry_run: true });
    expect(preview).toMatchObject({ count: 120, bill_count: 0, ...named });
    expect(await books.run('2026-03')).toMatchObject({ count: 120, bill_count: 0, ...named });
    expect(await books.run('2026-03')).toMatchObject({ count: 0, ...named });

    for (const { id } of [mistyped, justOver]) await service.admin.remove(`tenancies/${id}`);
    await service.admin.remove(`property-leases/${property.lease.id}`);
  });

  it('refuses a month over two years ahead, in a dry run too', async () => {
    const ahead = (months) => shiftMonth(monthOf(dayInSingapore()), months);
    const post = (month, dry_run) => service.admin.post('rent-runs', { month, dry_run });

    expect((await post(ahead(24), true)).status).toBe(201);
    for (const dryRun of [true, false]) {
      const { status, body } = await post(ahead(25), dryRun);
      expect([status, body.errors.month]).toEqual([
        400,
        expect.stringContaining('two years ahead'),
      ]);
    }
  });
});

describe('a start that was one year too early', () => {
  it('leaves no deposit due in that year once it is corrected', async () => {
    const terms = { start_date: '2025-01-01', security_deposit: 1000 };
    const { property, room } = await books.newHome(['CMR'], { ...terms, bill_from: null });
    const tenancy = await books.letRoom(terms, room);
    await books.run('2026-01');

    const start = { start_date: '2026-01-01' };
    await service.admin.correct(`tenancies/${tenancy.id}`, start);
    await service.admin.correct(`property-leases/${property.lease.id}`, start);

    for (const [resource, rent] of Object.entries({ invoices: 1200, bills: 4200 })) {
      expect(await unpaid(resource, property)).toMatchObject([
        { due_date: '2026-01-01', outstanding: rent },
        { due_date: '2026-01-01', outstanding: 1000 },
      ]);
    }
  });
});

describe('a century that has been billed', () => {
  let property, tenancy;

  beforeAll(async () => {
    const home = await books.newHome(['CMR'], {
      ...FROM_1926,
      bill_from: null,
      security_deposit: 8400,
    });
    property = home.property;
    tenancy = await books.letRoom({ ...FROM_1926, security_deposit: 1000 }, home.room);
    for (let year = 1935; year <= 2025; year += 10) await books.run(`${year}-12`);
    await books.run('2026-03');
    await books.receive(tenancy, 3400);
  }, 120_000);

  it('refuses a rent correction until its dates are corrected', async () => {
    const { status, body } = await service.admin.put(`tenancies/${tenancy.id}`, {
      monthly_rent: 900,
    });
    expect([status, body.message]).toEqual([
      409,
      expect.stringContaining('Correct the dates first'),
    ]);
  });

  it("is voided by correcting the tenancy's start, and its money moves to the real months", async () => {
    const corrected = await service.admin.correct(`tenancies/${tenancy.id}`, {
      start_date: '2026-01-01',
    });

    expect(corrected).toMatchObject({ balance: 3 * 1200 + 1000 - 3400, deposit_held: 1000 });
    expect(corrected.warnings).toEqual([
      '1200 invoices were voided, for months outside the tenancy',
    ]);
    expect(column(await unpaid('invoices', property), 'month')).toEqual(['2026-03']);
  }, 60_000);

  it("is voided by correcting the lease's start, and the deposit moves to the real one", async () => {
    await service.admin.correct(`property-leases/${property.lease.id}`, {
      start_date: '2026-01-01',
    });

    expect(column(await unpaid('bills', property), 'month')).toEqual([
      '2026-01',
      '2026-02',
      '2026-03',
      '2026-01',
    ]);
    expect(await books.run('2026-03')).toMatchObject({ count: 0, bill_count: 0 });
    expect(await books.accountsOf(property)).toMatchObject({
      rent_income: -3600,
      deposits: -1000,
      rent_cost: 12_600,
      deposits_lodged: 8400,
    });
  }, 60_000);
});
