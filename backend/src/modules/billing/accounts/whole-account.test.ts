import { dayInSingapore } from '#common/calendar';
import { firstDayOf, lastDayOf, monthOf, shiftMonth } from '#common/months';
import { booksOf, column } from '../../../../test/books.js';
import { listPath } from '../../../../test/client.js';
import { qrCodeIn, textOf } from '../../../../test/pdf.js';
import { useService } from '../../../../test/service.js';

const service = useService();
const books = booksOf(service);

const monthsAgo = (count) => shiftMonth(monthOf(dayInSingapore()), -count);
const list = (resource, filter = {}) => service.admin.list(resource, { filter });

async function print(path) {
  const { content } = await service.admin.download(`${path}/pdf`);
  return { text: (await textOf(content)).join(' '), code: await qrCodeIn(content) };
}

beforeAll(() => service.admin.correct('settings', { paynow_proxy: '202699999E' }));

describe('a tenant who renewed and then changed room, and owes on all three tenancies', () => {
  let first, renewal, current, rooms;

  beforeAll(async () => {
    ({ rooms } = await books.newHome(['CMR', 'MBR']));
    first = await books.letRoom(
      {
        start_date: firstDayOf(monthsAgo(3)),
        end_date: lastDayOf(monthsAgo(3)),
        monthly_rent: 1157.44,
        security_deposit: 1000,
        deposit_paid_date: firstDayOf(monthsAgo(4)),
      },
      rooms[0],
    );
    renewal = await books.act(first, 'renew', {
      end_date: lastDayOf(monthsAgo(-6)),
      monthly_rent: 1300,
    });
    current = await books.act(renewal, 'change-room', {
      room_id: rooms[1].id,
      move_date: firstDayOf(monthsAgo(1)),
      monthly_rent: 851.61,
    });
    await books.run(monthsAgo(1));
  });

  it("is asked for the whole 3,309.05 by any of the tenancies' statements", async () => {
    for (const tenancy of [first, current]) {
      const { text, code } = await print(`tenancies/${tenancy.id}/statement`);

      expect(text).toContain(`${rooms[1].room_number}, Marina Court`);
      expect(text).toContain('$1,000.00');
      expect(text).toContain('Balance owed $3,309.05');
      expect(code).toContain('54073309.055802SG');
    }
  });

  it("sees the account's balance on an invoice, whose QR code is for that invoice only", async () => {
    const [invoice] = await books.invoicesOf(current);
    const { text, code } = await print(`invoices/${invoice.id}`);

    expect(text).toContain('You owe $3,309.05 on your whole account');
    expect(code).toContain('5406851.615802SG');
  });

  it('is in arrears once, in the current room, whichever tenancy is asked for', async () => {
    const row = { id: current.id, is_former: false, overdue: 3309.05 };
    const [found] = await list('account-arrears');

    expect(found.tenancy.room.id).toBe(rooms[1].id);
    expect(column(found.debts, 'outstanding')).toEqual([1157.44, 1300, 851.61]);
    for (const filter of [{}, { tenancy_id: first.id }, { q: rooms[0].room_number }]) {
      expect(await list('account-arrears', filter)).toMatchObject([row]);
    }

    const { content } = await service.admin.download('exports/account-arrears');
    expect(content.toString().trim().split('\n').slice(1)).toEqual([
      expect.stringContaining('3309.05'),
    ]);
  });

  it('has one account, which has moved to the new room', async () => {
    expect(await list('tenant-accounts', { room_id: rooms[0].id })).toEqual([]);
    expect(await list('tenant-accounts', { room_id: rooms[1].id })).toMatchObject([
      { id: current.id, balance: 3309.05, deposit_held: 1000, start_date: first.start_date },
    ]);
    expect(await list('invoices', { payment_reference: first.payment_reference })).toHaveLength(3);
  });

  it('has one notification, and counts once on the overview', async () => {
    const { items } = await service.admin.read('notifications');
    const { arrears } = await service.admin.read('overviews/financial');

    expect(items.filter(({ kind }) => kind === 'rent_overdue')).toMatchObject([
      { record: { id: current.id }, due_date: first.start_date },
    ]);
    expect(arrears).toMatchObject({ overdue: 3309.05, overdue_accounts: 1, overdue_tenancies: 3 });
  });

  it('has one balance in the reports, under the tenancy of that month', async () => {
    const report = (name, ago) => service.admin.read(`reports/${name}?month=${monthsAgo(ago)}`);

    expect(await report('aged-arrears-by-account', 1)).toMatchObject([
      { tenancy_id: current.id, balance: 3309.05 },
    ]);
    expect(await report('aged-arrears-by-account', 2)).toMatchObject([
      { tenancy_id: renewal.id, balance: 2457.44 },
    ]);
    expect(await report('rent-roll', 1)).toMatchObject([
      { tenancy_id: current.id, balance: 851.61, account_balance: 3309.05 },
    ]);
  });

  it('is still reported per tenancy by the routes of earlier releases', async () => {
    expect(column(await list('arrears'), 'is_former')).toEqual([true, true, false]);
    expect(await service.admin.read('reports/aged-arrears')).toHaveLength(3);
    expect(await service.admin.read(`tenancies/${current.id}/statement`)).toMatchObject([
      { balance: 851.61 },
    ]);
  });

  it('sees a payment of 851.61 on the statement, though it paid the first tenancy', async () => {
    const receipt = await books.receive(current, 851.61, { date: lastDayOf(monthsAgo(1)) });

    const lines = await service.admin.read(`tenancies/${current.id}/account-statement`);
    expect(column(lines, 'amount')).toEqual([1157.44, 1300, 851.61, -851.61]);
    expect(lines.at(-1).balance).toBe(2457.44);

    const { text, code } = await print(`tenancies/${current.id}/statement`);
    expect(text).toContain(`${receipt.receipt_number} $851.61 $2,457.44`);
    expect(code).toContain('54072457.445802SG');
    expect((await print(`receipts/${receipt.id}`)).text).toContain('You owe $2,457.44');
  });

  it('counts once in the total of a rent roll that lists two of the tenancies', async () => {
    const path = listPath('reports/rent-roll/page', { sort: ['start_date', 'ASC'] });
    const { rows, totals } = await service.admin.read(`${path}&month=${monthsAgo(1)}`);

    expect(column(rows, 'account_balance')).toEqual([null, 2457.44]);
    expect(totals.account_balance).toBe(2457.44);
  });
});

it('marks a tenant as former only when there is no current or future tenancy', async () => {
  const ended = { start_date: firstDayOf(monthsAgo(2)), end_date: lastDayOf(monthsAgo(2)) };
  const first = await books.letRoom(ended);
  const renewal = await books.act(first, 'renew', {
    end_date: lastDayOf(monthsAgo(1)),
    monthly_rent: 1200,
  });
  await books.run(monthsAgo(1));
  const arrears = () => list('account-arrears', { tenancy_id: first.id });
  expect(await arrears()).toMatchObject([{ id: renewal.id, is_former: true, overdue: 2400 }]);

  const terms = (ago) => ({ end_date: lastDayOf(monthsAgo(ago)), monthly_rent: 1200 });
  const running = await books.act(renewal, 'renew', terms(-1));
  await books.act(running, 'renew', terms(-6));
  expect(await arrears()).toMatchObject([{ id: running.id, is_former: false, overdue: 2400 }]);
});

it('ignores a cancelled renewal, and describes a refund on the statement and the receipt', async () => {
  const stay = { start_date: firstDayOf(monthsAgo(2)), end_date: lastDayOf(monthsAgo(2)) };
  const first = await books.letRoom(stay);
  const renewal = await books.act(first, 'renew', {
    end_date: lastDayOf(monthsAgo(-6)),
    monthly_rent: 1300,
  });
  await books.run(monthsAgo(1));
  await books.act(renewal, 'cancel', { reason: 'Changed her mind' });
  const here = async (name) =>
    (await service.admin.read(`reports/${name}`)).filter(
      (row) => row.property_id === first.property_id,
    );

  expect(await list('account-arrears', { tenancy_id: renewal.id })).toMatchObject([
    { id: first.id, is_former: true, overdue: 1200 },
  ]);
  expect(await here('rent-roll')).toEqual([]);
  expect(await here('occupancy')).toMatchObject([{ let_days: 0 }]);

  const receipt = await books.receive(first, 1500, { date: stay.end_date });
  await books.act(first, 'refund', { date: dayInSingapore(), amount: 300 });

  expect((await print(`receipts/${receipt.id}`)).text).toMatch(/Refunded to you with .* \$300.00/);
  expect((await print(`tenancies/${renewal.id}/statement`)).text).toMatch(
    /Credit refunded \(\$300.00 still to be paid out,.* \$300.00 \$0.00 Balance owed \$0.00/,
  );
});
