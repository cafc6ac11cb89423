import { booksOf } from '../../../test/books.js';
import { useService } from '../../../test/service.js';

const service = useService();
const books = booksOf(service);

const preview = (path, body?) => service.admin.create(`${path}/preview`, body);
const eventCount = async () =>
  (await service.db.selectFrom('events').select('id').execute()).length;

describe('the preview of a revert', () => {
  it('lists the money that it would move, stores nothing, and is what then happens', async () => {
    const tenancy = await books.letRoom({ monthly_rent: 1000 });
    await service.admin.put(`tenancies/${tenancy.id}`, { monthly_rent: 1200 });
    await books.run('2026-02');
    await books.receive(tenancy, 1500);
    const [january, february] = await books.invoicesOf(tenancy);
    const edit = (await service.admin.read(`tenancies/${tenancy.id}/history`)).find(
      (entry) => entry.revertible,
    );
    const path = `tenancies/${tenancy.id}/history/${edit.id}/revert`;
    const stored = await eventCount();

    expect((await preview(path)).movements).toMatchObject([
      { account: 'receivable', reference: january.invoice_number, month: '2026-01', amount: -200 },
      { account: 'receivable', reference: february.invoice_number, month: '2026-02', amount: -200 },
    ]);
    expect(await eventCount()).toBe(stored);

    expect(await service.admin.create(path)).toMatchObject({ balance: 900 - 400 });
    expect((await service.admin.post(`${path}/preview`)).status).toBe(409);
  });
});

describe('a property lease that is shortened or deleted', () => {
  const LEASE = { start_date: '2026-01-01', end_date: '2026-12-31', bill_from: null };
  const leftOut = (room, tenancy, period) =>
    `${room.room_number} stays booked on days that no lease covers: ${tenancy.tenancy_id}, ${period}`;

  it('shows what is credited, and names the tenancies beyond it before and after', async () => {
    const { property, rooms } = await books.newHome(['MBR', 'CMR'], LEASE);
    await books.letRoom({ start_date: '2025-10-01', end_date: '2026-01-31' }, rooms[0]);
    const later = await books.letRoom({}, rooms[1]);
    await books.run('2026-02');
    const path = `property-leases/${property.lease.id}`;
    const warning = leftOut(rooms[1], later, '01 Jan 2026 to 31 Dec 2026');

    expect(await preview(`${path}/correct`, { end_date: '2026-02-14' })).toMatchObject({
      warnings: [warning],
      movements: [{ account: 'payable', month: '2026-02', amount: -2100 }],
    });
    expect(await service.admin.read(path)).toMatchObject({ end_date: '2026-12-31' });

    const saved = await service.admin.put(path, { end_date: '2026-02-14' });
    expect(saved.body.warnings).toEqual(expect.arrayContaining([warning]));
    expect(await books.accountsOf(property, '2026-02')).toMatchObject({ rent_cost: 2100 });
  });

  it('names them when it is deleted, and says nothing when it is extended', async () => {
    const { property, room } = await books.newHome(['CMR'], LEASE);
    const tenancy = await books.letRoom({}, room);
    const path = `property-leases/${property.lease.id}`;
    const warnings = [leftOut(room, tenancy, '01 Jan 2026 to 31 Dec 2026')];

    expect(await preview(`${path}/correct`, { end_date: '2027-06-30' })).toEqual({
      warnings: [],
      movements: [],
    });
    expect(await preview(`${path}/delete`)).toEqual({ warnings, movements: [] });
    expect((await service.admin.delete(path)).body).toMatchObject({ warnings });
  });
});
