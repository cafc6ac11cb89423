import { bankOf } from '../../../../test/bank.js';
import { booksOf, column } from '../../../../test/books.js';
import { moneyOfMonth } from '../../../../test/closed-months.js';
import { enquiriesOf } from '../../../../test/enquiries.js';
import { inDays } from '../../../../test/examples.js';
import { textOf } from '../../../../test/pdf.js';
import { useService } from '../../../../test/service.js';

const service = useService();
const books = booksOf(service);
const bank = bankOf(service);
const { act, step, log, holding, feesOf } = enquiriesOf(service);

const TERMS = {
  start_date: '2026-03-15',
  end_date: '2027-03-14',
  monthly_rent: 1200,
  security_deposit: 1200,
};
const MISTAKE = { reason: 'A mistake' };
const onFee = ({ id }, action, body = {}) =>
  service.admin.post(`booking-fees/${id}/${action}`, body);
const reread = ({ id }) => service.admin.read(`booking-fees/${id}`);

/** A hold with a fee, in a home of its own. */
async function paid(fee = {}, fields = {}) {
  const { property, room } = await books.newHome();
  const hold = { move_in_date: TERMS.start_date, fee: { date: '2026-02-20', amount: 300, ...fee } };
  const enquiry = await holding(room, hold, fields);
  const [received] = await feesOf(enquiry);
  return { enquiry, fee: received, accounts: (month?) => books.accountsOf(property, month) };
}

async function movedIn(fee = {}, fields = {}) {
  const held = await paid(fee, fields);
  const tenancy = { id: (await step(held.enquiry, 'win', TERMS)).tenancy_id };
  await service.admin.create('rent-runs', { month: '2026-03', tenancy_id: tenancy.id });
  const [invoice] = await books.invoicesOf(tenancy);
  return { ...held, tenancy, invoice };
}

it('is owed to its payer, and is no income, while it is held', async () => {
  const { enquiry, fee, accounts } = await paid();
  expect(fee).toMatchObject({ status: 'held', amount: 300, enquiry: { label: 'Kavya Raman' } });
  expect(enquiry.fee_held).toBe(300);
  expect(await accounts('2026-02')).toEqual({ bank: 300, booking_fees_held: -300 });
});

it('needs a hold, and the permission to post', async () => {
  const fee = { date: '2026-02-20', amount: 300 };
  const enquiry = await log();
  expect(
    (await service.admin.post('booking-fees', { ...fee, enquiry_id: enquiry.id })).status,
  ).toBe(409);

  const { room } = await books.newHome();
  const hold = { room_id: room.id, move_in_date: inDays(5), hold_until: inDays(2) };
  const colleague = await service.signInAs('operations');
  expect((await colleague.post(`enquiries/${enquiry.id}/hold`, { ...hold, fee })).status).toBe(403);
  expect((await colleague.post(`enquiries/${enquiry.id}/hold`, hold)).status).toBe(200);
});

describe('on winning', () => {
  it('comes off the move-in invoice, and counts as collected then', async () => {
    const { fee, tenancy, invoice, accounts } = await movedIn();
    expect(invoice).toMatchObject({ total: 1858.06, outstanding: 1558.06 });
    expect(await reread(fee)).toMatchObject({ status: 'credited', tenancy_id: tenancy.id });
    expect(await accounts()).toEqual({
      bank: 300,
      receivable: 1558.06,
      rent_income: -658.06,
      deposits: -1200,
    });

    const pdf = await service.admin.download(`invoices/${invoice.id}/pdf`);
    expect((await textOf(pdf.content))[0]).toMatch(
      /Less the booking fee.*300\.00[\s\S]*Outstanding\s*\$1,558\.06/,
    );

    const ofTenancy = async (report) =>
      (await service.admin.read(`reports/${report}?month=2026-03`)).filter(
        (row) => row.tenancy_id === tenancy.id,
      );
    expect(await ofTenancy('collected')).toMatchObject([
      { payment_method: 'Booking fee', collected: 300 },
    ]);
    expect(await ofTenancy('rent-roll')).toMatchObject([{ received: 300, balance: 1558.06 }]);
  });

  it('is held again when its credit is voided, and can then be credited again', async () => {
    const { fee, tenancy } = await movedIn();
    const [credit] = await service.admin.list('adjustments', {
      filter: { tenancy_id: tenancy.id },
    });
    await books.undo('adjustments', credit);
    expect((await reread(fee)).status).toBe('held');
    expect((await books.reread(tenancy)).balance).toBe(1858.06);

    expect((await onFee(fee, 'credit')).body.status).toBe('credited');
    expect((await onFee(fee, 'credit')).status).toBe(409);
    expect((await onFee(fee, 'refund')).status).toBe(409);
    expect((await books.reread(tenancy)).balance).toBe(1558.06);
  });

  it('is owed again if it turns out never to have been paid', async () => {
    const { fee, tenancy, accounts } = await movedIn();
    await onFee(fee, 'void', MISTAKE);
    expect((await books.reread(tenancy)).balance).toBe(1858.06);
    expect(await accounts()).toEqual({
      receivable: 1858.06,
      rent_income: -658.06,
      deposits: -1200,
    });
  });

  it('keeps its tenancy from being deleted, and stays its credit when that is cancelled', async () => {
    const { enquiry } = await paid();
    const tenancy = { id: (await step(enquiry, 'win', TERMS)).tenancy_id };
    expect((await service.admin.delete(`tenancies/${tenancy.id}`)).body.message).toContain(
      'a booking fee',
    );

    await books.act(tenancy, 'cancel', MISTAKE);
    expect((await books.reread(tenancy)).balance).toBe(-300);

    expect((await step(enquiry, 'reopen')).fee_held).toBe(300);
    const next = { id: (await step(enquiry, 'win', TERMS)).tenancy_id };
    expect((await books.reread(tenancy)).balance).toBe(0);
    expect((await books.reread(next)).balance).toBe(-300);
  });

  it('is never held again once the cancelled tenancy has refunded it', async () => {
    const { enquiry, fee } = await paid();
    const tenancy = { id: (await step(enquiry, 'win', TERMS)).tenancy_id };
    const [credit] = await service.admin.list('adjustments', {
      filter: { tenancy_id: tenancy.id },
    });
    await books.act(tenancy, 'cancel', MISTAKE);
    await books.act(tenancy, 'refund', { date: '2026-03-20', amount: 100 });

    expect((await onFee(fee, 'reopen', MISTAKE)).body.message).toContain('has been refunded');
    await expect(books.undo('adjustments', credit)).rejects.toThrow('has been refunded');
    expect(await step(enquiry, 'reopen')).toMatchObject({
      fee_held: 0,
      warnings: [expect.stringContaining('stays with the cancelled tenancy')],
    });
  });
});

describe('on losing', () => {
  it('is income of the home that was held last', async () => {
    const { enquiry, fee, accounts } = await paid();
    const { property, room } = await books.newHome();
    await step(enquiry, 'hold', { room_id: room.id, hold_until: inDays(1) });
    await onFee(fee, 'forfeit');
    expect(await accounts()).toEqual({ bank: 300 });
    expect(await books.accountsOf(property)).toEqual({ other_income: -300 });
  });

  it('waits for a decision, which holds back an erasure', async () => {
    const { enquiry, fee } = await paid();
    await step(enquiry, 'lose', { lost_reason: 'Changed their mind' });

    const { items } = await service.admin.read('notifications');
    expect(items.filter(({ record }) => record.id === fee.id)).toHaveLength(1);
    expect((await act(enquiry, 'erase')).body.message).toContain('is still held');
    await onFee(fee, 'refund');
    expect((await act(enquiry, 'erase')).body.message).toContain('has not been paid');
  });

  it('is refunded by a bill, and what is kept of it is income', async () => {
    const { fee, accounts } = await paid();
    expect((await onFee(fee, 'refund', { amount: 300.01 })).body.errors).toEqual({
      amount: 'The fee is only $300.00',
    });
    expect((await onFee(fee, 'refund', { date: '2026-02-19' })).status).toBe(400);

    const { body } = await onFee(fee, 'refund', { date: '2026-03-02', amount: 250 });
    expect(body).toMatchObject({
      status: 'refunded',
      refunded: 250,
      forfeited: 50,
      is_refund_due: true,
    });
    expect(await accounts('2026-03')).toEqual({
      booking_fees_held: 300,
      payable: -250,
      other_income: -50,
    });

    await service.admin.create('payments', {
      bill_id: body.bill.id,
      date: '2026-03-03',
      amount: 250,
    });
    expect(await accounts()).toEqual({ bank: 50, other_income: -50 });
    expect((await onFee(fee, 'reopen', MISTAKE)).body.message).toContain('has a payment');
    expect((await onFee(fee, 'void', MISTAKE)).status).toBe(409);
  });

  it('is held again when its refund is voided or its forfeit undone', async () => {
    const { fee, accounts } = await paid();
    await books.undo('bills', (await onFee(fee, 'refund', { amount: 100 })).body.bill);
    expect(await reread(fee)).toMatchObject({
      status: 'held',
      refunded: 0,
      forfeited: 0,
      bill: null,
    });

    await onFee(fee, 'forfeit');
    expect(await accounts()).toEqual({ bank: 300, other_income: -300 });
    await onFee(fee, 'reopen', MISTAKE);
    expect(await accounts()).toEqual({ bank: 300, booking_fees_held: -300 });
  });
});

describe('on a bank statement', () => {
  const lineOf = async (...row) => (await bank.imported([row])).lines[0];

  it('is suggested, and is likely only where the line names its payer', async () => {
    const { fee, accounts } = await paid({ amount: 301 });
    const stranger = await lineOf('2026-02-21', 'FAST from SOMEBODY ELSE', 301);
    const line = await lineOf('2026-02-21', 'FAST from RAMAN KAVYA', 301);
    expect((await bank.reread(stranger)).other_suggestions).toMatchObject([
      { id: fee.id, is_likely: false },
    ]);
    expect((await bank.reread(line)).other_suggestions).toMatchObject([
      { id: fee.id, is_likely: true },
    ]);

    await bank.acceptOther(line);
    expect(await accounts()).toEqual({ bank: 301, booking_fees_held: -301 });
    expect((await bank.reread(stranger)).other_suggestions).toEqual([]);
  });

  it('is linked, and not counted again, when the statement comes after the win', async () => {
    const quoted = await movedIn({ amount: 302 });
    const { payment_reference } = await books.reread(quoted.tenancy);
    const line = await lineOf('2026-02-21', `PayNow ${payment_reference}`, 302);
    expect((await bank.reread(line)).matches).toMatchObject([
      { resource: 'booking-fees', id: quoted.fee.id },
    ]);

    const byHand = await movedIn({ amount: 303 });
    const parts = [{ tenancy_id: byHand.tenancy.id }];
    await bank.act(await lineOf('2026-02-21', 'Transfer', 303), 'match', { parts });

    for (const { tenancy } of [quoted, byHand]) expect(await books.receiptsOf(tenancy)).toEqual([]);
  });

  it('makes a line wait, however far its mistyped date is from it', async () => {
    await expect(paid({ date: inDays(1) })).rejects.toThrow('"fee.date"');

    const { fee, tenancy } = await movedIn({ amount: 306, date: '2025-02-21' });
    const { payment_reference } = await books.reread(tenancy);
    const line = await bank.reread(await lineOf('2026-02-21', `PayNow ${payment_reference}`, 306));
    expect(line).toMatchObject({
      matches: [],
      other_suggestions: [{ id: fee.id, is_likely: false }],
    });
  });

  it('is owed again when the bank returns it', async () => {
    const { fee, tenancy } = await movedIn({ amount: 304 });
    const line = await lineOf('2026-03-20', 'Cheque returned', -304);
    await bank.act(line, 'match', { parts: [{ booking_fee_id: fee.id, is_return: true }] });
    expect(await reread(fee)).toMatchObject({ status: 'void', is_returned: true });
    expect((await books.reread(tenancy)).balance).toBe(1858.06);
  });

  it("loses its payer's name with the enquiry", async () => {
    const { enquiry, fee } = await paid(
      { amount: 305, reference: 'From Ingrid Solberg' },
      { name: 'Ingrid Solberg' },
    );
    const line = await lineOf('2026-02-21', 'FAST from INGRID SOLBERG booking', 305);
    await bank.acceptOther(line);
    await step(enquiry, 'lose', { lost_reason: 'Moved abroad' });
    await onFee(fee, 'forfeit');

    await step(enquiry, 'erase');
    expect(JSON.stringify([await bank.reread(line), await reread(fee)])).not.toMatch(
      /ingrid|solberg/i,
    );
    expect((await reread(fee)).amount).toBe(305);
  });
});

it('changes nothing in a closed month', async () => {
  const { enquiry, fee } = await paid({ date: '2025-01-20', payment_method: 'Cash' });
  await service.admin.create('months/2025-01/close');
  const before = await moneyOfMonth(service, '2025-01');

  await step(enquiry, 'win', { ...TERMS, start_date: '2025-01-25' });
  await onFee(fee, 'void', MISTAKE);
  expect(await moneyOfMonth(service, '2025-01')).toEqual(before);
  expect(column((await reread(fee)).late_entries, 'counts_in')).toEqual(['2025-02']);
});
