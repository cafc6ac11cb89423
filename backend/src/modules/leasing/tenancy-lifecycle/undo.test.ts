import { booksOf, column } from '../../../../test/books.js';
import { useService } from '../../../../test/service.js';

const service = useService();
const books = booksOf(service);

const HELD = { security_deposit: 1200, deposit_paid_date: '2025-12-20' };
const NOTICE = { notice_date: '2026-03-01', move_out_date: '2026-04-10' };
const AS_LET = {
  end_date: '2026-12-31',
  term: 12,
  move_out_date: null,
  termination_requested_date: null,
  renewal_date: null,
  renewed_as_id: null,
  deposit_held: 1200,
};

const undo = (tenancy, step) => books.act(tenancy, 'undo', { step });
const pathOf = (tenancy) => `tenancies/${tenancy.id}`;

async function refusalOf(tenancy, step) {
  const { status, body } = await service.admin.post(`${pathOf(tenancy)}/undo`, { step });
  expect(status).toBe(409);
  return body.message;
}

/** April and May are billed and paid. */
async function sittingTenant() {
  const tenancy = await books.letRoom({ ...HELD, bill_from: '2026-04-01' });
  await books.run('2026-05');
  await books.receive(tenancy, 2400);
  return tenancy;
}

async function changeRoom(tenancy, more = {}) {
  const { room } = await books.newHome();
  const move = { room_id: room.id, move_date: '2026-04-11', monthly_rent: 1500, ...more };
  return books.act(tenancy, 'change-room', move);
}

const letAgain = (tenancy) => books.letRoom({ start_date: '2026-08-01' }, { id: tenancy.room_id });

describe.each([
  ['notice', 'notice', NOTICE],
  ['move_out', 'end', { move_out_date: '2026-04-10' }],
])('undoing a %s', (step, action, body) => {
  it('previews the rent to bill again, and then restores the rent and the dates', async () => {
    const tenancy = await sittingTenant();
    expect((await books.act(tenancy, action, body)).balance).toBe(-2000);

    const { movements, warnings } = await books.act(tenancy, 'undo/preview', { step });
    expect(column(movements, 'amount')).toEqual([800, 1200]);
    expect(warnings).toEqual([`Tenancy ${tenancy.tenancy_id} runs until 31 Dec 2026 again`]);
    expect(await undo(tenancy, step)).toMatchObject({ ...AS_LET, balance: 0 });
    expect(await refusalOf(tenancy, step)).toMatch(/^No (notice|move-out)/);

    await books.run('2026-06');
    expect((await books.reread(tenancy)).balance).toBe(1200);
    expect(await books.accountsOf(tenancy.property, '2026-04')).toMatchObject({
      rent_income: -1200,
    });
  });

  it('is refused once the room has been let', async () => {
    const tenancy = await books.act(await books.letRoom(), action, body);
    const next = await letAgain(tenancy);

    expect(await refusalOf(tenancy, step)).toMatch(
      new RegExp(`cannot run until 31 Dec 2026 again.*already let.*${next.tenancy_id}`),
    );
  });

  it('is refused while the deposit is settled', async () => {
    const tenancy = await books.act(await sittingTenant(), action, body);
    const settlement = await books.act(tenancy, 'settle', { date: '2026-04-10' });
    expect(await refusalOf(tenancy, step)).toMatch(/has been settled. Void SET-/);

    await books.undo('settlements', settlement);
    expect(await undo(tenancy, step)).toMatchObject({ ...AS_LET, balance: 0 });
  });
});

it('undoes several steps from the last to the first, and keeps a term that was chosen', async () => {
  const tenancy = await books.letRoom({ ...HELD, term: 13 });
  await books.act(tenancy, 'notice', { notice_date: '2026-02-01', move_out_date: '2026-06-30' });
  await books.act(tenancy, 'notice', NOTICE);
  await books.act(tenancy, 'end', { move_out_date: '2026-04-05' });

  expect(await refusalOf(tenancy, 'notice')).toMatch(/Undo the move-out first/);
  expect(await undo(tenancy, 'move_out')).toMatchObject({ end_date: '2026-04-10' });
  expect(await undo(tenancy, 'notice')).toMatchObject({
    end_date: '2026-06-30',
    termination_requested_date: '2026-02-01',
  });
  expect(await undo(tenancy, 'notice')).toMatchObject({ ...AS_LET, term: 13 });
});

it('keeps an end date that was extended after the notice', async () => {
  const tenancy = await books.act(await books.letRoom(), 'notice', NOTICE);
  await service.admin.correct(pathOf(tenancy), { end_date: '2027-03-31' });

  expect(await undo(tenancy, 'notice')).toMatchObject({
    end_date: '2027-03-31',
    termination_requested_date: null,
  });
});

describe('undoing a change of room', () => {
  it('bills the old room for every month that was billed for the new one', async () => {
    const old = await sittingTenant();
    const moved = await changeRoom(old, { security_deposit: 1500 });
    await books.run('2026-07');
    await books.receive(moved, 1500, { date: '2026-06-01' });
    expect(await refusalOf(old, 'room_change')).toMatch(/is continued by/);
    expect(await refusalOf(moved, 'renewal')).toMatch(/was not opened by a renewal/);

    expect(await undo(moved, 'room_change')).toMatchObject({
      ...AS_LET,
      id: old.id,
      account_balance: 4 * 1200 - 3900,
    });
    expect(await books.reread(moved)).toMatchObject({ status: 'cancelled', deposit_held: 0 });
    expect(await books.accountsOf(moved.property)).not.toHaveProperty('rent_income');
    expect(await refusalOf(moved, 'room_change')).toMatch(/has been cancelled/);

    await books.run('2026-07');
    expect((await books.reread(old)).account_balance).toBe(900);
  });

  it('is refused, like deleting it, once the old room has been let', async () => {
    const old = await books.letRoom();
    const moved = await changeRoom(old);
    await letAgain(old);

    expect(await refusalOf(moved, 'room_change')).toMatch(/already let/);
    expect((await service.admin.delete(pathOf(moved))).body.message).toMatch(/already let/);
  });
});

it('undoes a renewal', async () => {
  const old = await books.letRoom({ ...HELD, end_date: '2026-01-31' });
  const terms = { end_date: '2026-12-31', monthly_rent: 1300, security_deposit: 1300 };
  const renewal = await books.act(old, 'renew', terms);
  await books.run('2026-02');

  expect(await undo(renewal, 'renewal')).toMatchObject({
    ...AS_LET,
    end_date: '2026-01-31',
    term: 1,
    account_balance: 1200,
  });
});

describe('deleting and restoring', () => {
  const restore = (path) => service.admin.create(`${path}/restore`);

  it.each([
    ['a change of room', pathOf],
    ['the new room', (moved) => `rooms/${moved.room_id}`],
  ])('%s gives the earlier tenancy its end date back, and shortens it again', async (_, pathTo) => {
    const old = await sittingTenant();
    const moved = await changeRoom(old);

    await service.admin.remove(pathTo(moved));
    expect(await books.reread(old)).toMatchObject({ ...AS_LET, balance: 0 });

    await restore(pathTo(moved));
    expect(await books.reread(old)).toMatchObject({
      end_date: '2026-04-10',
      renewed_as_id: moved.id,
      balance: -2000,
    });
    expect(await undo(moved, 'room_change')).toMatchObject({ ...AS_LET, balance: 0 });
  });

  it("a renewal clears and sets the earlier tenancy's renewal date", async () => {
    const old = await books.letRoom(HELD);
    const renewal = await books.act(old, 'renew', { end_date: '2027-12-31', monthly_rent: 1200 });

    await service.admin.remove(pathOf(renewal));
    expect(await books.reread(old)).toMatchObject(AS_LET);
    await restore(pathOf(renewal));
    expect(await books.reread(old)).toMatchObject({ renewal_date: '2027-01-01' });

    await service.admin.remove(pathOf(renewal));
    await books.act(old, 'end', { move_out_date: '2026-06-30' });
    await expect(restore(pathOf(renewal))).rejects.toThrow('have moved out');
  });

  it('a whole property leaves its tenancies as they were', async () => {
    const { property, rooms } = await books.newHome(['CMR', 'MBR']);
    const old = await books.letRoom({}, rooms[1]);
    await changeRoom(old, { room_id: rooms[0].id });
    await letAgain(old);

    await service.admin.remove(`properties/${property.id}`);
    await restore(`properties/${property.id}`);
    expect((await books.reread(old)).end_date).toBe('2026-04-10');
  });
});

it('rebuilds the same tables from the events of these tests', async () => {
  expect((await service.verify()).differences).toEqual([]);
});
