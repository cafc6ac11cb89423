import { booksOf, column } from '../../../../test/books.js';
import { useService } from '../../../../test/service.js';

const service = useService();
const books = booksOf(service);
const billsOf = (property) => service.admin.list('bills', { filter: { property_id: property.id } });

describe('a rent run', () => {
  it('bills each missed month once, with one invoice for joint tenants', async () => {
    const tenants = [{ contact_first_name: 'Wei' }, { contact_first_name: 'Siti' }];
    const tenancy = await books.letRoom({ tenants, monthly_rent: 1500 });
    await books.run('2026-01');

    expect(await books.run('2026-03')).toMatchObject({ count: 2, total: 3000 });
    const before = await service.eventCount();
    expect(await books.run('2026-03')).toMatchObject({ count: 0, total: 0 });

    expect(await service.eventCount()).toBe(before);
    expect(column(await books.invoicesOf(tenancy), 'month')).toEqual([
      '2026-01',
      '2026-02',
      '2026-03',
    ]);
  });

  it('numbers without gaps when it is started twice at once, over several commits', async () => {
    const decade = { start_date: '2010-01-01', end_date: '2019-12-31' };
    const tenancies = column([await books.letRoom(decade), await books.letRoom(decade)], 'id');

    const runs = await Promise.all([books.run('2019-12'), books.run('2019-12')]);
    const all = await service.admin.list('invoices', { range: [0, 999] });
    const months = all
      .filter((invoice) => tenancies.includes(invoice.tenancy_id))
      .map((invoice) => invoice.tenancy_id + invoice.month);

    expect(runs[0].count + runs[1].count).toBe(240);
    expect([months.length, new Set(months).size]).toEqual([240, 240]);
    expect(all.at(-1).invoice_number).toBe(`INV-${String(all.length).padStart(6, '0')}`);
  });

  it('repeats its answer for the same idempotency key, whatever has fallen due since', async () => {
    const headers = { 'Idempotency-Key': 'january' };
    const post = (month) => service.admin.post('rent-runs', { month }, headers);
    await books.letRoom();

    const first = await post('2026-01');
    const later = await books.letRoom();

    expect(first.body.count).toBe(1);
    expect((await post('2026-01')).body).toEqual(first.body);
    expect((await post('2026-02')).status).toBe(409);
    expect(await books.invoicesOf(later)).toEqual([]);
  });

  it('bills a voided month again with its deposit, but not a credited one', async () => {
    const tenancy = await books.letRoom({ security_deposit: 1000 });
    await books.run('2026-02');
    const [january, february] = await books.invoicesOf(tenancy);

    await books.undo('invoices', january);
    await service.admin.create(`invoices/${february.id}/credit`, { amount: 1200, reason: 'Flood' });
    await books.run('2026-02');

    const invoices = await books.invoicesOf(tenancy);
    expect(invoices.map((one) => [one.month, one.total, one.status])).toEqual([
      ['2026-01', 2200, 'void'],
      ['2026-02', 1200, 'credited'],
      ['2026-01', 2200, 'overdue'],
    ]);
    expect((await books.reread(tenancy)).balance).toBe(2200);
  });

  it("raises the landlord's rent and deposit, and only the top-up on a renewal", async () => {
    const lease = { start_date: '2026-01-16', end_date: '2026-01-31', bill_from: null };
    const { property } = await books.newHome([], { ...lease, security_deposit: 8400 });
    const renewal = { end_date: '2026-02-28', monthly_rent: 4300, security_deposit: 8600 };
    await service.admin.create(`property-leases/${property.lease.id}/renew`, renewal);

    await books.run('2026-02');

    const bills = await billsOf(property);
    expect(bills.map((bill) => [bill.category, bill.amount, bill.payee.name])).toEqual([
      ['deposit', 8400, 'Mei Ling Tan'],
      ['rent', 2167.74, 'Mei Ling Tan'],
      ['deposit', 200, 'Mei Ling Tan'],
      ['rent', 4300, 'Mei Ling Tan'],
    ]);
    expect(await books.accountsOf(property)).toEqual({
      deposits_lodged: 8600,
      rent_cost: 6467.74,
      payable: -15067.74,
    });
  });

  it("credits or raises the difference when a landlord's rent is corrected", async () => {
    const { property } = await books.newHome([], { bill_from: '2026-01-01' });
    const correct = (monthly_rent) =>
      service.admin.correct(`property-leases/${property.lease.id}`, { monthly_rent });
    await books.run('2026-01');

    await correct(4000);
    await correct(4100);
    await books.run('2026-01');

    expect(column(await billsOf(property), 'outstanding')).toEqual([4000, 100]);
  });
});

it('sums up a correction of many months in one warning', async () => {
  const { property, room } = await books.newHome(['CMR'], { bill_from: '2026-01-01' });
  const tenancy = await books.letRoom({}, room);
  await books.run('2026-10');
  const correct = async (path, monthly_rent) =>
    (await service.admin.correct(path, { monthly_rent })).warnings;

  const [rent, lease] = [`tenancies/${tenancy.id}`, `property-leases/${property.lease.id}`];
  expect(await correct(rent, 1100)).toEqual(['$1,000.00 was credited for 10 months']);
  expect(await correct(rent, 1150)).toEqual(['$500.00 was charged for 10 months']);
  expect(await correct(lease, 4000)).toEqual(['$2,000.00 was credited for 10 months']);
  expect(await correct(lease, 4100)).toEqual(['$1,000.00 was raised for 10 months']);
});
