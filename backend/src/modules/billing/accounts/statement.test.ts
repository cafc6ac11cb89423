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
});
