import { booksOf, column } from '../../../../test/books.js';
import { useService } from '../../../../test/service.js';
import { figuresOf, fixture, statementsOf } from '../../../../test/statements.js';

const service = useService();
const books = booksOf(service);
const { imported, newAccount, preview, send } = statementsOf(service);

const awkward = (name) => fixture(`bank-awkward/${name}`);
const amountsIn = async (file, fields?) => column((await preview(file, fields)).lines, 'amount');

let first;
beforeAll(async () => {
  first = await books.letRoom();
});

describe('awkward files, with no mapping', () => {
  it('makes one receipt of a transfer that was pending and then settled', async () => {
    const pending = await imported(awkward('pending.csv'));
    await imported(awkward('pending-then-settled.csv'), { bank_account: pending.bank_account });

    expect(pending.warnings).toContain(
      'Row 2 ($1,370.00) is left out, because Status says "Pending"',
    );
    expect(await books.receiptsOf(first)).toMatchObject([{ date: '2026-03-16', amount: 1370 }]);
  });

  it.each([
    ['no-header.csv', { '03-03': [1310], '03-05': [-188.2], '03-09': [980] }],
    ['sign-column.csv', { '03-24': [900], '03-25': [-1410] }],
    ['negative-withdrawal.csv', { '03-19': [-210.4], '03-20': [210.4], '03-21': [-10] }],
    ['merged-amount.xlsx', { '03-29': [1450], '03-30': [-60] }],
    ['midnight-offset.csv', { '04-01': [1390] }],
    ['fee-column.csv', { '03-18': [-400, -4] }],
  ])('reads %s, and only once', async (name, days) => {
    const statement = await imported(awkward(name));
    const again = await imported(awkward(name), { bank_account: statement.bank_account });

    expect(figuresOf(statement)).toEqual(
      Object.entries(days).flatMap(([day, all]) => all.map((amount) => [`2026-${day}`, amount])),
    );
    expect(statement.warnings).toBeUndefined();
    expect(again.imported).toBe(0);
  });

  it('names a cancelled transfer, and leaves it out', async () => {
    expect(await imported(awkward('cancelled.csv'))).toMatchObject({
      lines: [{ date: '2026-03-12', amount: 1360, status: 'matched' }],
      warnings: ['Row 3 ($990.00) is left out, because Status says "CANCELLED"'],
    });
  });

  it('refuses US dollars', async () => {
    const { status, body } = await send(awkward('us-dollars.csv'));
    expect([status, body.message]).toEqual([400, expect.stringMatching(/Only SGD.*"USD"/)]);
  });

  it.each([
    ['an MT940', ':20:STMT\r\n:25:000\r\n:28C:1\r\n:60F:C260301SGD100,00\r\n'],
    ['a CAMT', '<?xml version="1.0"?><Document xmlns="urn:iso:std:iso:20022:tech:xsd:camt.053">'],
    ['an OFX', 'OFXHEADER:100\nDATA:OFXSGML\n\n<OFX>'],
  ])('names %s file when it refuses one', async (format, content) => {
    const { status, body } = await send(content);
    expect([status, body.message]).toEqual([415, expect.stringContaining(`This is ${format}`)]);
  });
});

describe('ambiguous and unsupported columns', () => {
  const file = (header, ...rows) => [
    `Date,Description,${header}`,
    ...rows.map((row) => `03/05/2026,Transfer,${row}`),
  ];

  it.each([
    ['Amount,Status', ['1,Held', '2,Settled'], 'Status: held', 'leave_out', [2]],
    ['Amount,Status', ['1,Held', '2,Settled'], 'Status: held', 'import', [1, 2]],
    ['Amount,Status', ['1,', '2,Settled'], 'Status: empty', 'leave_out', [2]],
    ['Amount,Type', ['1,Refund'], 'Type: refund', 'out', [-1]],
    ['Amount,Reversed', ['1,No'], 'Reversed: no', 'import', [1]],
    ['Amount,Direction', ['1,Keluar'], 'Direction: keluar', 'out', [-1]],
    ['Amount,Type', ['1,GIRO', '2,GIRO', '3,Withdrawal'], 'Type: giro', 'in', [1, 2, -3]],
    ['Amount', ['1 CR', '2'], 'Amount: unmarked', 'out', [1, -2]],
    ['Debit,Credit', ['-1,', '-2,', '3,'], 'Debit: negative', 'out', [-1, -2, 3]],
    ['Amount,Fee', ['-400,4'], 'Fee: charged', 'on_top', [-400, -4]],
    ['Amount,Fee', ['-400,4'], 'Fee: charged', 'included', [-400]],
  ])('asks about %s with %j', async (header, rows, key, answer, amounts) => {
    const content = file(header, ...rows);
    const mapping = { answers: { [key]: answer } };

    expect((await preview(content)).questions).toMatchObject([{ key, answer: null }]);
    expect((await send(content)).body.errors.mapping).toContain(`set "${key}" to`);
    expect(column((await imported(content, { mapping })).lines, 'amount')).toEqual(amounts);
  });

  it.each([
    [file('Amount (USD)', '1'), /Only SGD.*Amount \(USD\)/],
    [file('Debit EUR,Credit EUR', '1,'), /Only SGD.*Debit EUR/],
    [file('Amount,Balance (MYR)', '1,1'), /Only SGD.*MYR/],
    [file('Amount', 'US$1'), /not one in Singapore dollars/],
    [file('Amount,Unit', '1,AUD'), /Only SGD.*AUD/],
    [['Currency:,USD', ...file('Amount', '1')], /Only SGD.*row 1 names USD/],
    [['US Dollar Current Account', ...file('Amount', '1')], /Only SGD.*US Dollar/],
    [file('Amount (after fees),Fee', ',4'), /a fee but no amount/],
    [[...file('Amount,Status', '1,Done'), '3/13/2026,A,2,Failed'], /has the month first/],
    [file('Debit,Credit', '1,2'), /both money in and money out/],
    [file('Debit,Credit,DR/CR', '1,,CR'), /says "CR", but the amount is under Debit/],
    [file('Amount', '1,450.00'), /more cells than the others/],
    [['03/05/2026,A,100.00,900.00'], /No column was found for the amounts/],
    [['03/05/2026,A,100.00,', '04/05/2026,B,50.00,'], /No column was found for the amounts/],
  ])('refuses %j', async (content, why) => {
    const { status, body } = await send(content);
    expect([status, body.message]).toEqual([400, expect.stringMatching(why)]);
  });

  it("asks about money in and out in one row again for the account's next file", async () => {
    const bank_account = newAccount();
    const mapping = { answers: { 'both amounts': 'difference' } };
    await imported(file('Debit,Credit', '10,1000'), { mapping, bank_account });

    const { questions } = await preview(file('Debit,Credit', '1,200'), { bank_account });
    expect(questions).toMatchObject([{ key: 'both amounts', answer: null }]);
  });
});

describe('balances', () => {
  it('matches no line of a file that does not add up', async () => {
    const { payment_reference } = await books.letRoom();
    const statement = await imported([
      'Date,Description,Amount,Balance',
      `1/7/26,${payment_reference},50,150`,
      '2/7/26,B,5,135',
    ]);

    expect(statement.warnings).toEqual([
      expect.stringContaining('row 3: they come to $155.00, and the file says $135.00'),
    ]);
    expect(column(statement.lines, 'status')).toEqual(['suggested', 'unmatched']);
  });
});

describe("an account's mapping", () => {
  const HEADER = 'Tarikh,Butiran,Jumlah';
  const mapping = { date: 'Tarikh', description: ['Butiran'], amount: 'Jumlah' };

  it('is remembered, and used for the files that it fits', async () => {
    const { bank_account } = await imported([HEADER, '1/8/26,Sewa,1'], { mapping });
    const read = (...rows) => preview(rows, { bank_account: bank_account.toUpperCase() });

    expect(await read(`${HEADER},Status`, '2/8/26,A,2,Failed', '2/8/26,B,3,Done')).toMatchObject({
      is_remembered: true,
      lines: [{ amount: 3 }],
    });
    expect(await read('Date,Description,Amount', '2/8/26,A,2')).toMatchObject({
      is_remembered: false,
      imported: 1,
    });
    expect((await preview([HEADER, '2/8/26,A,2'])).problem).toMatch(/Map the columns/);
    expect((await service.verify()).differences).toEqual([]);
  });

  it('is not used on a file with no header whose cells contradict it', async () => {
    const bank_account = newAccount();
    const byPlace = { date: 'Column 1', description: ['Column 2'], amount: 'Column 3' };
    await imported(['1/8/26,A,5,105'], { bank_account, mapping: byPlace });

    expect(await amountsIn(['2/8/26,B,6,111'], { bank_account })).toEqual([6]);
    expect(await amountsIn(['2/8/26,B,111,6', '3/8/26,C,118,7'], { bank_account })).toEqual([6, 7]);
  });

  it('remembers answers, but not the answer that a file naming another currency is in SGD', async () => {
    const rows = ['Date,Description,Amount,Status', '1/9/26,A,1,Held'];
    const answers = { 'Status: held': 'import', currency: 'sgd' };
    const { bank_account } = await imported(['Euro Homes', ...rows], { mapping: { answers } });

    expect((await preview(rows, { bank_account })).problem).toBeNull();
    expect((await preview(['USD', ...rows], { bank_account })).problem).toMatch(/Only SGD/);
  });
});
