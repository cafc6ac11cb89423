import * as xlsx from '@e965/xlsx';
import { findTable, readSheets } from '../../../platform/index.js';
import { guessLayout, isBankHeader } from './layout.js';
import { readLines } from './read-lines.js';

async function read(...rows: string[]) {
  const table = findTable(await readSheets(Buffer.from(rows.join('\n'))), isBankHeader);
  return readLines(table, guessLayout(table.headers), 'Main account');
}

const HEADER = 'Date,Description,Debit,Credit';

describe('a statement as people save it', () => {
  it('refuses a transfer with words for its date, but passes over notes and footers', async () => {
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
    const table = findTable(sheets, isBankHeader);
    const layout = guessLayout(table.headers, table.rows);
    const { errors, warnings } = await readLines(table, layout, 'Main account');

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

  it('joins the two rows of a transfer across an empty one, and no footer', async () => {
    const rows = ['03/03/2026,FAST,,5', ',from A', '04/03/2026,FAST,,6', ',from B', ',The end'];
    const { lines } = await read([HEADER, ...rows].join('\n\n'));

    expect(lines.map((line) => line.description)).toEqual(['FAST from A', 'FAST from B']);
  });

  it('knows a line again when its columns are in another order', async () => {
    const one = await read('Date,Ref1,Ref2,Amount', '03/03/2026,PayNow,From A,5');
    const other = await read('Amount,Ref2,Ref1,Date', '5,From A,PayNow,03/03/2026');

    expect(one.lines).toHaveLength(1);
    expect(other.lines).toMatchObject([{ fingerprint: one.lines[0].fingerprint }]);
  });
});
