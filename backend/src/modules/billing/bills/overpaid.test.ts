import { booksOf, column } from '../../../../test/books.js';
import { useService } from '../../../../test/service.js';
import { SYSTEM, Writer } from '#platform/eventing';
import { setContext } from '../../../platform/eventing/commands/command-context.js';
import { addCreditNote } from '../payables/bills.js';
import { billRecord } from '../records/bill.js';

const service = useService();
const books = booksOf(service);

const billsOf = (property) => service.admin.list('bills', { filter: { property_id: property.id } });
const pay = (bill, amount) =>
  service.admin.create('payments', { bill_id: bill.id, date: '2026-01-02', amount });
const correct = (property, terms) =>
  service.admin.correct(`property-leases/${property.lease.id}`, terms);

/** The outstanding amount of each bill. Also checks it against the lists and the journal. */
async function owedOn(property) {
  const bills = await billsOf(property);
  const owed = column(bills, 'outstanding');

  expect(bills.map(({ status }) => /open|overdue/.test(status))).toEqual(
    owed.map((one) => one > 0),
  );
  const filter = { property_id: property.id, overpaid: true };
  expect(await service.admin.list('bills', { filter })).toEqual(
    bills.filter(({ outstanding }) => outstanding < 0),
  );
  const { payable = 0 } = await books.accountsOf(property);
  expect(owed.reduce((sum, one) => sum + one, payable)).toBe(0);
  return owed;
}

/** A lease at 4,200 whose January is paid. */
async function paidJanuary(end_date = '2026-03-31') {
  const { property } = await books.newHome([], { bill_from: '2026-01-01', end_date });
  await books.run('2026-01');
  const [january] = await billsOf(property);
  return { property, january, payment: await pay(january, 4200) };
}

async function overpaidIntoFebruary() {
  const paid = await paidJanuary();
  await correct(paid.property, { monthly_rent: 4000 });
  await books.run('2026-02');
  return { ...paid, february: (await billsOf(paid.property))[1] };
}

describe("a landlord's overpaid bill", () => {
  it('is set off against the next bill, as the preview and both bills show', async () => {
    const { property } = await paidJanuary();
    await correct(property, { monthly_rent: 4000 });
    expect(await owedOn(property)).toEqual([-200]);

    const preview = await service.admin.create('rent-runs', { month: '2026-02', dry_run: true });
    await books.run('2026-02');

    const [january, february] = await billsOf(property);
    expect(preview.set_off_total).toBe(200);
    expect(await owedOn(property)).toEqual([0, 3800]);
    expect(january.set_offs).toMatchObject([{ reference: february.bill_number, amount: -200 }]);
    expect(february).toMatchObject({
      set_offs: [{ reference: january.bill_number, amount: 200 }],
      payments: [],
    });

    const tooMuch = { bill_id: february.id, date: '2026-02-01', amount: 3800.01 };
    expect((await service.admin.post('payments', tooMuch)).status).toBe(409);
    await pay(february, 3800);
    expect(await owedOn(property)).toEqual([0, 0]);
    expect(await books.accountsOf(property)).toEqual({ rent_cost: 8000, bank: -8000 });
  });

  it('is set off against open bills at once, in order of due date', async () => {
    const { property } = await paidJanuary();
    await books.run('2026-03');

    await correct(property, { monthly_rent: 1500 });
    expect(await owedOn(property)).toEqual([0, 0, 300]);
  });

  it('is listed as overpaid when the lease has ended, and keeps its status', async () => {
    const { property } = await paidJanuary();
    await correct(property, { end_date: '2026-01-15' });

    expect(await owedOn(property)).toEqual([-2167.74]);
    expect(column(await billsOf(property), 'status')).toEqual(['paid']);
  });

  it("is set against the renewal's bills", async () => {
    const { property } = await paidJanuary('2026-01-31');
    const renewal = { end_date: '2026-02-28', monthly_rent: 4300 };
    await service.admin.create(`property-leases/${property.lease.id}/renew`, renewal);
    await correct(property, { monthly_rent: 4000 });

    await books.run('2026-02');
    expect(await owedOn(property)).toEqual([0, 4100]);
  });

  it("is not set against a repair, nor against a new landlord's rent", async () => {
    const { property } = await paidJanuary();
    const repair = { property_id: property.id, category: 'repair', date: '2026-01-10', amount: 90 };
    await service.admin.create('bills', repair);
    await correct(property, { monthly_rent: 4000 });
    const landlords = [{ contact_first_name: 'Nur' }];
    await service.admin.correct(`properties/${property.id}`, { landlords });

    await books.run('2026-02');
    expect(await owedOn(property)).toEqual([-200, 90, 4000]);
  });

  it('is set off by a run with nothing to bill, if an earlier release did not set it off', async () => {
    const { property, january } = await paidJanuary();
    await books.run('2026-02');
    const command = {};
    setContext(command, SYSTEM);
    await service.app.get(Writer).commit(command, async (work) => {
      addCreditNote(work, await work.load(billRecord, { id: january.id }), {
        reason: 'Less',
        amount: 20_000,
      });
      return january.id;
    });
    const before = new Date().toISOString();
    expect(await owedOn(property)).toEqual([-200, 4200]);

    await books.run('2026-02');

    expect(await owedOn(property)).toEqual([0, 4000]);
    const earlier = await service.admin.read(`bills/${january.id}?as_of=${before}`);
    expect(earlier).toMatchObject({ outstanding: -200, set_offs: [] });
  });
});

describe('a set-off', () => {
  it('is undone when the overpayment is voided', async () => {
    const { property, payment, february } = await overpaidIntoFebruary();
    await pay(february, 3800);

    await books.undo('payments', payment);

    expect(await owedOn(property)).toEqual([4000, 200]);
    expect(column(await billsOf(property), 'set_offs')).toEqual([[], []]);
  });

  it('goes to a bill whose own payment is voided', async () => {
    const { property } = await paidJanuary();
    await books.run('2026-02');
    const payment = await pay((await billsOf(property))[1], 4200);
    await correct(property, { monthly_rent: 4000 });
    expect(await owedOn(property)).toEqual([-200, -200]);

    await books.undo('payments', payment);
    expect(await owedOn(property)).toEqual([0, 3800]);
  });

  it('moves to the next bill when the bill that it paid is voided', async () => {
    const { property, february } = await overpaidIntoFebruary();

    await books.undo('bills', february);
    expect(await owedOn(property)).toEqual([-200, 0]);

    await books.run('2026-02');
    expect(await owedOn(property)).toEqual([0, 0, 3800]);
  });

  it('returns to its own month when the lease is corrected back', async () => {
    const { property } = await overpaidIntoFebruary();

    await correct(property, { monthly_rent: 4200 });

    expect(column(await billsOf(property), 'month')).toEqual([
      '2026-01',
      '2026-02',
      '2026-01',
      '2026-02',
    ]);
    expect(await owedOn(property)).toEqual([0, 4000, 0, 200]);
    expect((await service.verify()).differences).toEqual([]);
  });
});
