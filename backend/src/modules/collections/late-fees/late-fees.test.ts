import { bankOf } from '../../../../test/bank.js';
import { booksOf, column } from '../../../../test/books.js';
import { moneyOfMonth } from '../../../../test/closed-months.js';
import { inDays } from '../../../../test/examples.js';
import { useService } from '../../../../test/service.js';

const service = useService();
const books = booksOf(service);
const bank = bankOf(service);

const setFee = (fee) =>
  service.admin.correct('settings', {
    ...{ late_fee_amount: null, late_fee_percent: null, late_fee_grace_days: 7 },
    ...fee,
  });
const post = (body, headers?) => service.admin.post('late-fee-runs', body, headers);
const run = (date = '2026-03-09') => service.admin.create('late-fee-runs', { date });
const preview = (date = '2026-03-09') =>
  service.admin.create('late-fee-runs', { date, dry_run: true });
const waive = ({ id }, reason = 'In hospital') =>
  service.admin.post(`invoices/${id}/waive-late-fee`, { reason });
const feesOf = ({ id }) => service.admin.list('late-fees', { filter: { tenancy_id: id } });
const about = (tenancy, items) => items.filter((item) => item.tenancy_id === tenancy.id);

/** A tenancy whose first rent, for March 2026, is billed. */
async function billed(terms = {}) {
  const tenancy = await books.letRoom({ start_date: '2026-03-01', ...terms });
  await books.run('2026-03');
  const [rent] = await books.invoicesOf(tenancy);
  return { ...tenancy, rent };
}

it('needs one fee in the settings, and a date that has come', async () => {
  const refusal = async (body) => (await service.admin.put('settings', body)).body.errors;
  expect(await post({ date: '2026-03-09' })).toMatchObject({
    status: 409,
    body: { message: 'No late fee is set. An administrator can set one in Settings' },
  });
  expect(await refusal({ late_fee_amount: 50, late_fee_percent: 5 })).toEqual({
    late_fee_percent: expect.stringContaining('not both'),
  });

  await setFee({ late_fee_percent: 5 });
  expect(await refusal({ late_fee_amount: 50 })).toEqual({
    late_fee_amount: expect.stringContaining('Clear the percentage'),
  });
  expect((await post({ date: '2099-01-01' })).body.errors).toEqual({ date: expect.any(String) });
  expect((await preview('2099-01-01')).rule).toBe(
    '5% of the overdue rent, once for each rent invoice that is more than 7 days overdue',
  );
});

describe('a fixed fee', () => {
  beforeEach(async () => {
    await setFee({ late_fee_amount: 50 });
    await run();
  });

  it('is charged after the grace days, once, and never on a fee', async () => {
    const tenancy = await billed();
    expect(await run('2026-03-08')).toMatchObject({ count: 0, total: 0 });

    const before = await service.eventCount();
    const planned = await preview();
    expect(await service.eventCount()).toBe(before);
    expect(planned).toMatchObject({ count: 1, total: 50, items: [{ days_overdue: 8 }] });
    expect(await run()).toEqual(planned);
    expect((await run('2026-06-01')).count).toBe(0);

    const number = tenancy.rent.invoice_number;
    expect((await books.invoicesOf(tenancy))[1]).toMatchObject({
      kind: 'late_fee',
      date: '2026-03-09',
      due_date: '2026-03-09',
      lines: [
        {
          kind: 'other',
          description: `Late fee on the rent for March 2026 (${number})`,
          working: [
            `${number} was due on 01 Mar 2026`,
            "On 09 Mar 2026, $1,200.00 of that month's rent was 8 days overdue, with 7 days of grace",
            'The fee is a fixed $50.00',
          ],
        },
      ],
    });
    expect(await books.accountsOf({ id: tenancy.property_id })).toEqual({
      receivable: 1250,
      rent_income: -1200,
      other_income: -50,
    });
  });

  it('does not come back when either invoice is voided or credited', async () => {
    const [voided, credited] = [await billed(), await billed()];
    await run();
    const [[first], [second]] = [await feesOf(voided), await feesOf(credited)];

    await books.undo('invoices', first.invoice);
    expect((await books.undo('invoices', credited.rent)).warnings).toContain(
      `The late fee of $50.00 on ${credited.rent.invoice_number} still stands. To cancel it, waive ${second.invoice.display_id}`,
    );
    await service.admin.create(`invoices/${second.invoice_id}/credit`, { amount: 50, reason: 'X' });
    expect((await books.run('2026-03')).count).toBe(1);

    expect((await run('2026-06-01')).count).toBe(0);
    expect([await feesOf(voided), await feesOf(credited)]).toMatchObject([
      [{ status: 'cancelled', charged: 0 }],
      [{ status: 'cancelled', charged: 0 }],
    ]);
  });

  it('can be waived before, or after it was paid, and stays waived', async () => {
    const [early, late] = [await billed(), await billed()];
    expect((await waive(early.rent)).body).toMatchObject({
      status: 'waived',
      amount: 50,
      invoice: null,
    });
    expect((await run()).count).toBe(1);

    await books.receive(late, 1250, { date: '2026-03-10' });
    const [, fee] = await books.invoicesOf(late);
    expect((await waive(fee)).body).toMatchObject({ status: 'waived', charged: 0 });
    expect((await books.reread(late)).balance).toBe(-50);

    expect([(await waive(early.rent)).status, (await waive(late.rent)).status]).toEqual([409, 409]);
    expect((await run('2026-06-01')).count).toBe(0);
    const filter = JSON.stringify({ tenancy_id: [early.id, late.id] });
    expect(await service.admin.read(`late-fee-totals?filter=${filter}`)).toEqual({
      charged: 0,
      outstanding: 0,
      waived: 100,
    });
  });

  it('waits while a bank line may be the payment', async () => {
    const tenants = [{ contact_first_name: 'Ratnam', contact_last_name: 'Kavitha' }];
    const named = await billed({ tenants, monthly_rent: 1111 });
    const exact = await billed({ monthly_rent: 1333, security_deposit: 100 });
    const other = await billed({ monthly_rent: 1111 });
    await bank.imported([
      ['2026-03-07', 'PAYNOW FROM RATNAM KAVITHA', 1111],
      ['2026-03-07', 'CASH DEPOSIT MACHINE', 1433],
    ]);
    const lines = await service.admin.list('bank-lines');

    expect(await run()).toMatchObject({
      items: [{ tenancy_id: other.id }],
      skipped: [
        { tenancy_id: named.id, reason: 'suggested_line', bank_line_id: lines[0].id },
        { tenancy_id: exact.id, reason: 'unmatched_line', bank_line_id: lines[1].id },
      ],
    });

    await bank.accept(lines[0]);
    await bank.act(lines[1], 'ignore', { reason: 'Not rent' });
    expect(await run()).toMatchObject({ items: [{ tenancy_id: exact.id }], skipped: [] });
  });

  it('is not charged after the account has ended, and goes to a renewal', async () => {
    const ended = await billed({ end_date: '2026-03-08' });
    const lastDay = await billed({ end_date: '2026-03-09' });
    const renewed = await billed({ end_date: '2026-03-08' });
    const renewal = await books.act(renewed, 'renew', {
      end_date: '2026-12-31',
      monthly_rent: 1200,
    });

    expect(await run()).toMatchObject({
      items: [{ tenancy_id: lastDay.id }, { tenancy_id: renewed.id }],
      skipped: [{ tenancy_id: ended.id, reason: 'tenancy_ended' }],
    });
    expect(column(await books.invoicesOf(renewal), 'kind')).toContain('late_fee');
  });

  it('is charged once by two runs at once, in commits of 50, and a key repeats its answer', async () => {
    await books.run('2026-03');
    await run('2026-06-01');
    const fiveYears = { start_date: '2022-01-01', end_date: '2026-12-31' };
    await billed(fiveYears);
    const both = await Promise.all([run(), run()]);
    expect(both[0].count + both[1].count).toBe(51);

    await billed(fiveYears);
    const keyed = () => post({ date: '2026-03-09' }, { 'Idempotency-Key': 'march' });
    const first = await keyed();
    const later = await billed();

    expect(first).toMatchObject({ status: 201, body: { count: 51, total: 2550 } });
    expect((await keyed()).body).toEqual(first.body);
    expect(await feesOf(later)).toEqual([]);
    expect((await post({ date: '2026-03-10' }, { 'Idempotency-Key': 'march' })).status).toBe(409);
  });

  it('does not come back in another room once it is waived', async () => {
    const { rooms } = await books.newHome(['CMR', 'CMR']);
    const tenancy = await books.letRoom({ start_date: '2026-03-01' }, rooms[0]);
    await books.run('2026-03');
    await waive((await books.invoicesOf(tenancy))[0]);

    const move = { room_id: rooms[1].id, move_date: '2026-03-05' };
    const moved = await books.act(tenancy, 'change-room', move);
    await books.run('2026-03');
    expect(about(moved, (await preview('2026-03-20')).items)).toEqual([]);
  });

  it("loses an erased tenant's name from the reason for its waiver, and from a charge", async () => {
    const tenants = [{ contact_first_name: 'Zubaidah', contact_last_name: 'Osman' }];
    const tenancy = await billed({ tenants, end_date: '2026-03-31' });
    await waive(tenancy.rent, 'Zubaidah Osman was in hospital');
    const extra = { description: 'Parking for Zubaidah Osman', amount: 80, frequency: 'once' };
    const charge = await service.admin.create('charges', {
      ...extra,
      tenancy_id: tenancy.id,
      start_date: '2026-03-01',
    });
    await books.receive(tenancy, 1280, { date: '2026-03-20' });

    await service.admin.create(`tenants/${tenancy.rent.tenant.id}/erase`);
    expect((await feesOf(tenancy))[0].waive_reason).toMatch(/^(?!.*Zubaidah).* was in hospital$/);
    expect((await service.admin.read(`charges/${charge.id}`)).description).toMatch(
      /^Parking for (?!.*Zubaidah)/,
    );
  });
});

describe('a percentage', () => {
  beforeAll(() => setFee({ late_fee_percent: 2.5 }));

  it('includes rent that an undo billed again, once its own grace has passed', async () => {
    const tenancy = await billed();
    await books.act(tenancy, 'end', { move_out_date: '2026-03-10' });
    await books.act(tenancy, 'undo', { step: 'move_out' });
    await service.admin.correct(`tenancies/${tenancy.id}`, { end_date: inDays(400) });
    const overdueIn = async (days) =>
      about(tenancy, (await preview(inDays(days))).items).find(({ month }) => month === '2026-03');

    expect(await overdueIn(7)).toMatchObject({ overdue_rent: 387.1, amount: 9.68 });
    expect(await overdueIn(8)).toMatchObject({ overdue_rent: 1200, amount: 30 });
  });

  it.each([
    ['all the rent, and never the deposit', 0, 0, [[1200, 30]]],
    ['what a credit note and a part payment leave', 100, 700, [[400, 10]]],
    ['the rent, rounded half up', 0, 1159.8, [[40.2, 1.01]]],
    ['nothing, when only the deposit is unpaid', 0, 1200, []],
    ['nothing, when it rounds to zero', 0, 1199.81, []],
  ])('is taken of %s', async (_, credit, paid, expected) => {
    const tenancy = await billed({ security_deposit: 1200 });
    const note = { amount: credit, reason: 'No hot water' };
    if (credit) await service.admin.create(`invoices/${tenancy.rent.id}/credit`, note);
    if (paid) await books.receive(tenancy, paid, { date: '2026-03-02' });

    const items = about(tenancy, (await run()).items);
    expect(items.map((item) => [item.overdue_rent, item.amount])).toEqual(expected);
  });

  it('is taken of the rent after a discount, and never of a charge', async () => {
    const withCharges = async (paid) => {
      const tenancy = await books.letRoom({ start_date: '2026-03-01' });
      const once = { tenancy_id: tenancy.id, frequency: 'once', start_date: '2026-03-01' };
      await service.admin.create('charges', { ...once, description: 'Parking', amount: 80 });
      await service.admin.create('charges', { ...once, description: 'Welcome', amount: -200 });
      await books.run('2026-03');
      await books.receive(tenancy, paid, { date: '2026-03-02' });
      return tenancy;
    };
    const [partPaid] = [await withCharges(600), await withCharges(1000)];

    expect((await run()).items).toMatchObject([
      { tenancy_id: partPaid.id, overdue_rent: 400, amount: 10 },
    ]);
  });
});

it('leaves a closed month as it was, and says so', async () => {
  await setFee({ late_fee_amount: 50 });
  const charged = await billed();
  await run();
  const tenancy = await billed();
  await service.admin.create('months/2026-03/close');
  const march = await moneyOfMonth(service, '2026-03');
  const warnings = [expect.stringContaining('April 2026')];

  expect(await preview()).toMatchObject({ count: 1, warnings });
  expect(await run()).toMatchObject({ count: 1, warnings });
  expect((await waive(charged.rent)).body.warnings).toEqual(warnings);

  const inApril = ({ property_id }) => books.accountsOf({ id: property_id }, '2026-04');
  expect(await inApril(tenancy)).toEqual({ receivable: 50, other_income: -50 });
  expect(await inApril(charged)).toEqual({ receivable: -50, other_income: 50 });
  expect(await moneyOfMonth(service, '2026-03')).toEqual(march);
  expect((await service.verify()).differences).toEqual([]);
});
