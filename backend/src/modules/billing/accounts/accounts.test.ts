import { dayInSingapore } from '#common/calendar';
import { booksOf, column } from '../../../../test/books.js';
import { inDays } from '../../../../test/examples.js';
import { useService } from '../../../../test/service.js';

const service = useService();
const books = booksOf(service);

const HELD = { security_deposit: 1200, deposit_paid_date: '2025-12-20' };
const CLEANING = [{ description: 'Cleaning', amount: 80 }];

const outstanding = async (tenancy) => column(await books.invoicesOf(tenancy), 'outstanding');
const correct = (tenancy, changes) => service.admin.put(`tenancies/${tenancy.id}`, changes);
const refusalOf = async (tenancy, action, body) =>
  (await service.admin.post(`tenancies/${tenancy.id}/${action}`, body)).body.message;

async function billedThrough(month, terms = {}) {
  const tenancy = await books.letRoom(terms);
  await books.run(month);
  return tenancy;
}

describe('a receipt', () => {
  it('settles the oldest due first, and the rest goes to the next invoice', async () => {
    const tenancy = await billedThrough('2026-02');

    const receipt = await books.receive(tenancy, 2500);
    expect(receipt).toMatchObject({ unallocated: 100 });
    expect(column(receipt.allocations, 'amount')).toEqual([1200, 1200]);
    expect((await books.reread(tenancy)).balance).toBe(-100);

    await books.run('2026-03');
    expect(await outstanding(tenancy)).toEqual([0, 0, 1100]);
    expect(await books.accountsOf(tenancy.property, '2026-01')).toMatchObject({ bank: 2500 });
  });

  it('goes where staff allocate it, and can be moved or voided', async () => {
    const tenancy = await billedThrough('2026-02');
    const [, february] = await books.invoicesOf(tenancy);
    const toFebruary = (amount) => ({ allocations: [{ invoice_id: february.id, amount }] });

    const receipt = await books.receive(tenancy, 1300, toFebruary(1200));
    expect(await outstanding(tenancy)).toEqual([1100, 0]);
    await expect(books.receive(tenancy, 5, toFebruary(5))).rejects.toThrow('Only $0.00 is');

    await service.admin.create(`receipts/${receipt.id}/allocate`, {});
    expect(await outstanding(tenancy)).toEqual([0, 1100]);

    await books.undo('receipts', receipt);
    expect(column(await books.invoicesOf(tenancy), 'status')).toEqual(['overdue', 'overdue']);
    expect(await books.accountsOf(tenancy.property)).toEqual({
      receivable: 2400,
      rent_income: -2400,
    });
  });

  it('pays rent before the deposit, and updates the deposit fields of the tenancy', async () => {
    const tenancy = await billedThrough('2026-01', { security_deposit: 1200 });

    await books.receive(tenancy, 1500);
    expect(await books.reread(tenancy)).toMatchObject({
      deposit_held: 300,
      deposit_paid_date: null,
    });

    await books.receive(tenancy, 900, { date: '2026-01-09' });
    const paid = await books.reread(tenancy);
    expect(paid).toMatchObject({ deposit_held: 1200, deposit_paid_date: '2026-01-09' });
    expect((await correct(tenancy, { security_deposit: 5 })).status).toBe(409);
    expect((await correct(tenancy, { ...paid, payment_day: 3 })).body.deposit_held).toBe(1200);
  });
});

describe('opening balances and write-offs', () => {
  it('opens in debt or in credit without using an invoice number', async () => {
    const [owing, ahead] = [await books.letRoom(), await books.letRoom()];
    await books.act(owing, 'opening-balance', { amount: 325.5 });
    await books.act(ahead, 'opening-balance', { amount: -200 });

    await books.run('2026-01');
    await books.receive(owing, 400);

    expect(await outstanding(owing)).toEqual([1125.5]);
    expect(await outstanding(ahead)).toEqual([1000]);
    expect(await refusalOf(owing, 'opening-balance', { amount: 1 })).toMatch(/has an opening/);
  });

  it('writes off rent, cancels the deposit, and never turns that into credit', async () => {
    const tenancy = await billedThrough('2026-01', { security_deposit: 1200 });

    const writeOff = await books.act(tenancy, 'write-off', { reason: 'Left the country' });
    expect(writeOff.amount).toBe(1200);
    expect(column(await books.invoicesOf(tenancy), 'status')).toEqual(['written_off']);

    await books.act(tenancy, 'end', { move_out_date: '2026-01-15' });
    expect(await books.reread(tenancy)).toMatchObject({ balance: 0, deposit_held: 0 });
    expect(await books.accountsOf(tenancy.property)).toEqual({
      bad_debt: 580.65,
      rent_income: -580.65,
    });

    await books.undo('adjustments', writeOff);
    expect(await outstanding(tenancy)).toEqual([580.65]);
  });

  it('keeps rent written off when an early end is undone, however often', async () => {
    const tenancy = await billedThrough('2026-03');
    const [, february] = await books.invoicesOf(tenancy);
    await books.act(tenancy, 'write-off', { invoice_id: february.id, reason: 'Hardship' });
    const before = await books.accountsOf(tenancy.property);

    for (const move_out_date of ['2026-01-10', '2026-02-10', '2026-02-05']) {
      const { warnings } = await books.act(tenancy, 'end', { move_out_date });
      expect(warnings).toContainEqual(expect.stringContaining('reduces the write-off ADJ-'));

      expect((await books.act(tenancy, 'undo', { step: 'move_out' })).balance).toBe(2400);
      expect(await books.accountsOf(tenancy.property)).toEqual(before);
    }
    expect((await correct(tenancy, { monthly_rent: 1300 })).body.balance).toBe(2700);
  });

  it('warns of a write-off that the deposit could have paid', async () => {
    const tenancy = await billedThrough('2026-01', HELD);

    const { warnings } = await books.act(tenancy, 'write-off', { reason: 'Left the country' });
    expect(warnings[0]).toMatch(/^A deposit of \$1,200.00 is held/);
  });
});

describe('correcting after billing', () => {
  it('shows the difference, and then credits or charges it', async () => {
    const tenancy = await billedThrough('2026-02');
    await books.receive(tenancy, 1200);

    expect(await books.act(tenancy, 'rent-difference', { monthly_rent: 1100 })).toEqual([
      { month: '2026-01', billed: 1200, due: 1100, difference: -100 },
      { month: '2026-02', billed: 1200, due: 1100, difference: -100 },
    ]);
    await correct(tenancy, { monthly_rent: 1100 });
    expect(await outstanding(tenancy)).toEqual([0, 1000]);

    const { body } = await correct(tenancy, { monthly_rent: 1250 });
    await books.run('2026-02');
    expect(body.warnings[0]).toMatch(/^\$150.00 was charged for January 2026, on INV-/);
    expect(column(await books.invoicesOf(tenancy), 'total')).toEqual([1200, 1200, 150, 150]);
    expect(body.balance).toBe(1300);
  });

  it('credits no more than is left of rent that was forgiven in part', async () => {
    const tenancy = await billedThrough('2026-04', { bill_from: '2026-04-01' });
    const [april] = await books.invoicesOf(tenancy);
    await service.admin.create(`invoices/${april.id}/credit`, { amount: 1000, reason: 'No water' });

    expect(await books.act(tenancy, 'rent-difference', { end_date: '2026-04-10' })).toEqual([
      { month: '2026-04', billed: 1200, due: 400, difference: -200 },
    ]);
    const ended = await books.act(tenancy, 'end', { move_out_date: '2026-04-10' });
    expect(ended.balance).toBe(0);
    expect(ended.warnings).toEqual(['$200.00 was credited for April 2026']);
  });

  it('keeps rent forgiven when a correction is taken back', async () => {
    const tenancy = await billedThrough('2026-04', { bill_from: '2026-04-01' });
    const [april] = await books.invoicesOf(tenancy);
    await service.admin.create(`invoices/${april.id}/credit`, { amount: 1000, reason: 'No water' });

    expect((await correct(tenancy, { monthly_rent: 400 })).body.balance).toBe(0);
    expect((await correct(tenancy, { monthly_rent: 1200 })).body.balance).toBe(200);
  });

  it('keeps what a landlord forgave when a correction is taken back', async () => {
    const { property } = await books.newHome(['CMR'], {
      bill_from: '2026-01-01',
      monthly_rent: 4000,
    });
    await books.run('2026-01');
    const [bill] = await service.admin.list('bills', { filter: { property_id: property.id } });
    await service.admin.create(`bills/${bill.id}/credit`, { amount: 3000, reason: 'Flooded' });

    await service.admin.correct(`property-leases/${property.lease.id}`, { monthly_rent: 400 });
    await service.admin.correct(`property-leases/${property.lease.id}`, { monthly_rent: 4000 });
    expect(await books.accountsOf(property)).toEqual({ rent_cost: 1000, payable: -1000 });
  });

  it('refuses to bill decades at once for a mistyped year', async () => {
    const tenancy = await billedThrough('2026-01');
    const early = { start_date: '2006-01-01', end_date: '2026-01-31' };
    const unbilled = await books.letRoom(early);
    const { id: leaseId } = (await books.newHome(['CMR'], { bill_from: '2026-01-01' })).property
      .lease;

    expect((await correct(tenancy, early)).body.message).toMatch(/would bill 240 months/);
    expect(await refusalOf(unbilled, 'settle', { date: '2026-02-01' })).toMatch(/bill 241 months/);
    await service.admin.remove(`tenancies/${unbilled.id}`);

    await books.run('2026-01');
    const lease = await service.admin.put(`property-leases/${leaseId}`, {
      ...early,
      bill_from: null,
    });
    expect(lease.body.message).toMatch(/would bill 240 months/);
  });

  it('reposts an edited opening deposit, and deletes and restores it with its tenancy', async () => {
    const tenancy = await books.letRoom({ ...HELD, start_date: '2026-12-01' });
    expect((await correct(tenancy, { security_deposit: 900 })).body.deposit_held).toBe(900);

    await service.admin.remove(`tenancies/${tenancy.id}`);
    expect(await books.accountsOf(tenancy.property)).toEqual({});
    expect((await service.admin.create(`tenancies/${tenancy.id}/restore`)).deposit_held).toBe(900);
  });

  it('changes a deposit that can no longer be edited on the tenancy', async () => {
    const tenancy = await billedThrough('2026-01', { security_deposit: 12000 });
    const change = (body) => books.act(tenancy, 'change-deposit', { reason: 'A slip', ...body });

    expect(await change({ security_deposit: 1200 })).toMatchObject({ balance: 2400 });
    expect(await change({ security_deposit: 1200, already_held: 1200 })).toMatchObject({
      balance: 1200,
      deposit_held: 1200,
    });
    expect(await change({ security_deposit: 1500 })).toMatchObject({
      balance: 1500,
      deposit_held: 1200,
      deposit_paid_date: null,
    });
  });
});

describe('renewing and changing room', () => {
  it('bills only the top-up, and settles the chain oldest first', async () => {
    const old = await billedThrough('2026-01', { ...HELD, end_date: '2026-01-31' });
    const terms = { end_date: '2026-12-31', monthly_rent: 1300, security_deposit: 1300 };

    const renewal = await books.act(old, 'renew', terms);
    await books.run('2026-02');
    expect(renewal).toMatchObject({
      start_date: '2026-02-01',
      payment_reference: old.payment_reference,
      deposit_held: 1200,
    });
    expect(column((await books.invoicesOf(renewal))[0].lines, 'amount')).toEqual([1300, 100]);

    const debtsOf = async ({ id }) =>
      column(await service.admin.read(`tenancies/${id}/open-debts`), 'outstanding');
    expect([await debtsOf(old), await debtsOf(renewal)]).toEqual([
      [1200, 1400],
      [1200, 1400],
    ]);

    await books.receive(renewal, 2600);
    expect(await debtsOf(renewal)).toEqual([]);
    expect(await books.reread(old)).toMatchObject({ balance: 0, deposit_held: 0 });
    expect(await books.reread(renewal)).toMatchObject({ balance: 0, deposit_held: 1300 });
    expect(await refusalOf(old, 'renew', terms)).toMatch(/is continued by Tenancy/);

    await books.letRoom();
    const filter = { payment_reference: old.payment_reference.toLowerCase() };
    const chain = await service.admin.list('tenancies', { filter, sort: ['start_date', 'ASC'] });
    expect(column(chain, 'id')).toEqual([old.id, renewal.id]);
  });

  it('leaves the deposit where it is until the renewal begins', async () => {
    const old = await books.letRoom({ ...HELD, end_date: inDays(10), bill_from: inDays(0) });
    const renewal = await books.act(old, 'renew', { end_date: inDays(400), monthly_rent: 1200 });

    expect([(await books.reread(old)).deposit_held, renewal.deposit_held]).toEqual([1200, 0]);
  });

  it('moves paid rent and the deposit to a room in another home, and clears both', async () => {
    const old = await billedThrough('2026-04', { ...HELD, bill_from: '2026-04-01' });
    const { room, property } = await books.newHome();
    await books.receive(old, 1200);

    const move = { room_id: room.id, move_date: '2026-04-11', monthly_rent: 1500 };
    const moved = await books.act(old, 'change-room', move);
    await books.run('2026-04');
    expect(await books.reread(old)).toMatchObject({ end_date: '2026-04-10', balance: 0 });
    expect(await outstanding(moved)).toEqual([200]);

    await books.act(moved, 'end', { move_out_date: '2026-04-30' });
    expect(await books.act(moved, 'settle', { date: '2026-04-30' })).toMatchObject({
      refund: 1000,
    });
    expect(await books.accountsOf(old.property)).not.toHaveProperty('deposits');
    expect(await books.accountsOf(property)).not.toHaveProperty('deposits');
  });
});

describe('a chain of tenancies', () => {
  const JANUARY = { end_date: '2026-01-31' };
  const renew = (tenancy, terms = {}) =>
    books.act(tenancy, 'renew', { end_date: '2026-02-28', monthly_rent: 1200, ...terms });
  const totals = async (tenancy) => column(await books.invoicesOf(tenancy), 'total');
  const restore = (tenancy) => service.admin.post(`tenancies/${tenancy.id}/restore`);

  it.each([
    ['lowered', HELD, 1000],
    ['billed', { security_deposit: 1200 }, 1200],
  ])('is not billed a deposit that was %s on its renewal', async (_, deposit, security_deposit) => {
    const old = await books.letRoom({ ...JANUARY, ...deposit });
    await books.act(await renew(old), 'change-deposit', { security_deposit, reason: 'Agreed' });

    await books.run('2026-01');
    expect(await totals(old)).toEqual([1200]);
  });

  it('is not billed a deposit after its settlement', async () => {
    const old = await books.letRoom({ ...JANUARY, security_deposit: 1200 });
    await books.act(await renew(old), 'settle', { date: '2026-03-01' });
    await books.undo('invoices', (await books.invoicesOf(old))[0]);

    await books.run('2026-01');
    expect(await totals(old)).toEqual([1200, 1200]);
  });

  it('is not billed for the days before its Bill from date', async () => {
    const old = await books.letRoom({ ...JANUARY, bill_from: '2026-02-15' });
    const renewal = await renew(old);
    const { lease } = (await books.newHome(['CMR'], { end_date: '2025-12-31' })).property;
    const terms = { end_date: '2040-12-31', monthly_rent: 4200 };
    const nextLease = await service.admin.create(`property-leases/${lease.id}/renew`, terms);

    await books.run('2026-02');
    expect(await totals(renewal)).toEqual([600]);
    expect(await service.admin.list('bills', { filter: { lease_id: nextLease.id } })).toEqual([]);
  });

  it('never pays for two rooms on one day', async () => {
    const [old, { room }] = [await books.letRoom(), await books.newHome()];
    const moved = await books.act(old, 'change-room', {
      room_id: room.id,
      move_date: '2026-04-11',
    });

    const longer = await correct(old, { end_date: '2026-04-11' });
    const sooner = await correct(moved, { start_date: '2026-04-10' });
    expect(longer.body.errors.end_date).toMatch(/must end before its continuation/);
    expect(sooner.body.errors.start_date).toMatch(/must end before its continuation/);

    await service.admin.remove(`tenancies/${moved.id}`);
    expect((await correct(old, { end_date: '2026-11-30' })).status).toBe(200);
    expect((await restore(moved)).body.message).toMatch(/must end before its continuation/);
  });

  it('cannot lose its deposit through the deletion of its first tenancy', async () => {
    const old = await books.letRoom({ ...JANUARY, ...HELD });
    const renewal = await renew(old);
    const refusal = await service.admin.delete(`tenancies/${old.id}`);
    expect(refusal.body.message).toMatch(/relies on the deposit of/);

    await service.admin.remove(`tenancies/${renewal.id}`);
    await service.admin.remove(`tenancies/${old.id}`);
    expect((await restore(renewal)).body.message).toMatch(/relies on the deposit of/);
    await restore(old);
    await restore(renewal);

    await service.admin.remove(`rooms/${old.room_id}`);
    await service.admin.create(`rooms/${old.room_id}/restore`);
    expect((await books.reread(renewal)).deposit_held).toBe(1200);
  });

  it('refuses to restore a renewal after the settlement', async () => {
    const old = await books.letRoom({ ...JANUARY, ...HELD });
    const renewal = await renew(old);
    await service.admin.remove(`tenancies/${renewal.id}`);
    await books.act(old, 'settle', { date: '2026-02-01' });

    expect((await restore(renewal)).body.message).toMatch(/has been settled/);
  });
});

describe('ending and settling', () => {
  async function endedOwing(arrears, terms = HELD) {
    const tenancy = await billedThrough('2026-02', terms);
    await books.receive(tenancy, 2400 - arrears);
    return books.act(tenancy, 'end', { move_out_date: '2026-02-28' });
  }
  const settle = (tenancy, deductions = CLEANING) =>
    books.act(tenancy, 'settle', { date: '2026-03-02', deductions });

  it('sets the deposit against arrears and deductions', async () => {
    const [small, large] = [await endedOwing(300), await endedOwing(1420)];

    expect(await settle(small)).toMatchObject({ refund: 820, still_owed: 0 });
    expect(await settle(large)).toMatchObject({ refund: 0, still_owed: 300 });
    expect(await books.reread(large)).toMatchObject({ balance: 300, deposit_held: 0 });
    await expect(settle(large)).rejects.toThrow('has been settled');
  });

  it('keeps the debt of a former tenant in the arrears until it is paid', async () => {
    const tenancy = await endedOwing(500);
    const arrears = () => service.admin.list('arrears', { filter: { tenancy_id: tenancy.id } });

    expect(await arrears()).toMatchObject([{ is_former: true, overdue: 500, days_over_90: 500 }]);
    await books.receive(tenancy, 500, { date: '2026-07-01' });
    expect(await arrears()).toEqual([]);
  });

  it('names the deposit in a debt that includes it', async () => {
    const { id } = await billedThrough('2026-01', { security_deposit: 1200 });
    const debts = [{ description: 'Rent for January 2026; Security deposit', outstanding: 2400 }];

    expect(await service.admin.read(`tenancies/${id}/open-debts`)).toMatchObject(debts);
    expect(await service.admin.list('arrears', { filter: { tenancy_id: id } })).toMatchObject([
      { debts },
    ]);
  });

  it('cancels the unpaid deposit, and pays back credit with the rest', async () => {
    const partPaid = await billedThrough('2026-01', { security_deposit: 1200 });
    await books.receive(partPaid, 1700);
    await books.act(partPaid, 'end', { move_out_date: '2026-01-31' });
    const ahead = await endedOwing(-250);

    expect(await settle(partPaid, [])).toMatchObject({ deposit_cancelled: 700, refund: 500 });
    expect(await settle(ahead)).toMatchObject({ balance: -250, refund: 1370 });
    expect((await books.reread(ahead)).balance).toBe(0);
  });

  it('bills a cancelled deposit again when the tenancy is extended', async () => {
    const tenancy = await billedThrough('2026-01', { security_deposit: 1200 });
    await books.act(tenancy, 'end', { move_out_date: '2026-01-31' });
    await books.undo('settlements', await settle(tenancy, []));
    await correct(tenancy, { end_date: '2026-12-31' });

    await books.run('2026-02');
    expect(await outstanding(tenancy)).toEqual([1200, 2400]);
  });

  it('invoices unbilled rent before settling, and the settlement can be voided', async () => {
    const tenancy = await books.letRoom(HELD);
    expect(await refusalOf(tenancy, 'settle', { date: '2026-03-02' })).toMatch(/runs until/);
    await books.act(tenancy, 'notice', { notice_date: '2026-01-02', move_out_date: '2026-01-15' });

    const settlement = await settle(tenancy);
    expect(settlement).toMatchObject({ balance: 580.65, refund: 539.35 });

    await books.undo('settlements', settlement);
    expect(await books.reread(tenancy)).toMatchObject({
      balance: 580.65,
      deposit_held: 1200,
      deposit_refund_amount: null,
    });
    expect(await books.accountsOf(tenancy.property)).not.toHaveProperty('payable');
  });
});

describe('records that have postings', () => {
  it('are not deleted, and the message says what to do', async () => {
    const tenancy = await billedThrough('2026-01');
    const refusal = async (path) => (await service.admin.delete(path)).body.message;

    expect(await refusal(`tenancies/${tenancy.id}`)).toMatch(/has invoices.*End the tenancy/);
    expect(await refusal(`rooms/${tenancy.room_id}`)).toMatch(/has invoices.*End the tenancy/);
    expect(await refusal(`properties/${tenancy.property_id}`)).toMatch(/has invoices.*inactive/);
    expect(await refusal(`tenants/${tenancy.tenants[0].id}`)).toMatch(/cannot be deleted/);
  });

  it('keep a contact from being erased until nothing is owed either way', async () => {
    const tenancy = await billedThrough('2026-01', { ...HELD, end_date: '2026-01-31' });
    const erase = () => service.admin.post(`tenants/${tenancy.tenants[0].id}/erase`);

    expect((await erase()).body.message).toMatch(/has a balance: \$1,200.00 owed/);
    await books.receive(tenancy, 1200);
    expect((await erase()).body.message).toMatch(/still holds a deposit of \$1,200.00/);
    const { bill_id } = await books.act(tenancy, 'settle', { date: '2026-02-01' });
    expect((await erase()).body.message).toMatch(/BILL-\d+ has a balance of \$1,200.00/);
    await service.admin.create('payments', { bill_id, date: '2026-02-02', amount: 1200 });

    expect((await erase()).status).toBe(200);
    expect(await books.invoicesOf(tenancy)).toMatchObject([
      { total: 1200, tenant: { name: 'Erased contact' } },
    ]);
  });
});

const statementOf = (tenancy, route = 'account-statement') =>
  service.admin.read(`tenancies/${tenancy.id}/${route}`);

describe("an account's statement", () => {
  it('never shows rent as owed twice after a move-out is undone', async () => {
    const tenancy = await books.letRoom({ monthly_rent: 1550 });
    await books.run('2026-01');
    await books.receive(tenancy, 1550);
    await books.act(tenancy, 'end', { move_out_date: '2026-01-20' });
    await books.act(tenancy, 'undo', { step: 'move_out' });

    expect(column(await statementOf(tenancy), 'balance')).toEqual([1550, 0, -550, 0]);
    expect((await books.invoicesOf(tenancy))[1]).toMatchObject({
      date: dayInSingapore(),
      due_date: '2026-01-01',
      month: '2026-01',
    });
  });

  it('owes nothing when written-off rent is lowered and put back', async () => {
    const tenancy = await books.letRoom();
    await books.run('2026-01');
    await books.act(tenancy, 'write-off', { reason: 'Hardship' });
    for (const monthly_rent of [120, 1200]) {
      await service.admin.correct(`tenancies/${tenancy.id}`, { monthly_rent });
    }

    expect((await statementOf(tenancy)).at(-1).balance).toBe(0);
  });

  it('says that a refund is still to be paid, until it is', async () => {
    const tenancy = await books.letRoom();
    await books.receive(tenancy, 500);
    const refund = { date: '2026-01-10', amount: 500 };
    const bill = await books.act(tenancy, 'refund', refund);
    const described = async () => (await statementOf(tenancy)).at(-1).description;

    expect(await described()).toBe(
      `Credit refunded ($500.00 still to be paid out, on ${bill.bill_number})`,
    );
    const payment = await service.admin.create('payments', { ...refund, bill_id: bill.id });
    expect(await described()).toBe('Credit refunded');
    await books.undo('payments', payment);
    expect(await described()).toContain('$500.00 still to be paid out');
  });

  it('shows the void of a credited invoice as one line, for the net amount', async () => {
    const tenancy = await books.letRoom();
    await books.run('2026-01');
    const [invoice] = await books.invoicesOf(tenancy);
    await service.admin.create(`invoices/${invoice.id}/credit`, { amount: 500, reason: 'A leak' });
    await books.undo('invoices', invoice);

    expect(await statementOf(tenancy)).toMatchObject([
      { amount: 1200 },
      { amount: -500 },
      { amount: -700, balance: 0, kind: 'invoice', is_reversal: true },
    ]);
    expect(column(await statementOf(tenancy, 'statement'), 'amount')).toEqual([
      1200, -500, -1200, 500,
    ]);
  });
});

it('rebuilds the same tables from the events of these tests', async () => {
  expect((await service.verify()).differences).toEqual([]);
});
