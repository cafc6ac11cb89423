import { bankOf } from '../../../test/bank.js';
import { booksOf, column } from '../../../test/books.js';
import { useService } from '../../../test/service.js';

const service = useService();
const books = booksOf(service);
const bank = bankOf(service);

let people = 0;

/** A tenancy that owes 1,200 for March, unless the terms say otherwise. */
async function owing(terms = {}, name = `Tenant${'abcdefghijklmnopqrstuvwxyz'[people++]}`) {
  const tenants = [{ contact_first_name: name }];
  const tenancy = await books.letRoom({ start_date: '2026-03-01', tenants, ...terms });
  await books.run('2026-03');
  return { ...tenancy, reference: tenancy.payment_reference };
}

const linesOf = async (...rows) => (await bank.imported(rows)).lines;
const optionsOf = (line) => line.suggestions.flatMap((suggestion) => suggestion.options);
const balanceOf = async (tenancy) => (await books.reread(tenancy)).account_balance;
const bankTotalOf = async ({ property }, month?) => (await books.accountsOf(property, month)).bank;
const postedReceipts = async (tenancy) =>
  column(
    (await books.receiptsOf(tenancy)).filter(({ status }) => status === 'posted'),
    'amount',
  );

describe('a line that may have been entered by hand', () => {
  it('needs review when two receipts add up to it, and links both', async () => {
    const tenancy = await owing({ monthly_rent: 2300 });
    for (const date of ['2026-03-02', '2026-03-03']) await books.receive(tenancy, 1150, { date });
    const [line] = await linesOf(['03/03/2026', tenancy.reference, 2300]);

    expect(line).toMatchObject({ status: 'suggested', doubt: 'entered', matches: [] });
    expect(optionsOf(line)).toMatchObject([
      { action: 'link', entries: [{ amount: 1150 }, { amount: 1150 }], bank_charge: 0 },
      { action: 'record' },
    ]);

    expect((await bank.accept(line)).status).toBe('matched');
    expect(await postedReceipts(tenancy)).toEqual([1150, 1150]);
    expect(await balanceOf(tenancy)).toBe(0);
  });

  it('needs review when it is a little short, and books the difference as a bank charge', async () => {
    const tenancy = await owing({ monthly_rent: 1700 });
    await books.receive(tenancy, 1700, { date: '2026-03-02' });
    const [line] = await linesOf(['03/03/2026', tenancy.reference, 1690]);
    expect(optionsOf(line)[0]).toMatchObject({ action: 'link', bank_charge: 10 });

    expect((await bank.accept(line)).matches).toMatchObject([{ amount: 1690, bank_charge: 10 }]);
    expect(await books.accountsOf(tenancy.property)).toEqual({
      bank: 1690,
      bank_charges: 10,
      rent_income: -1700,
    });
    const margins = await service.admin.read('reports/property-margin?month=2026-03');
    expect(margins.find((row) => row.property_id === tenancy.property_id).margin).toBe(1690);

    await bank.act(line, 'unmatch');
    expect(await books.accountsOf(tenancy.property)).toEqual({ bank: 1700, rent_income: -1700 });
  });

  it('suggests a link first for a receipt 11 days away, and a new receipt first at a month', async () => {
    const [late, monthly] = [await owing(), await owing()];
    await books.receive(late, 1200, { date: '2026-03-01' });
    await books.receive(monthly, 1200, { date: '2026-02-12' });
    const lines = await linesOf(
      ['12/03/2026', late.reference, 1200],
      ['12/03/2026', monthly.reference, 1200],
    );

    expect(lines.map((line) => column(optionsOf(line), 'action'))).toEqual([
      ['link', 'record'],
      ['record', 'link'],
    ]);
    for (const line of lines) await bank.accept(line);
    expect([await postedReceipts(late), await postedReceipts(monthly)]).toEqual([
      [1200],
      [1200, 1200],
    ]);
  });

  it('needs review when two receipts fit it, but not for a receipt over 45 days away', async () => {
    const [twice, long] = [await owing(), await owing()];
    for (const date of ['2026-03-01', '2026-03-04']) await books.receive(twice, 600, { date });
    await books.receive(long, 600, { date: '2026-01-15' });
    const lines = await linesOf(
      ['02/03/2026', twice.reference, 600],
      ['02/03/2026', long.reference, 600],
    );

    expect(column(lines, 'status')).toEqual(['suggested', 'matched']);
  });

  it('links two lines to one receipt, and reopens both when the receipt is voided', async () => {
    const tenancy = await owing();
    const receipt = await books.receive(tenancy, 1200, { date: '2026-03-02' });
    const lines = await linesOf(
      ['02/03/2026', tenancy.reference, 1000],
      ['03/03/2026', tenancy.reference, 200],
    );

    expect((await bank.accept(lines[0])).warnings).toEqual([
      `$200.00 of ${receipt.receipt_number} is on no statement yet`,
    ]);
    expect((await bank.accept(lines[1])).matches).toMatchObject([{ id: receipt.id, amount: 200 }]);
    expect(await postedReceipts(tenancy)).toEqual([1200]);

    const [third] = await linesOf(['04/03/2026', 'Transfer', 5]);
    const again = await bank.act(third, 'match', { parts: [{ receipt_id: receipt.id }] });
    expect(again.body.message).toMatch(/is matched with a bank line already/);

    await books.undo('receipts', receipt);
    expect(column(await Promise.all(lines.map(bank.reread)), 'unmatched')).toEqual([1000, 200]);
  });

  it('is not linked to a cash receipt automatically, even after Undo and Match', async () => {
    const tenancy = await owing();
    const cash = { date: '2026-03-02', payment_method: 'Cash' };
    const receipt = await books.receive(tenancy, 500, cash);
    const [line] = await linesOf(['03/03/2026', `PayNow ${tenancy.reference}`, 500]);
    expect(await postedReceipts(tenancy)).toEqual([500, 500]);

    await bank.act(line, 'unmatch');
    await bank.act(line, 'match', { parts: [{ receipt_id: receipt.id }] });
    await bank.act(line, 'unmatch');
    await bank.act(line, 'match', { parts: [{ tenancy_id: tenancy.id }] });
    expect(await balanceOf(tenancy)).toBe(200);
  });

  it('is not linked again to a receipt that staff have unlinked, and warns of that receipt', async () => {
    const tenancy = await owing();
    const receipt = await books.receive(tenancy, 500, { date: '2026-03-02' });
    const [line] = await linesOf(['03/03/2026', tenancy.reference, 500]);

    const { body: undone } = await bank.act(line, 'unmatch');
    expect(column(optionsOf(undone), 'action')).toEqual(['record', 'link']);

    const { body } = await bank.act(line, 'match', { parts: [{ tenancy_id: tenancy.id }] });
    expect(body.warnings).toEqual([expect.stringContaining(receipt.receipt_number)]);
    expect(await postedReceipts(tenancy)).toEqual([500, 500]);
  });

  it('warns of a receipt that is typed in after its line was matched', async () => {
    const tenancy = await owing();
    const [line] = await linesOf(['03/03/2026', tenancy.reference, 1200]);

    expect((await books.receive(tenancy, 1200, { date: '2026-03-02' })).warnings).toEqual([
      expect.stringContaining(`already, as ${line.matches[0].reference}`),
    ]);
  });

  it('refuses a bank charge that is not less than the amount, or that the receipt cannot cover', async () => {
    const tenancy = await owing();
    const { receipt_number, id } = await books.receive(tenancy, 20, { date: '2026-03-02' });
    const [line] = await linesOf(['03/03/2026', 'Transfer', 15]);
    const errorsOf = async (part) =>
      (await bank.act(line, 'match', { parts: [{ receipt_id: id, ...part }] })).body.errors;

    expect(await errorsOf({ bank_charge: 20 })).toEqual({
      'parts.0.bank_charge': 'Bank charge must be less than the amount',
    });
    expect(await errorsOf({ amount: 15, bank_charge: 6 })).toEqual({
      'parts.0.amount': `Only $20.00 of ${receipt_number} is left to match`,
    });
  });
});

describe('money that the bank returns', () => {
  it('reopens the rent, in the month of the return, until that is undone', async () => {
    const tenancy = await owing({ monthly_rent: 1230 });
    const [paid, returned] = await linesOf(
      ['30/03/2026', `FAST ${tenancy.reference}`, 1230],
      ['01/04/2026', `RETURN FAST ${tenancy.reference}`, -1230],
    );
    const [receipt] = paid.matches;
    expect(returned.status).toBe('suggested');
    expect(optionsOf(returned)).toMatchObject([
      { action: 'return', entries: [{ id: receipt.id }] },
    ]);

    await bank.accept(returned);
    expect(await books.invoicesOf(tenancy)).toMatchObject([{ outstanding: 1230 }]);
    expect(await books.receiptsOf(tenancy)).toMatchObject([
      { status: 'void', is_returned: true, voided_on: '2026-04-01' },
    ]);
    expect(await bankTotalOf(tenancy, '2026-03')).toBe(1230);
    expect(await bankTotalOf(tenancy, '2026-04')).toBe(-1230);
    expect((await bank.reread(paid)).status).toBe('matched');
    expect((await bank.act(paid, 'unmatch')).body.message).toBe(
      `This money was returned on ${returned.line_number}. Undo that line first`,
    );

    await bank.act(returned, 'unmatch');
    expect(await books.invoicesOf(tenancy)).toMatchObject([{ status: 'paid' }]);
    expect(await bankTotalOf(tenancy)).toBe(1230);
  });

  it('is suggested by the word and the amount, or by the payer, and never by the amount alone', async () => {
    const tenancy = await owing({ monthly_rent: 1231 });
    const [, ...out] = await linesOf(
      ['02/03/2026', `From: LIM AH HOCK OTHR ${tenancy.reference}`, 1231],
      ['03/03/2026', 'RETURNED CHEQUE 004411', -1231],
      ['04/03/2026', 'LIM AH HOCK', -1231],
      ['05/03/2026', `RETURN ${tenancy.reference}`, -1271],
      ['06/03/2026', 'GIRO EXAMPLE POWER', -1231],
    );

    expect(out.map((line) => column(optionsOf(line), 'bank_charge'))).toEqual([[0], [0], [40], []]);
    await bank.accept(out[2]);
    expect(await bankTotalOf(tenancy)).toBe(-40);
    expect((await bank.reread(out[0])).status).toBe('unmatched');
  });

  it.each([
    [-1690, 0],
    [-1700, 10],
    [-1715, 25],
  ])('reverses the bank charge of a short transfer that returns as %d', async (back, charges) => {
    const tenancy = await owing({ monthly_rent: 1700 });
    await books.receive(tenancy, 1700, { date: '2026-03-02' });
    const [paid, returned] = await linesOf(
      ['03/03/2026', `TT ${tenancy.reference}`, 1690],
      ['05/03/2026', `RETURNED TT ${tenancy.reference}`, back],
    );
    await bank.accept(paid);

    expect((await bank.accept(returned)).status).toBe('matched');
    const { bank: atBank = 0, bank_charges = 0 } = await books.accountsOf(tenancy.property);
    expect([atBank, bank_charges]).toEqual([1690 + back, charges]);
    expect(await balanceOf(tenancy)).toBe(1700);

    await bank.act(returned, 'unmatch');
    expect(await books.accountsOf(tenancy.property)).toMatchObject({
      bank: 1690,
      bank_charges: 10,
    });
  });

  it('reopens both receipts of a line that was linked to two', async () => {
    const tenancy = await owing({ monthly_rent: 2302 });
    for (const date of ['2026-03-02', '2026-03-03']) await books.receive(tenancy, 1151, { date });
    const [paid, returned] = await linesOf(
      ['03/03/2026', tenancy.reference, 2302],
      ['04/03/2026', `RETURNED ${tenancy.reference}`, -2302],
    );
    await bank.accept(paid);

    expect((await bank.accept(returned)).status).toBe('matched');
    expect(await postedReceipts(tenancy)).toEqual([]);
    expect(await balanceOf(tenancy)).toBe(2302);
  });

  it('is never suggested as the return of a later transfer', async () => {
    const tenancy = await owing({ monthly_rent: 901 });
    const [first, returned] = await linesOf(
      ['27/03/2026', tenancy.reference, 901],
      ['27/03/2026', `REVERSAL ${tenancy.reference}`, -901],
      ['28/03/2026', tenancy.reference, 901],
    );

    expect(optionsOf(returned)).toMatchObject([{ entries: [{ id: first.matches[0].id }] }]);
  });

  it('can be accepted before the line that brought the money is linked', async () => {
    const tenancy = await owing({ monthly_rent: 1232 });
    await books.receive(tenancy, 1232, { date: '2026-03-01', payment_method: 'Cheque' });
    const [paid, returned] = await linesOf(
      ['12/03/2026', tenancy.reference, 1232],
      ['13/03/2026', 'CHEQUE RETURNED', -1232],
    );

    await bank.accept(returned);
    await bank.accept(paid);
    expect(await books.receiptsOf(tenancy)).toMatchObject([{ is_returned: true }]);
    expect(await balanceOf(tenancy)).toBe(1232);
  });

  it('reopens a refund that bounces, which never becomes rent', async () => {
    const held = { security_deposit: 820, deposit_paid_date: '2026-02-01' };
    const tenancy = await owing({ end_date: '2026-03-31', ...held });
    await linesOf(['01/03/2026', tenancy.reference, 1200]);
    const { bill_id } = await books.act(tenancy, 'settle', { date: '2026-04-01' });
    const refund = () => service.admin.read(`bills/${bill_id}`);

    const [sent, back] = await linesOf(
      ['02/04/2026', `DEPOSIT REFUND ${tenancy.reference}`, -820],
      ['03/04/2026', `FAST ${tenancy.reference}`, 820],
    );
    expect(back).toMatchObject({ status: 'suggested', doubt: 'return', matches: [] });

    await bank.accept(sent);
    expect((await refund()).status).toBe('paid');
    expect((await bank.accept(back)).matches).toMatchObject([{ is_return: true, amount: 820 }]);
    expect((await refund()).outstanding).toBe(820);
    expect(await books.reread(tenancy)).toMatchObject({
      balance: 0,
      deposit_refund_status: 'Refund due',
    });

    await service.admin.create('payments', { bill_id, date: '2026-04-05', amount: 820 });
    expect((await bank.act(back, 'unmatch')).body.message).toMatch(/^Only \$0.00 is outstanding/);
  });

  it('is refused for a part of a receipt', async () => {
    const tenancy = await owing();
    const { id: receipt_id } = await books.receive(tenancy, 1233, { date: '2026-03-01' });
    const [line] = await linesOf(['02/03/2026', 'Transfer', -600]);
    const match = (part) => bank.act(line, 'match', { parts: [{ receipt_id, ...part }] });

    expect((await match({ is_return: true })).body.message).toMatch(/all of .* \$1,233.00/);
    expect(await postedReceipts(tenancy)).toEqual([1233]);
  });
});

it('warns of a line whose year is far off', async () => {
  const { warnings } = await bank.imported([['21/12/2162', 'Transfer', 100]]);

  expect(warnings).toEqual(['Row 2: The date is over 2 years ahead. Check the year']);
});

it('suggests tenants by their names as banks write them, with what the whole account owes', async () => {
  const names = ['Farid bin Osman', 'Kavitha d/o Ramasamy', 'Rachel Yeo Shu Fen'];
  const tenancies = [];
  for (const name of names) tenancies.push(await owing({ end_date: '2026-03-31' }, name));
  const renewal = await books.act(tenancies[0], 'renew', {
    end_date: '2026-12-31',
    monthly_rent: 1300,
  });
  await books.run('2026-04');

  const payers = ['FARID B OSMAN', 'KAVITHA RAMASAMY', 'YEO SHU FEN'];
  const lines = await linesOf(...payers.map((payer) => ['02/04/2026', `FAST ${payer}`, 100]));
  expect(lines.map((line) => column(line.suggestions, 'name'))).toEqual(names.map((one) => [one]));
  expect(lines[0].suggestions).toMatchObject([{ id: renewal.id, owed: 1300, account_owed: 2500 }]);

  const filter = { suggested_for: tenancies[0].id };
  const waiting = async () => column(await service.admin.list('bank-lines', { filter }), 'id');
  expect(await waiting()).toEqual([lines[0].id]);
  await bank.accept(lines[0]);
  expect(await waiting()).toEqual([]);
});

it('never matches money to a cancelled tenancy automatically', async () => {
  const [booking, renewed] = [await owing(), await owing({ end_date: '2026-03-31' })];
  const terms = { end_date: '2026-12-31', monthly_rent: 1300 };
  for (const tenancy of [booking, await books.act(renewed, 'renew', terms)]) {
    await books.act(tenancy, 'cancel', { reason: 'Never came' });
  }
  const lines = await linesOf(
    ['02/04/2026', booking.reference, 110],
    ['02/04/2026', renewed.reference, 120],
  );

  expect(lines[0]).toMatchObject({ doubt: 'cancelled', suggestions: [{ id: booking.id }] });
  expect(await postedReceipts(renewed)).toEqual([120]);
});

it('leaves tables that agree with the event log', async () => {
  expect((await service.verify()).differences).toEqual([]);
});
