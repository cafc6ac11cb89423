import { dayInSingapore } from '#common/calendar';
import { monthOf } from '#common/months';
import { booksOf, column } from '../../../../test/books.js';
import { inDays } from '../../../../test/examples.js';
import { formWith } from '../../../../test/sample-files.js';
import { useService } from '../../../../test/service.js';

const service = useService();
const books = booksOf(service);

const HELD = { security_deposit: 1200, deposit_paid_date: '2025-12-20' };
const WHY = { reason: 'The job offer was withdrawn' };

const cancel = (tenancy) => books.act(tenancy, 'cancel', WHY);
const reinstate = (tenancy) => books.act(tenancy, 'undo', { step: 'cancellation' });

async function report(name, month, { property_id }) {
  const rows = await service.admin.read(`reports/${name}?month=${month}`);
  return rows.filter((row) => row.property_id === property_id);
}

describe('a booking that is cancelled', () => {
  it('has nothing billed, now or by a later run, and all that was paid is refunded', async () => {
    const booking = await books.letRoom({ security_deposit: 1200 });
    await books.run('2026-02');
    await books.receive(booking, 2000);

    const { movements } = await books.act(booking, 'cancel/preview', WHY);
    const owed = movements.filter(({ account }) => account === 'receivable');
    expect(column(owed, 'amount')).toEqual([-2400, -1200]);
    expect(await cancel(booking)).toMatchObject({
      status: 'cancelled',
      cancellation_reason: WHY.reason,
      end_date: '2026-12-31',
      balance: -2000,
      deposit_held: 0,
    });

    await books.run('2026-03');
    expect(column(await books.invoicesOf(booking), 'status')).toEqual(['void', 'void']);
    expect(await books.receiptsOf(booking)).toMatchObject([{ unallocated: 2000 }]);

    const bill = await books.act(booking, 'refund', { date: '2026-01-20', amount: 2000 });
    await service.admin.create('payments', { bill_id: bill.id, date: '2026-01-20', amount: 2000 });
    expect(await books.accountsOf(booking.property)).toEqual({});
  });

  it('turns a deposit that was already held into credit', async () => {
    const booking = await books.letRoom(HELD);
    await books.act(booking, 'opening-balance', { amount: 300 });

    expect(await cancel(booking)).toMatchObject({ balance: -1200, deposit_held: 0 });
    expect(await books.accountsOf(booking.property)).toEqual({
      opening_equity: 1200,
      receivable: -1200,
    });
  });

  it('appears on no occupancy list, and its room can be let for the same days', async () => {
    const period = { start_date: inDays(0), end_date: inDays(5) };
    const booking = await cancel(await books.letRoom(period));
    const { room_id, property_id } = booking;
    const month = monthOf(dayInSingapore());

    expect(await service.admin.read(`rooms/${room_id}`)).toMatchObject({
      occupancy: 'Vacant',
      tenancy: null,
    });
    expect(await service.admin.list('tenant-vacancies', { filter: { property_id } })).toMatchObject(
      [{ availability: 'Vacant', bookings: [] }],
    );
    expect(await report('rent-roll', month, booking)).toEqual([]);
    expect(await report('occupancy', month, booking)).toMatchObject([{ let_days: 0 }]);
    for (const path of ['notifications', 'overviews/operational']) {
      expect(JSON.stringify(await service.admin.read(path))).not.toContain(booking.id);
    }

    const next = await books.letRoom(period, { id: room_id });
    await expect(reinstate(booking)).rejects.toThrow(next.tenancy_id);
  });

  it('is on the Rent Roll only for its receipt, marked and with no rent', async () => {
    const booking = await books.letRoom();
    await books.receive(booking, 500);
    await cancel(booking);

    expect(await report('rent-roll', '2026-01', booking)).toMatchObject([
      { cancelled_on: dayInSingapore(), monthly_rent: 0, received: 500, account_balance: -500 },
    ]);
  });

  it('warns of its commission, which is left unchanged', async () => {
    const booking = await books.letRoom();
    const agent = await service.admin.create('agents', { contact_first_name: 'Ravi' });
    const commission = {
      agent_id: agent.id,
      tenancy_id: booking.id,
      date: '2026-01-02',
      amount: 600,
    };
    await service.admin.create('commissions', commission);

    expect((await cancel(booking)).warnings).toContainEqual(
      expect.stringMatching(/^Its commission/),
    );
  });

  it('has no share of the utilities', async () => {
    const { property, rooms } = await books.newHome(['CMR', 'MBR']);
    const sitting = await books.letRoom({ utilities_included: 'No' }, rooms[0]);
    await cancel(await books.letRoom({ utilities_included: 'No' }, rooms[1]));
    const bill = await service.admin.create('bills', {
      property_id: property.id,
      category: 'utilities',
      date: '2026-02-01',
      amount: 90,
      period_start: '2026-01-01',
      period_end: '2026-01-31',
    });

    expect(await service.admin.read(`bills/${bill.id}/recharge-preview`)).toMatchObject([
      { tenancy_id: sitting.id, charged: 90 },
    ]);
  });

  it('is not matched automatically to a bank transfer that quotes its reference', async () => {
    const booking = await cancel(await books.letRoom());
    const statement = `Date,Description,Debit,Credit\n2026-01-06,${booking.payment_reference},,500`;

    await service.admin.create(
      'bank-statements',
      formWith('January.csv', statement, { bank_account: 'Main' }),
    );
    expect(await books.receiptsOf(booking)).toEqual([]);
  });

  it('cannot be changed, until the cancellation is undone', async () => {
    const booking = await books.letRoom(HELD);
    await books.run('2026-01');
    await cancel(booking);
    const path = `tenancies/${booking.id}`;

    for (const refused of [
      await service.admin.post(`${path}/cancel`, WHY),
      await service.admin.post(`${path}/end`, { move_out_date: '2026-01-01' }),
      await service.admin.post(`${path}/settle`, { date: '2027-01-01' }),
      await service.admin.put(path, { monthly_rent: 900 }),
    ]) {
      expect(refused.body.message).toMatch(/has been cancelled/);
    }

    await reinstate(booking);
    await books.run('2026-01');
    expect(await books.reread(booking)).toMatchObject({ cancelled_on: null, balance: 1200 });
    await books.receive(booking, 1200);
    expect(await books.reread(booking)).toMatchObject({ balance: 0, deposit_held: 1200 });
  });

  it.each([
    ['holds its deposit again', 0, { balance: 700, deposit_held: 1200 }],
    ['is billed a deposit that was refunded', 1700, { balance: 2400, deposit_held: 0 }],
  ])('%s when the cancellation is undone', async (_, amount, expected) => {
    const booking = await books.letRoom(HELD);
    await books.run('2026-01');
    await books.receive(booking, 500);
    await cancel(booking);
    if (amount > 0) await books.act(booking, 'refund', { date: '2026-01-20', amount });

    await reinstate(booking);
    await books.run('2026-01');
    expect(await books.reread(booking)).toMatchObject(expected);
  });

  it('loses its reason when its tenant is erased', async () => {
    const booking = await cancel(await books.letRoom({ end_date: inDays(300) }));

    await service.admin.create(`tenants/${booking.tenants[0].id}/erase`);
    expect((await books.reread(booking)).cancellation_reason).toBeNull();
  });
});

describe('a renewal or a change of room that is cancelled', () => {
  const TERMS = { end_date: '2026-12-31', monthly_rent: 1300, security_deposit: 1300 };

  it('leaves the earlier tenancy the latest, to be renewed, ended and settled', async () => {
    const old = await books.letRoom({ ...HELD, end_date: '2026-01-31' });
    const renewal = await books.act(old, 'renew', TERMS);
    await books.run('2026-02');
    await books.receive(old, 1200 + 1400);

    expect(await cancel(renewal)).toMatchObject({ deposit_held: 0, account_balance: -1400 });
    expect(await books.reread(old)).toMatchObject({
      renewed_as_id: null,
      renewal_date: null,
      deposit_held: 1200,
    });
    expect(await report('deposits-held', '2026-03', old)).toMatchObject([
      { tenancy_id: old.id, deposit_held: 1200 },
    ]);

    const second = await books.act(old, 'renew', { ...TERMS, security_deposit: 1250 });
    await books.run('2026-02');
    expect(column((await books.invoicesOf(second))[0].lines, 'amount')).toEqual([1300, 50]);
    await cancel(second);

    await books.act(old, 'end', { move_out_date: '2026-01-31' });
    expect(await books.act(old, 'settle', { date: '2026-03-01' })).toMatchObject({ refund: 2600 });
  });

  it.each([
    ['gets its dates back', false, '2026-12-31'],
    ['keeps its early end if its room has been let since', true, '2026-04-10'],
  ])('the old room’s tenancy %s', async (_, isLetSince, end_date) => {
    const [old, { room }] = [await books.letRoom(HELD), await books.newHome()];
    const moved = await books.act(old, 'change-room', {
      room_id: room.id,
      move_date: '2026-04-11',
    });
    if (isLetSince) await books.letRoom({ start_date: '2026-05-01' }, { id: old.room_id });

    const { warnings } = await cancel(moved);
    expect(warnings.some((one) => one.endsWith('So it keeps its end date'))).toBe(isLetSince);
    expect(await books.reread(old)).toMatchObject({ end_date, deposit_held: 1200 });

    await reinstate(moved);
    expect(await books.reread(old)).toMatchObject({ end_date: '2026-04-10', deposit_held: 0 });
  });
});

describe('a tenancy that has begun', () => {
  it.each([
    ['has begun: RC', (one) => books.receive(one, 2400, { date: '2026-02-03' })],
    ['Undo the move-out', (one) => books.act(one, 'end', { move_out_date: '2026-01-20' })],
    ['is continued', (one) => books.act(one, 'renew', { end_date: '2027-06-30', monthly_rent: 1 })],
    ['has been settled', (one) => books.act(one, 'settle', { date: '2027-01-01' })],
  ])('is not cancelled: %s', async (message, live) => {
    const tenancy = await books.letRoom();
    await books.run('2026-02');
    await live(tenancy);

    await expect(cancel(tenancy)).rejects.toThrow(message);
  });
});

it('rebuilds the same tables from the events of these tests', async () => {
  expect((await service.verify()).differences).toEqual([]);
});
