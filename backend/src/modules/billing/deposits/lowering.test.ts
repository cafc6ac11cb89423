import { booksOf, column } from '../../../../test/books.js';
import { inDays } from '../../../../test/examples.js';
import { useService } from '../../../../test/service.js';

const service = useService();
const books = booksOf(service);

const HELD = { security_deposit: 1000, deposit_paid_date: '2025-12-20' };
const OWED_BACK = {
  deposit_held: 800,
  account_balance: -200,
  warnings: ['$200.00 of the deposit is owed back, and is now credit'],
};
const CORRECTED = {
  deposit_held: 800,
  account_balance: 0,
  warnings: [expect.stringMatching(/goes down by \$200.00 as a correction/)],
};

const change = (tenancy, more = {}) =>
  books.act(tenancy, 'change-deposit', { security_deposit: 800, reason: 'Agreed', ...more });
const edit = (tenancy, more = {}) =>
  service.admin.correct(`tenancies/${tenancy.id}`, { security_deposit: 800, ...more });

describe('lowering a held deposit from 1,000 to 800', () => {
  it.each([
    ['Change Deposit', change, {}, OWED_BACK],
    ['Change Deposit', change, { excess_deposit: 'correction' }, CORRECTED],
    ['Change Deposit', change, { already_held: 800 }, CORRECTED],
    ['an edit', edit, {}, CORRECTED],
    ['an edit', edit, { excess_deposit: 'owed_back' }, OWED_BACK],
    ['an edit', edit, { excess_deposit: 'owed_back', deposit_paid_date: '2025-11-01' }, OWED_BACK],
  ])(
    'reports the 200 as owed back or as a correction (%s, case %#)',
    async (_, lower, more, result) => {
      expect(await lower(await books.letRoom(HELD), more)).toMatchObject(result);
    },
  );

  it('leaves earlier months unchanged, and the 200 can be refunded', async () => {
    const tenancy = await books.letRoom(HELD);
    await change(tenancy);
    const bill = await books.act(tenancy, 'refund', { date: inDays(0), amount: 200 });
    await service.admin.create('payments', { bill_id: bill.id, date: inDays(0), amount: 200 });

    expect(await books.accountsOf(tenancy.property, '2025-12')).toMatchObject({ deposits: -1000 });
    expect(await books.accountsOf(tenancy.property)).toEqual({
      opening_equity: 1000,
      deposits: -800,
      bank: -200,
    });
  });

  it('bills, corrects and settles from the 800 that is left', async () => {
    const tenancy = await books.letRoom({ ...HELD, end_date: '2026-01-31' });
    await change(tenancy);
    await books.run('2026-01');
    expect(column(await books.invoicesOf(tenancy), 'outstanding')).toEqual([1000]);

    const corrected = await change(tenancy, { security_deposit: 700, already_held: 700 });
    expect(corrected).toMatchObject({ deposit_held: 700, balance: 1000 });
    expect(await change(tenancy, { security_deposit: 900 })).toMatchObject({ balance: 1200 });
    expect(await books.act(tenancy, 'settle', { date: '2026-02-01' })).toMatchObject({
      deposit_held: 700,
      still_owed: 300,
    });
  });

  it('is held again when its adjustment is voided', async () => {
    const tenancy = await change(await books.letRoom(HELD));
    const filter = { tenancy_id: tenancy.id, kind: 'deposit_returned' };

    await books.undo('adjustments', (await service.admin.list('adjustments', { filter }))[0]);
    expect(await books.reread(tenancy)).toMatchObject({ deposit_held: 1000, balance: 0 });
  });

  it('gives the same warning in the preview of a revert and in the revert', async () => {
    const tenancy = await books.letRoom({ ...HELD, security_deposit: 800 });
    await edit(tenancy, { security_deposit: 1000 });
    const history = await service.admin.read(`tenancies/${tenancy.id}/history`);
    const revert = `history/${history.find((entry) => entry.revertible).id}/revert`;

    expect((await books.act(tenancy, `${revert}/preview`)).warnings).toEqual(CORRECTED.warnings);
    expect(await books.act(tenancy, revert)).toMatchObject(CORRECTED);
  });

  it.each(['renew', 'change-room'])('keeps all of it held on %s, and says so', async (action) => {
    const old = await books.letRoom({ ...HELD, end_date: '2026-01-31' });
    const move = action === 'change-room' && {
      room_id: (await books.newHome()).room.id,
      move_date: '2026-02-01',
    };
    const terms = { end_date: '2026-12-31', monthly_rent: 1200, security_deposit: 800, ...move };

    const next = await books.act(old, action, terms);
    expect(next).toMatchObject({
      deposit_held: 1000,
      warnings: [expect.stringMatching(/^\$200.00 more is held than the new deposit/)],
    });
    expect(await change(next)).toMatchObject(OWED_BACK);
  });

  it('credits a deposit that was invoiced and paid, even when marked as a correction', async () => {
    const tenancy = await books.letRoom({ security_deposit: 1000 });
    await books.run('2026-01');
    await books.receive(tenancy, 2200);

    expect(await change(tenancy, { excess_deposit: 'correction' })).toMatchObject({
      deposit_held: 800,
      balance: -200,
    });
  });
});

it('rebuilds the same tables from the events of these tests', async () => {
  expect((await service.verify()).differences).toEqual([]);
});
