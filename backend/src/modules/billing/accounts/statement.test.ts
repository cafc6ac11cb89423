import { dayInSingapore } from '../../../../../common/calendar.js';
import { booksOf, column } from '../../../../test/books.js';
import { useService } from '../../../../test/service.js';

const service = useService();
const books = booksOf(service);

const statementOf = (tenancy, route = 'account-statement') =>
  service.admin.read(`tenancies/${tenancy.id}/${route}`);

describe("an account's statement", () => {
  it('shows no debt that never was, after a move-out is undone', async () => {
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

  it('shows the void of a credited invoice as one line, for what still stood', async () => {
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
