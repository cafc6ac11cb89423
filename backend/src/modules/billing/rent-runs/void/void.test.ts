import { jest } from '@jest/globals';
import { booksOf, column } from '../../../../../test/books.js';
import { useService } from '../../../../../test/service.js';
import { Dispatcher } from '#platform/eventing';
import { VoidRunDocuments } from './commands.js';

const service = useService();
const books = booksOf(service);

const WHY = { reason: 'Run too early' };
const tryVoid = (run, headers?) => service.admin.post(`rent-runs/${run.id}/void`, WHY, headers);
const previewOf = (run) => service.admin.post(`rent-runs/${run.id}/void/preview`);
const ofRun = (resource, run) =>
  service.admin.list(resource, { filter: { run_id: run.id }, range: [0, 999] });
const LEASE = { start_date: '2026-01-01', end_date: '2026-02-28', bill_from: null };

describe('voiding a rent run', () => {
  it('voids all that it issued, keeps the receipts, and lets the next run bill it again', async () => {
    const { property, room } = await books.newHome(['CMR'], { ...LEASE, security_deposit: 8400 });
    const tenancy = await books.letRoom({ security_deposit: 1000 }, room);
    const run = await books.run('2026-02');
    await books.receive(tenancy, 2500);
    const before = await books.accountsOf(property);
    const totals = { count: 2, total: 3400, bill_count: 3, bill_total: 16_800 };

    expect((await previewOf(run)).body).toEqual({ ...totals, paid: 2500, warnings: [] });
    expect(await books.undo('rent-runs', run)).toMatchObject({ status: 'void', ...totals });

    expect(await books.accountsOf(property)).toEqual({ bank: 2500, receivable: -2500 });
    expect(await books.reread(tenancy)).toMatchObject({ deposit_held: 0, deposit_paid_date: null });
    expect([(await tryVoid(run)).status, (await previewOf(run)).status]).toEqual([409, 409]);

    expect(await books.run('2026-02')).toMatchObject(totals);
    expect(await books.accountsOf(property)).toEqual(before);
    expect(await books.reread(tenancy)).toMatchObject({ balance: 900, deposit_held: 1000 });
  });

  it('does not raise again a deposit bill that was voided separately', async () => {
    await books.newHome([], { ...LEASE, security_deposit: 8400 });
    const run = await books.run('2026-02');
    await books.undo('bills', (await ofRun('bills', run))[0]);

    await books.undo('rent-runs', run);
    expect(await books.run('2026-02')).toMatchObject({ bill_count: 2, bill_total: 8400 });
  });

  it('is refused up front, naming a paid bill and a settled deposit', async () => {
    const { room } = await books.newHome(['CMR'], LEASE);
    const tenancy = await books.letRoom({ end_date: '2026-01-31', security_deposit: 1000 }, room);
    const run = await books.run('2026-02');
    const [[bill], [invoice]] = [await ofRun('bills', run), await ofRun('invoices', run)];
    const paid = { bill_id: bill.id, date: '2026-01-02', amount: 10 };
    const payment = await service.admin.create('payments', paid);
    await books.receive(tenancy, 2200);
    const settlement = await books.act(tenancy, 'settle', { date: '2026-02-01' });
    const stored = await service.eventCount();

    for (const { status, body } of [await previewOf(run), await tryVoid(run)]) {
      expect(status).toBe(409);
      expect(body.message).toContain(`${payment.payment_number} on ${bill.bill_number}`);
      expect(body.message).toContain(
        `${settlement.settlement_number} for ${invoice.invoice_number}`,
      );
    }
    expect(await service.eventCount()).toBe(stored);

    await books.undo('payments', payment);
    await books.undo('settlements', settlement);
    expect((await tryVoid(run)).status).toBe(200);
    await books.run('2026-02');
  });

  it('warns of credited and written-off rent, since the next run bills it in full', async () => {
    const tenancy = await books.letRoom();
    const run = await books.run('2026-02');
    const [january, february] = await books.invoicesOf(tenancy);
    await service.admin.create(`invoices/${january.id}/credit`, { amount: 50, reason: 'A leak' });
    await books.act(tenancy, 'write-off', { invoice_id: february.id, reason: 'Hardship' });
    const warnings = [
      expect.stringContaining(`${january.invoice_number}, ${february.invoice_number}`),
    ];

    expect((await previewOf(run)).body).toMatchObject({ total: 2350, paid: 0, warnings });
    expect((await tryVoid(run)).body).toMatchObject({ warnings });
    expect((await books.reread(tenancy)).balance).toBe(0);
  });

  it('names the corrections that stay owed, and the next run bills the rest as rent', async () => {
    await books.run('2026-01');
    const { property, room } = await books.newHome(['CMR'], LEASE);
    const tenancy = await books.letRoom({ end_date: '2026-01-31' }, room);
    const run = await books.run('2026-01');
    await service.admin.correct(`tenancies/${tenancy.id}`, { monthly_rent: 1300 });
    await service.admin.correct(`property-leases/${property.lease.id}`, { monthly_rent: 4300 });
    const [, invoice] = await books.invoicesOf(tenancy);
    const [, bill] = await service.admin.list('bills', { filter: { property_id: property.id } });
    const warnings = [expect.stringContaining(`${bill.bill_number}, ${invoice.invoice_number}`)];

    expect((await previewOf(run)).body).toMatchObject({ warnings });
    expect((await tryVoid(run)).body).toMatchObject({ warnings });

    await books.run('2026-02');
    expect(column(await books.invoicesOf(tenancy), 'lines').slice(1)).toMatchObject([
      [{ description: 'Difference in rent for January 2026', amount: 100 }],
      [{ description: 'Rent for January 2026, less $100.00 already billed', amount: 1200 }],
    ]);
  });

  it('names the rent that undoing a change of room moved to the old room', async () => {
    const [old, { room }] = [
      await books.letRoom({ start_date: '2026-02-01' }),
      await books.newHome(),
    ];
    await books.run('2026-02');
    const moved = await books.act(old, 'change-room', {
      room_id: room.id,
      move_date: '2026-03-01',
    });
    const run = await books.run('2026-03');
    await books.act(moved, 'cancel', WHY);

    const [, march] = await books.invoicesOf(old);
    expect((await previewOf(run)).body.warnings).toEqual([
      expect.stringContaining(march.invoice_number),
    ]);
  });

  it('resumes after an interruption, and repeats its answer for an idempotency key', async () => {
    const tenancy = await books.letRoom({ start_date: '2010-01-01', end_date: '2019-12-31' });
    const run = await books.run('2019-12');
    await books.receive(tenancy, 5000);
    const dispatcher = service.app.get(Dispatcher);
    const dispatch = dispatcher.dispatch.bind(dispatcher);
    let steps = 0;
    jest
      .spyOn(dispatcher, 'dispatch')
      .mockImplementation((type, ...rest) =>
        type === VoidRunDocuments && ++steps === 2
          ? Promise.reject(new Error('Cut off'))
          : dispatch(type, ...rest),
      );

    expect((await tryVoid(run)).status).toBe(500);
    expect(await service.admin.read(`rent-runs/${run.id}`)).toMatchObject({ status: 'voiding' });
    expect((await previewOf(run)).body).toMatchObject({ count: 70 });

    const finished = await tryVoid(run, { 'Idempotency-Key': 'again' });
    expect(finished.body).toMatchObject({ status: 'void', void_reason: WHY.reason });
    expect((await tryVoid(run, { 'Idempotency-Key': 'again' })).body).toEqual(finished.body);
    expect(new Set(column(await ofRun('invoices', run), 'status'))).toEqual(new Set(['void']));
    expect((await books.reread(tenancy)).balance).toBe(-5000);
    expect((await service.verify()).differences).toEqual([]);
  });
});
