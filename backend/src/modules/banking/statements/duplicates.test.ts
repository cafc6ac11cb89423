import { createHash } from 'node:crypto';
import { booksOf, column } from '../../../../test/books.js';
import { useService } from '../../../../test/service.js';
import { fixture, statementsOf } from '../../../../test/statements.js';
import { Dispatcher, SYSTEM } from '#platform/eventing';
import { newId } from '#platform/records';
import { ImportBankLines } from './commands.js';

const service = useService();
const books = booksOf(service);
const { imported, newAccount, preview, send } = statementsOf(service);

const HEADER = 'Date,Description,Reference,Amount';
const withColumn = (rows, header, cell) =>
  rows.map((row, index) => `${row},${index === 0 ? header : cell(index)}`);
const reversed = (rows) => rows.map((row) => row.split(',').reverse().join(','));

/** Stores a line as release 0.1.0 did. */
function storeAsFirstRelease(bank_account, date, amount, description, occurrence = 1) {
  const words = description.toLowerCase().split(' ').sort().join(' ');
  const fingerprint = createHash('sha256')
    .update([bank_account.toLowerCase(), date, amount, words, occurrence].join('\n'))
    .digest('base64url');
  const lines = [{ bank_account, date, amount, description, occurrence, fingerprint, leads: [] }];
  const command = { statement_id: newId(), seen: 2 ** 30, lines };
  return service.app.get(Dispatcher).dispatch(ImportBankLines, {}, SYSTEM, command);
}

describe('the same statement in another shape', () => {
  const PLAIN = [HEADER, '2/1/26,PayNow,Anna,500', '2/1/26,PayNow,Anna,500', '3/1/26,GIRO,,-20'];
  const seen = (row) => `seen ${row}`;
  const REMARKED = withColumn(PLAIN, 'Remarks', seen);
  const SHAPES = [
    PLAIN,
    reversed(PLAIN),
    withColumn(PLAIN, 'Remarks', () => ''),
    REMARKED,
    reversed(REMARKED),
    withColumn(PLAIN, 'Notes', () => 'pending'),
  ];

  it.each([
    ['plain', (bank_account) => imported(PLAIN, { bank_account })],
    ['with remarks', (bank_account) => imported(REMARKED, { bank_account })],
    [
      'by release 0.1.0',
      async (bank_account) => {
        await storeAsFirstRelease(bank_account, '2026-01-02', 50000, 'PayNow Anna');
        await storeAsFirstRelease(bank_account, '2026-01-02', 50000, 'PayNow Anna', 2);
        await storeAsFirstRelease(bank_account, '2026-01-03', -2000, 'GIRO');
      },
    ],
  ])('adds only what is new, once it was imported %s', async (_, importFirst) => {
    const bank_account = newAccount();
    await importFirst(bank_account);

    for (const shape of SHAPES) {
      expect(await imported(shape, { bank_account })).toMatchObject({ imported: 0, duplicates: 3 });
    }
    const longer = [...PLAIN, PLAIN[1]];
    expect((await imported(withColumn(longer, 'Remarks', seen), { bank_account })).imported).toBe(
      1,
    );
    expect((await imported(longer, { bank_account })).imported).toBe(0);
    expect((await imported([...longer, PLAIN[1]], { bank_account })).imported).toBe(1);
  });

  it('adds nothing when two columns of one name change places', async () => {
    const bank_account = newAccount();
    const rows = ['Date,Details,Details,Amount', '6/1/26,PayNow,Anna,32'];
    await storeAsFirstRelease(bank_account, '2026-01-06', 3200, 'PayNow');

    expect((await imported(rows, { bank_account })).imported).toBe(0);
    expect((await imported(reversed(rows), { bank_account })).imported).toBe(0);
  });

  it('adds nothing when remarks are typed beside a file that has no header', async () => {
    const rows = ['4/1/26,PayNow,31,131', '5/1/26,GIRO,-11,120'];
    const { bank_account } = await imported(rows);

    expect(
      (
        await imported(
          rows.map((row) => `${row},seen`),
          { bank_account },
        )
      ).imported,
    ).toBe(0);
  });

  it('adds each line once when its shapes are imported at the same time', async () => {
    const bank_account = newAccount();
    const rows = Array.from({ length: 450 }, (_, at) => `${1 + (at % 28)}/2/26,Cash,${at % 9},7`);
    const plain = [HEADER, ...rows];
    const shapes = [plain, withColumn(plain, 'Remarks', String), reversed(plain)];

    const answers = await Promise.all(shapes.map((shape) => send(shape, { bank_account })));
    expect(answers.reduce((sum, { body }) => sum + body.imported, 0)).toBe(450);
  });
});

describe('a line that may be a repeat', () => {
  it('makes no receipt when only its description differs, and gets a warning each time', async () => {
    const tenancy = await books.letRoom();
    const row = (text) => [HEADER, `2/3/26,${text},${tenancy.payment_reference},900`];
    const { bank_account } = await imported(row('PayNow'));
    const keyed = () => send(row('FAST'), { bank_account }, { 'Idempotency-Key': 'reworded' });

    const read = await preview(row('FAST'), { bank_account });
    const { body } = await keyed();

    expect(read.lines).toMatchObject([{ is_duplicate: false, may_repeat: true }]);
    expect(read.warnings).toEqual([expect.stringMatching(/in other words. Row 2 may repeat BL-/)]);
    expect(body).toMatchObject({ imported: 1, matched: 0, warnings: read.warnings });
    expect((await keyed()).body).toEqual(body);
    expect(await books.receiptsOf(tenancy)).toHaveLength(1);
  });

  it('makes no receipt under a second account name, even at the same time', async () => {
    const tenancy = await books.letRoom();
    const file = [HEADER, `3/3/26,PayNow,${tenancy.payment_reference},901`];
    const both = await Promise.all([imported(file), imported(file)]);
    const [first, second] = both.sort((a, b) => b.matched - a.matched);

    expect(second.warnings).toEqual([
      expect.stringContaining(`1 new line is already in the account "${first.bank_account}"`),
    ]);
    expect(await books.receiptsOf(tenancy)).toHaveLength(1);
  });

  it('is detected under a second account name in another layout', async () => {
    await imported(fixture('bank/dbs-older.csv'));
    expect((await preview(fixture('bank/ocbc-older.csv'))).warnings).toEqual([
      expect.stringContaining('4 new lines are already in the account'),
    ]);
  });

  it('is not flagged when the stored line with its date and amount is also in the file', async () => {
    const [anna, ben] = ['4/3/26,PayNow,Anna,902', '4/3/26,PayNow,Ben,902'];
    const { bank_account } = await imported([HEADER, anna]);

    expect(await preview([HEADER, ben, anna], { bank_account })).toMatchObject({
      imported: 1,
      warnings: [],
    });
    expect((await preview([HEADER, ben])).warnings).toEqual([]);
  });
});

it('names the lines that a mapping with swapped columns had imported', async () => {
  const bank_account = newAccount();
  const rows = (header) => [`Date,Description,${header}`, '2/1/26,GIRO,33,', '3/1/26,FAST,,44'];
  const swapped = await imported(rows('Deposit,Withdrawal'), { bank_account });
  const { lines, warnings } = await imported(rows('Withdrawal,Deposit'), { bank_account });

  expect(column(lines, 'may_repeat')).toEqual(column(swapped.lines, 'line_number'));
  expect(warnings).toEqual([expect.stringContaining('undo and ignore the earlier line')]);
});

describe('a line that release 0.1.0 misread', () => {
  const PAYNOW = 'Incoming PayNow From: ANNA KOH OTHR RL00001B';

  it('is recognised as a duplicate although its time zone now gives another date', async () => {
    const bank_account = newAccount();
    await storeAsFirstRelease(bank_account, '2026-03-31', 139000, 'PAYNOW RL00001B');

    const again = await imported(fixture('bank-awkward/midnight-offset.csv'), { bank_account });
    expect(again).toMatchObject({ imported: 0, duplicates: 1 });
  });

  it.each([
    ['sign-column.csv', ['2026-03-25', 141000, 'DEPOSIT REFUND RL00001B'], [false, true]],
    ['pending-then-settled.csv', ['2026-03-14', 137000, PAYNOW], [true]],
    ['merged-amount.xlsx', ['2026-03-29', 145000, 'FAST PAYMENT'], [true, false]],
  ])('flags the correctly read line of %s as a possible repeat', async (name, stored, flags) => {
    const bank_account = newAccount();
    await storeAsFirstRelease(bank_account, ...stored);

    const { lines } = await preview(fixture(`bank-awkward/${name}`), { bank_account });
    expect(column(lines, 'may_repeat')).toEqual(flags);
  });
});
