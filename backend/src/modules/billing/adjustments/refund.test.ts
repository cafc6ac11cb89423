import { booksOf, column } from '../../../../test/books.js';
import { useService } from '../../../../test/service.js';

const service = useService();
const books = booksOf(service);

const HELD = { security_deposit: 1200, deposit_paid_date: '2025-12-20' };

const refund = (tenancy, amount) =>
  service.admin.post(`tenancies/${tenancy.id}/refund`, { date: '2026-01-10', amount });
const pay = (bill) =>
  service.admin.create('payments', { bill_id: bill.id, date: '2026-01-11', amount: bill.amount });

async function paidTwice(terms = {}) {
  const tenancy = await books.letRoom({ ...HELD, ...terms });
  await books.run('2026-01');
  await books.receive(tenancy, 1200);
  return { tenancy, second: await books.receive(tenancy, 1200) };
}

describe('a refund of credit', () => {
  it('is a bill to the main tenant that is no cost, and leaves the deposit alone', async () => {
    const { tenancy } = await paidTwice();

    const { status, body: bill } = await refund(tenancy, 1200);
    expect(status).toBe(201);
    expect(bill).toMatchObject({
      category: 'refund',
      tenancy_id: tenancy.id,
      payee_id: tenancy.tenants[0].id,
      outstanding: 1200,
    });

    await pay(bill);
    expect(await service.admin.read(`bills/${bill.id}`)).toMatchObject({ status: 'paid' });
    expect(await books.reread(tenancy)).toMatchObject({
      balance: 0,
      deposit_held: 1200,
      deposit_refund_amount: null,
      deposit_refund_status: null,
    });
    expect(await books.accountsOf(tenancy.property)).toEqual({
      bank: 1200,
      rent_income: -1200,
      deposits: -1200,
      opening_equity: 1200,
    });

    await books.act(tenancy, 'end', { move_out_date: '2026-01-31' });
    await books.act(tenancy, 'settle', { date: '2026-02-01' });
    expect(await books.reread(tenancy)).toMatchObject({
      deposit_refund_amount: 1200,
      deposit_refund_status: 'Refund due',
    });
  });

  it('is never more than the credit', async () => {
    const { tenancy } = await paidTwice();

    expect(await refund(tenancy, 1200.01)).toMatchObject({
      status: 409,
      body: { message: 'The account is only $1,200.00 in credit' },
    });
    const twice = await Promise.all([refund(tenancy, 700), refund(tenancy, 700)]);
    expect(column(twice, 'status').sort()).toEqual([201, 409]);
    expect((await refund(tenancy, 0)).status).toBe(400);
    expect((await books.reread(tenancy)).balance).toBe(-500);
  });

  it('can use the credit of an earlier tenancy, from either tenancy of the account', async () => {
    const { tenancy: old } = await paidTwice({ end_date: '2026-06-30' });
    const renewal = await books.act(old, 'renew', { end_date: '2026-12-31', monthly_rent: 1200 });

    expect((await refund(renewal, 1000)).body.tenancy_id).toBe(renewal.id);
    expect((await refund(old, 200)).body.tenancy_id).toBe(old.id);
    expect(await books.reread(renewal)).toMatchObject({ balance: 0, account_balance: 0 });
  });

  it.each(['bills', 'adjustments'])('can be voided through /%s while unpaid', async (resource) => {
    const { tenancy } = await paidTwice();
    const { body: bill } = await refund(tenancy, 1200);
    const filter = { tenancy_id: tenancy.id, kind: 'refund' };
    const [adjustment] = await service.admin.list('adjustments', { filter });
    const record = resource === 'bills' ? bill : adjustment;

    const payment = await pay(bill);
    await expect(books.undo(resource, record)).rejects.toThrow('has a payment');
    await books.undo('payments', payment);
    await books.undo(resource, record);

    expect((await service.admin.read(`bills/${bill.id}`)).status).toBe('void');
    expect((await books.reread(tenancy)).balance).toBe(-1200);
    expect(await books.accountsOf(tenancy.property)).not.toHaveProperty('payable');
  });

  it('is owed by the tenant when its receipt is voided', async () => {
    const { tenancy, second } = await paidTwice();
    await pay((await refund(tenancy, 1200)).body);
    await books.undo('receipts', second);

    const read = (part) => service.admin.read(`tenancies/${tenancy.id}/${part}`);
    const arrears = () => service.admin.list('arrears', { filter: { tenancy_id: tenancy.id } });
    expect(await read('open-debts')).toMatchObject([
      { description: 'Credit refunded', outstanding: 1200 },
    ]);
    expect(await arrears()).toMatchObject([{ overdue: 1200 }]);
    expect(await read('statement')).toContainEqual(
      expect.objectContaining({ kind: 'refund', amount: 1200 }),
    );

    await books.receive(tenancy, 1200);
    expect(await arrears()).toEqual([]);
  });

  it('causes a warning when its receipt is voided before the refund is paid', async () => {
    const { tenancy, second } = await paidTwice();
    const { body: bill } = await refund(tenancy, 1200);

    expect((await books.undo('receipts', second)).warnings).toEqual([
      `${bill.bill_number} refunds money from this receipt, and has not been paid. Void it, or the tenants will owe what it pays`,
    ]);
  });
});

it('writes off the debts of a whole account, each on its own property', async () => {
  const [old, { room, property }] = [await books.letRoom(), await books.newHome()];
  const move = { room_id: room.id, move_date: '2026-02-01', monthly_rent: 1500 };
  const moved = await books.act(old, 'change-room', move);
  await books.run('2026-02');

  await books.act(moved, 'write-off', { reason: 'Left the country', whole_account: true });
  expect((await books.reread(moved)).account_balance).toBe(0);
  expect(await books.accountsOf(old.property)).toEqual({ bad_debt: 1200, rent_income: -1200 });
  expect(await books.accountsOf(property)).toEqual({ bad_debt: 1500, rent_income: -1500 });
});

it('rebuilds the same tables from the events of these tests', async () => {
  expect((await service.verify()).differences).toEqual([]);
});
