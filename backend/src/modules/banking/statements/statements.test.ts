import { readdirSync, readFileSync } from 'node:fs';
import * as xlsx from '@e965/xlsx';
import { column } from '../../../../test/books.js';
import { formWith } from '../../../../test/sample-files.js';
import { useService } from '../../../../test/service.js';

const service = useService();

const SAMPLES = new URL('../../../../test/fixtures/bank/', import.meta.url);
let accounts = 0;

const send = (content, fields = {}, path = 'bank-statements', headers = {}) =>
  service.admin.post(path, formWith('statement', content, fields), headers);
const csv = (rows) => ['Date,Description,Amount', ...rows.map((row) => row.join(','))].join('\n');

/** Imports to an account of its own, and gives the answer with the lines. */
async function imported(content, fields = {}) {
  const { status, body } = await send(content, {
    bank_account: `Account ${++accounts}`,
    ...fields,
  });
  if (status !== 201) throw new Error(body.message);

  const filter = { statement_id: body.statement_id };
  return { ...body, lines: await service.admin.list('bank-lines', { filter }) };
}

describe('reading statements', () => {
  const FOUR_LINES = [
    ['2026-03-03', 1450],
    ['2026-03-05', -241.8],
    ['2026-03-12', 500],
    ['2026-03-12', 500],
  ];
  const figures = ({ lines }) => lines.map((line) => [line.date, line.amount]);

  it.each(readdirSync(SAMPLES))('reads the four lines of %s, and only once', async (name) => {
    const content = readFileSync(new URL(name, SAMPLES));
    const first = await imported(content);
    const again = await send(content, { bank_account: first.bank_account.toUpperCase() });

    expect(figures(first)).toEqual(FOUR_LINES);
    expect(first.lines[0].description).toMatch(/CHEN MEILING/);
    expect(first.lines[0].description).toMatch(/inv 000002/);
    expect(again.body).toMatchObject({ imported: 0, duplicates: 4 });
  });

  it.each([
    [
      [
        'Date',
        'Value Date',
        'Transaction Description 1',
        'Transaction Description 2',
        'Debit',
        'Credit',
      ],
      ([date, amount]) => [
        date,
        date,
        'ICT',
        'A name',
        amount < 0 ? -amount : '',
        Math.max(amount, 0),
      ],
      [['Printed By : A USER'], ['Total Debit Count :', 1, '', 'Total Debit Amount :', 241.8]],
    ],
    [
      ['Transaction Date', 'Transaction Description', 'Withdrawal', 'Deposit', 'Available Balance'],
      ([date, amount]) => [
        date,
        'PAYNOW-FAST\nA name',
        Math.max(-amount, 0),
        Math.max(amount, 0),
        9,
      ],
      [],
    ],
  ])('reads the XLS layouts of DBS IDEAL and UOB (%#)', async (header, rowOf, footer) => {
    const rows = FOUR_LINES.map(([day, amount]) => rowOf([`${day.slice(8)}-Mar-2026`, amount]));
    const sheet = xlsx.utils.aoa_to_sheet([
      ['Account Details'],
      [],
      header,
      ...rows,
      [],
      ...footer,
    ]);
    const content = xlsx.write(xlsx.utils.book_new(sheet), { type: 'buffer', bookType: 'xls' });

    expect(figures(await imported(content))).toEqual(FOUR_LINES);
  });

  it('takes only the new lines of an overlapping statement, to the first account', async () => {
    const transfer = ['02/02/2026', 'Transfer', 10];
    await send(csv([transfer]));

    const headers = { 'Idempotency-Key': 'overlap' };
    const overlap = () =>
      send(csv([transfer, transfer, ['03/02/2026', 'Fee', -1]]), {}, undefined, headers);
    const { body } = await overlap();

    expect(body).toMatchObject({ bank_account: 'Account 1', imported: 2, duplicates: 1 });
    expect((await overlap()).body).toEqual(body);
  });

  it('warns when the same transfers come again in another layout', async () => {
    const sample = (name) => readFileSync(new URL(name, SAMPLES));
    const { bank_account } = await imported(sample('dbs-older.csv'));
    const warningsOf = async (name) =>
      (await send(sample(name), { bank_account }, 'bank-statements/preview')).body.warnings;

    expect(await warningsOf('dbs-older.csv')).toEqual([]);
    expect(await warningsOf('dbs-2026.csv')).toEqual([
      expect.stringMatching(/^4 new lines have the date and amount of one that this account/),
    ]);
  });

  it('asks for the columns of a layout that it does not know', async () => {
    const content = 'Tarikh;Butiran;Jumlah;Jenis\n04.03.2026;Sewa;1.200,50;DR';
    const mapping = {
      date: 'Tarikh',
      description: ['Butiran'],
      amount: 'Jumlah',
      direction: 'Jenis',
    };

    expect((await send(content, {}, 'bank-statements/preview')).body).toMatchObject({
      headers: ['Tarikh', 'Butiran', 'Jumlah', 'Jenis'],
      problem: 'No column was found for the date, description and amounts. Map the columns',
    });
    expect((await send(content, { mapping: '{"date": 1}' })).status).toBe(400);
    expect(figures(await imported(content, { mapping: JSON.stringify(mapping) }))).toEqual([
      ['2026-03-04', -1200.5],
    ]);
  });

  it('leaves out balances and totals, but not a transfer with a similar description', async () => {
    const texts = ['Balance B/F', 'balance', 'Total Facilities', 'Closing Balance'];
    const rows = [...texts.map((text) => ['01/03/2026', text, 5]), ['', 'Total credits', 10]];

    expect(column((await imported(csv(rows))).lines, 'description')).toEqual(texts.slice(1, 3));
  });

  it('imports nothing of a statement with an invalid row', async () => {
    const before = await service.eventCount();
    const { body } = await send(
      csv([
        ['01/03/2026', 'A', 1],
        ['03/15/2026', 'B', 2],
        ['', 'C', 3],
      ]),
    );

    expect(body.message).toMatch(/Row 3, Date: .* month first.*Row 4, Date: .* no date/);
    expect(await service.eventCount()).toBe(before);
  });
});
