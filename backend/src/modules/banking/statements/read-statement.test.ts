import { readdirSync } from 'node:fs';
import * as xlsx from '@e965/xlsx';
import { toDollars } from '#common/money';
import { fixture } from '../../../../test/statements.js';
import { findDataRange, readSheets } from '#platform/formats/spreadsheets';
import { guessLayout, isBankHeader, parseLayout } from './layout.js';
import { readLines } from './read-lines.js';
import { readStatement } from './read-statement.js';

async function read(...rows: string[]) {
  const range = findDataRange(await readSheets(Buffer.from(rows.join('\n'))), isBankHeader);
  return readLines(range, guessLayout(range.headers), 'Main account');
}

/** Reads a file, given as its content or as a list of rows. Amounts are returned in dollars. */
async function readFile(file, { mapping = undefined } = {}) {
  const content = Buffer.from(Array.isArray(file) ? file.join('\n') : file);
  const layout = mapping && parseLayout(JSON.stringify(mapping));
  const { lines, ...rest } = await readStatement(content, 'Main account', layout);
  return { ...rest, lines: lines.map((line) => ({ ...line, amount: toDollars(line.amount) })) };
}

const amountsOf = ({ lines }) => lines.map((line) => line.amount);
const amountsIn = async (file, fields?) => amountsOf(await readFile(file, fields));

const HEADER = 'Date,Description,Debit,Credit';

describe('a statement as people save it', () => {
  it('refuses a transfer with words for its date, but skips notes and footers', async () => {
    const { lines, errors } = await read(
      HEADER,
      ',,(SGD),(SGD)',
      '03/03/2026,Rent,,1450',
      'pending,Rent,,500',
      'Deposits are insured by law,,,',
      'Closing balance,,,1950',
      'Total credits,,,1950',
    );

    expect(lines).toMatchObject([{ amount: 145000, description: 'Rent' }]);
    expect(errors).toMatchObject([{ row: 4, column: 'Date' }]);
  });

  it('names the rows that have a date but no amount', async () => {
    const { lines, warnings } = await read(
      HEADER,
      '03/03/2026,Rent,,1450',
      '05/03/2026,GIRO,n/a,',
      '06/03/2026,GIRO,,',
      '07/03/2026,Fee waived,0.00,',
    );

    expect(lines).toHaveLength(1);
    expect(warnings).toEqual(['Rows 3 and 4 have a date but no amount, and are left out']);
  });

  it('refuses formulas with no stored value, wherever they would lose a figure or a text', async () => {
    const formula = { f: 'Z1' };
    const book = xlsx.utils.book_new(
      xlsx.utils.aoa_to_sheet([
        ['Date', 'Description', 'Amount', 'Fee', 'Balance'],
        ['03/03/2026', 'Rent', 1450, null, formula],
        ['04/03/2026', 'Rent', formula],
        [formula, 'Rent', formula],
        ['05/03/2026', formula, 900],
        ['06/03/2026', 'Rent', 900, formula],
        [null, 'Total', formula],
      ]),
    );
    const sheets = await readSheets(xlsx.write(book, { type: 'buffer', bookType: 'xlsx' }));
    const range = findDataRange(sheets, isBankHeader);
    const layout = guessLayout(range.headers, range.rows);
    const { errors, warnings } = await readLines(range, layout, 'Main account');

    const message = expect.stringContaining('formula with no stored value');
    expect(errors).toEqual(
      ['Amount', 'Date', 'Description', 'Fee'].map((column, at) => ({
        row: at + 3,
        column,
        message,
      })),
    );
    expect(warnings).toEqual([expect.stringContaining('The balance in row 2 is not an amount')]);
  });

  it('joins the two rows of a transfer across an empty row, but not a footer', async () => {
    const rows = ['03/03/2026,FAST,,5', ',from A', '04/03/2026,FAST,,6', ',from B', ',The end'];
    const { lines } = await read([HEADER, ...rows].join('\n\n'));

    expect(lines.map((line) => line.description)).toEqual(['FAST from A', 'FAST from B']);
  });

  it('gives a line the same fingerprint when its columns are in another order', async () => {
    const one = await read('Date,Ref1,Ref2,Amount', '03/03/2026,PayNow,From A,5');
    const other = await read('Amount,Ref2,Ref1,Date', '5,From A,PayNow,03/03/2026');

    expect(one.lines).toHaveLength(1);
    expect(other.lines).toMatchObject([{ fingerprint: one.lines[0].fingerprint }]);
  });
});

describe('status, direction, currency and fee columns', () => {
  const file = (header, ...rows) => [
    `Date,Description,${header}`,
    ...rows.map((row) => `03/05/2026,Transfer,${row}`),
  ];
  const MAPPING = { date: 'Date', description: ['Description'], amount: 'Amount', direction: null };

  it.each([
    ['Amount,State', ['1,Failed', '2,REVERTED', '3,declined', '4,Completed'], [4]],
    ['Amount,Status', ['1,Pending', '2,'], [2]],
    ['Amount,Posted', ['1,04/05/2026'], [1]],
    ['Amount,Result', ['1,Failed', '2,Success'], [2]],
    ['Amount,Type', ['1,Incoming', '2,Outgoing'], [1, -2]],
    ['Amount,', ['1,+', '2,-'], [1, -2]],
    ['Amount,Cheque', ['1,-', '2,-'], [1, 2]],
    ['Amount,DR/CR', ['1,CR', '-2,DR'], [1, -2]],
    ['Amount', ['1 CR', '2 DR', '(3.00)', '4-'], [1, -2, -3, -4]],
    ['Debit,Credit', ['-1,', '-2,', ',3'], [-1, -2, 3]],
    ['Debit,Credit', ['1 DR,', '(2),', '3,', '4,', ',-5'], [-1, 2, -3, -4, -5]],
    ['Debit,Credit,Balance', [',9,9', '-1,,10'], [9, 1]],
    ['Amount SGD,Currency', ['1,SGD'], [1]],
    ['Amount,Currency,Original currency', ['-1,SGD,USD'], [-1]],
    ['Amount,Fee,Balance', ['9,0,9', '-5,1,3'], [9, -5, -1]],
    ['Amount,Total fees,Balance', ['9,0,9', '-5,1,4'], [9, -5]],
    ['Amount (after fees),Fee', ['9,1', '-5,2'], [9, -5, -2]],
  ])('reads %s with %j', async (header, rows, amounts) => {
    const result = await readFile(file(header, ...rows));
    expect(result).toMatchObject({ problem: null, errors: [] });
    expect(amountsOf(result)).toEqual(amounts);
  });

  it("adds Wise's fee to money out, and checks the currency on the account's own side", async () => {
    const [header] = fixture('bank-awkward/cancelled.csv').toString().split('\n');
    const rows = [
      'T1,COMPLETED,OUT,2026-05-01,2026-05-01,3,SGD,,,US,100,SGD,A VENDOR,74,USD,0.74,x',
      'T2,COMPLETED,IN,2026-05-02,2026-05-02,2,USD,,,A TENANT,74,USD,US,100,SGD,1.35,y',
    ];
    expect(await amountsIn([header, ...rows])).toEqual([-100, -3, 100]);
  });

  it('uses these columns with a given mapping too, unless the mapping ignores them', async () => {
    const content = file('Amount,Status,+/-', '1,Failed,+', '2,Settled,-');
    const ignoring = { ...MAPPING, ignore: ['status', '+/-'] };

    expect(await amountsIn(content, { mapping: MAPPING })).toEqual([-2]);
    expect(await amountsIn(content, { mapping: ignoring })).toEqual([1, 2]);
  });

  it('takes the difference in a row with money in and out, if the balances or an answer confirm it', async () => {
    const mapping = { answers: { 'both amounts': 'difference' } };

    expect(await amountsIn(file('Debit,Credit,Balance', ',5,105', '10,1000,1095'))).toEqual([
      5, 990,
    ]);
    expect(await amountsIn(file('Debit,Credit', '10,1000'), { mapping })).toEqual([990]);
  });

  it('takes the time zone from a header', async () => {
    const { lines } = await readFile(['Date (UTC),Description,Amount', '2026-03-31 16:30,A,1']);
    expect(lines).toMatchObject([{ date: '2026-04-01' }]);
  });

  it('gives a date that is merged down to each transfer beside it', async () => {
    const sheet = xlsx.utils.aoa_to_sheet([
      ['Date', 'Description', 'Amount'],
      ['04/05/2026', 'A', 1],
      ['', 'goes on'],
      ['', 'B', 2],
    ]);
    sheet['!merges'] = [xlsx.utils.decode_range('A2:A4')];
    const content = xlsx.write(xlsx.utils.book_new(sheet), { type: 'buffer', bookType: 'xlsx' });

    expect((await readFile(content)).lines).toMatchObject([
      { date: '2026-05-04', description: 'A goes on', amount: 1 },
      { date: '2026-05-04', description: 'B', amount: 2 },
    ]);
  });

  it('tells money out from money in by the balances, where there is no header', async () => {
    const rows = [
      'Statement',
      '01/05/2026,A,,50,150',
      '02/05/2026,B,20,,130',
      '03/05/2026,C,,5,135',
    ];
    expect(await amountsIn(rows)).toEqual([50, -20, 5]);
  });
});

describe('balances', () => {
  const file = (...rows) => ['Date,Description,Amount,Balance', ...rows];
  const [A, B, C, D] = ['1/6/26,A,50,150', '2/6/26,B,-20,130', '2/6/26,C,5,135', '3/6/26,D,1,136'];
  const [OPENING, CLOSING] = [',Opening balance,,100', ',Closing balance,,136'];
  const at = (row, balance = '') => row.replace(/\d+$/, balance);

  it.each(readdirSync(new URL('../../../../test/fixtures/bank/', import.meta.url)))(
    'gives no warning for %s',
    async (name) => expect((await readFile(fixture(`bank/${name}`))).warnings).toEqual([]),
  );

  it.each([
    ['oldest first', file(OPENING, A, B, C, D, CLOSING)],
    ['newest first', file(CLOSING, D, C, B, A, OPENING)],
    ['newest first, with the opening balance on top', file(OPENING, D, C, B, A, CLOSING)],
    ['the newest day first', file(D, B, C, A)],
    ["at a day's end", file(A, at(B), C, D)],
    ["at a day's end, newest first", file(D, at(C), at(B, '135'), A)],
    ["repeated on each of a day's rows", file(A, at(B, '135'), C, D)],
  ])('agrees with balances %s', async (_, content) => {
    const { lines, warnings } = await readFile(content);
    expect([lines.length, warnings]).toEqual([4, []]);
  });

  it.each([
    [3, file(A, C, D)],
    [3, file(D, C, A)],
    [3, file(OPENING, B, C, D)],
    [5, file(A, B, C, CLOSING)],
    [3, file(A, A)],
    [3, file('1/6/26,A,-5,95', '2/6/26,A reversed,-5,100')],
    [3, file(A, at(C, '135'), at(D))],
    [2, ['Opening balance:,100', 'Closing balance:,136', ...file(at(A), at(B))]],
    [5, fixture('bank/ocbc-business.csv').toString().replace(',1450.00,', ',1405.00,')],
  ])('names row %d as the first whose balance disagrees (%#)', async (row, content) => {
    expect((await readFile(content)).warnings).toEqual([
      expect.stringContaining(`stop agreeing with the balance at row ${row}:`),
    ]);
  });
});

const directionOf = (...types) =>
  guessLayout(
    ['Date', 'Description', 'Amount', 'Type'],
    types.map((type, index) => ({ number: index + 2, cells: ['3/3/2026', 'Refund', '500', type] })),
  ).direction;

it('finds DR and CR under any header, so that money out is not read as money in', () => {
  expect(directionOf('DR', 'Credit', '')).toBe('Type');
  expect(directionOf('GIRO', 'FAST', 'Deposit')).toBeNull();
});
