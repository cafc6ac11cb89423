import { parse } from 'csv-parse/sync';
import { CASH_ACCOUNT_ID } from '#common/banking';
import { booksOf, column } from '../../../../test/books.js';
import { connectReader } from '../../../../test/reporting.js';
import { statementsOf } from '../../../../test/statements.js';
import { useService } from '../../../../test/service.js';
import { readBankAgreement } from './reconcile.js';

const service = useService();
const books = booksOf(service);
const statements = statementsOf(service);

let tenancy;
let main;

const create = (path, body?) => service.admin.create(path, body);
const addAccount = (name, opening_balance?, opening_date = opening_balance && '2026-03-01') =>
  create('money-accounts', { name, opening_balance, opening_date });
const act = (account, action, body) =>
  service.admin.post(`money-accounts/${account.id}/${action}`, body);
const decide = (line, action, body = {}) => create(`bank-lines/${line.id}/${action}`, body);
const link = (line, receipt, more = {}) =>
  decide(line, 'match', { parts: [{ receipt_id: receipt.id, ...more }] });
const receive = (account, amount, date) =>
  books.receive(tenancy, amount, { date, bank_account_id: account.id });

/** Imports rows of [date, text, amount, balance]. */
const imported = (account, ...rows) =>
  statements.imported(['Date,Description,Amount,Balance', ...rows.map((row) => row.join())], {
    bank_account: account.name,
  });

const reconciled = (account, month = '2026-03') =>
  service.admin.read(`money-accounts/${account.id}/reconciliation?month=${month}`);

/** The status, the two balances, the amounts of each kind of item, and the rest. */
async function figuresOf(account, month?) {
  const { status, statement_balance, groups, unexplained, book_balance } = await reconciled(
    account,
    month,
  );
  const items = groups.map(({ kind, items }) => [kind, column(items, 'amount')]);
  return {
    status,
    bank: statement_balance,
    ...Object.fromEntries(items),
    unexplained,
    books: book_balance,
  };
}

async function balanceOf({ id }, month = '2026-12') {
  const balances = await service.admin.read(`money-accounts/balances?month=${month}`);
  return balances.find(({ bank_account_id }) => bank_account_id === id)?.balance;
}

beforeAll(async () => {
  tenancy = await books.letRoom();
});

describe('accounts', () => {
  it('gives the first account what the books already hold, and cash its own balance', async () => {
    await books.receive(tenancy, 700, { date: '2026-02-10' });
    await books.receive(tenancy, 50, { date: '2026-02-11', payment_method: 'Cash' });
    expect(await readBankAgreement(service.db, '2026-02')).toMatchObject([
      { account: null, is_agreed: false },
    ]);

    main = await addAccount('DBS', 5000);

    expect(main).toMatchObject({ is_main: true, opening_entry: 4300 });
    expect(main.warnings).toEqual([
      'The books have $700.00 in this account from before 01 Mar 2026, so the opening entry is the difference, $4,300.00',
    ]);
    expect(await balanceOf(main)).toBe(5000);
    expect(await balanceOf({ id: CASH_ACCOUNT_ID })).toBe(50);
    expect((await reconciled(main, '2026-02')).status).toBe('before_opening');
  });

  it('asks for a new opening entry when an earlier receipt turns up on a later statement', async () => {
    const [receipt] = await books.receiptsOf(tenancy);
    const { lines } = await imported(main, ['2026-03-31', 'Cheque', 700, 5700]);
    await link(lines[0], receipt);

    const agreed = { bank: 5700, unexplained: 0 };
    expect(await figuresOf(main)).toEqual({
      ...agreed,
      status: 'items_to_clear',
      opening_changed: [-700],
      books: 5000,
    });

    await act(main, 'set-opening-balance', {});
    expect(await figuresOf(main)).toEqual({ ...agreed, status: 'agreed', books: 5700 });
  });

  it('imports no line twice under any name that an account has had', async () => {
    const account = await addAccount('First name');
    const row = ['2026-03-04', 'Levy', -4, 96];
    await imported(account, row);
    for (const name of ['Second name', 'Third name']) {
      await service.admin.correct(`money-accounts/${account.id}`, { name });
    }

    for (const name of ['first NAME', 'Second name', 'Third name']) {
      expect(await imported({ name }, row)).toMatchObject({
        bank_account: 'Third name',
        imported: 0,
      });
    }
    const lines = await service.admin.list('bank-lines', {
      filter: { bank_account: 'Third name' },
    });
    expect(column(lines, 'bank_account')).toEqual(['Third name']);
    expect(
      (await service.admin.post('money-accounts', { name: 'Second name' })).body.errors,
    ).toEqual({
      name: 'Third name had this name before. Choose another',
    });
  });

  it.each([
    [{ opening_balance: 5 }, 'opening_date'],
    [{ opening_date: '2026-03-01' }, 'opening_balance'],
    [{ opening_balance: 5, opening_date: '2199-01-01' }, 'opening_date'],
  ])('refuses the opening %j', async (opening, field) => {
    const { status, body } = await service.admin.post('money-accounts', {
      name: 'Odd',
      ...opening,
    });
    expect([status, Object.keys(body.errors)]).toEqual([400, [field]]);
  });

  it('masks the number for a viewer', async () => {
    await service.admin.correct(`money-accounts/${main.id}`, {
      banking_account_number: '0123456789',
    });
    const viewer = await service.signInAs('viewer');

    expect((await viewer.read(`money-accounts/${main.id}`)).banking_account_number).toMatch(
      /^\*+6789$/,
    );
    expect(JSON.stringify(await viewer.read(`money-accounts/${main.id}/history`))).not.toContain(
      '012345',
    );
  });

  it('moves a receipt to another account, unless a line shows it', async () => {
    const account = await addAccount('Moving', 10);
    const receipt = await receive(main, 33, '2026-03-09');
    const move = ({ id }) =>
      service.admin.post(`receipts/${receipt.id}/change-account`, { bank_account_id: id });

    await move(account);
    expect([await balanceOf(main), await balanceOf(account)]).toEqual([5700, 43]);

    await link((await imported(account, ['2026-03-09', 'In', 33, 43])).lines[0], receipt);
    expect((await move(main)).status).toBe(409);
  });
});

describe("the statement's closing balance", () => {
  it('is claimed for the month only once the bank has stated it', async () => {
    const account = await addAccount('Pausing', 100);
    const { lines } = await imported(account, ['2026-03-27', 'Fee', -10, 90]);
    await decide(lines[0], 'categorise', { account: 'bank_charges' });
    expect(await reconciled(account)).toMatchObject({
      status: 'part_month',
      statement_date: '2026-03-27',
    });

    await imported(account, ['2026-05-06', 'Fee', -10, 80]);
    for (const month of ['2026-03', '2026-04']) {
      expect(await figuresOf(account, month)).toEqual({
        status: 'agreed',
        bank: 90,
        unexplained: 0,
        books: 90,
      });
    }
  });

  it('is typed where the file has none, and is kept against a later file', async () => {
    const account = await addAccount('Typed', 100);
    await imported(account, ['2026-03-31', 'Fee', -10, '']);
    expect(await figuresOf(account)).toMatchObject({
      status: 'no_statement',
      bank: null,
      unexplained: null,
    });

    await act(account, 'set-closing-balance', { month: '2026-03', balance: 91 });
    expect((await imported(account, ['2026-03-31', 'Fee', -10, 90])).warnings).toEqual([
      'This file gives a balance of $90.00 on 31 Mar 2026. The reconciliation keeps $91.00, because it was typed in',
    ]);
    expect(await figuresOf(account)).toMatchObject({
      status: 'unexplained',
      bank: 91,
      unexplained: -1,
    });

    await act(account, 'set-closing-balance', { month: '2026-03', balance: null });
    expect((await reconciled(account)).statement_date).toBe('2026-03-30');
  });

  it('follows the fuller of two files that end on one day', async () => {
    const account = await addAccount('Midday', 100);
    const [morning, evening] = [
      ['2026-03-31', 'Morning', 1, 101],
      ['2026-03-31', 'Evening', 2, 103],
    ];
    for (const rows of [[morning], [morning, evening], [morning]]) await imported(account, ...rows);

    expect(await figuresOf(account)).toMatchObject({ bank: 103, unexplained: 0 });
  });

  it('names a missing opening balance and a missing statement', async () => {
    const account = await addAccount('Gaps');
    await imported(account, ['2026-03-02', 'A', 10, 510], ['2026-03-10', 'B', 10, 520]);
    await imported(account, ['2026-03-21', 'D', 10, 570], ['2026-04-02', 'E', 10, 580]);

    expect(await reconciled(account)).toMatchObject({
      status: 'unexplained',
      statement_balance: 570,
      unexplained: -540,
      advice: [
        expect.stringMatching(/^On 01 Mar 2026 the bank held \$500.00 more .* no opening balance/),
        expect.stringMatching(/^From 11 Mar 2026 to 20 Mar 2026 .* \$40.00 that no line shows/),
      ],
      suggested_opening: { opening_date: '2026-03-02', opening_balance: 500 },
    });
  });

  it('does not count a line that was imported twice and ignored', async () => {
    const account = await addAccount('Twice', 100);
    await imported(account, ['2026-03-31', 'Giro 12', -7, 93]);
    const { lines } = await imported(account, ['2026-03-31', 'Reworded', -7, 93]);
    await decide(lines[0], 'ignore');

    expect(await figuresOf(account)).toMatchObject({ unmatched: [7], unexplained: 0 });
  });
});

describe("another account's statement", () => {
  const OWN = [
    ['2026-03-02', 'Own fee', -10, 90],
    ['2026-03-28', 'Own levy', -5, 85],
  ];
  const OTHER = ['2026-03-31', 'Interest on savings', 4, 2004];

  async function warningsOf({ name }, row) {
    const file = ['Date,Description,Amount,Balance', row.join()];
    return (await statements.preview(file, { bank_account: name })).warnings;
  }

  it('is warned of, since it does not begin where the account stood', async () => {
    const account = await addAccount('Following', 100);
    expect(await warningsOf(account, OWN[0])).toEqual([]);
    expect(await warningsOf(account, OTHER)).toEqual([
      expect.stringMatching(
        /^This file begins on 31 Mar 2026 with \$2,000.00, but "Following" had \$100.00 /,
      ),
    ]);

    await imported(account, ['2026-03-02', 'First', -10, 90], ['2026-03-28', 'Morning', -5, 85]);
    expect(await warningsOf(account, OTHER)).toEqual([expect.stringContaining('had $85.00 ')]);
    expect(await warningsOf(account, ['2026-03-28', 'Evening', -1, 84])).toEqual([]);
    expect(await warningsOf(account, ['2026-04-09', 'Next', -1, 84])).toEqual([]);
    expect(await warningsOf(await addAccount('Unknown'), OTHER)).toEqual([]);
  });

  it('is put right by the steps that the reconciliation gives', async () => {
    const [wrong, right] = [await addAccount('Wrong', 100), await addAccount('Right', 2000)];
    for (const line of (await imported(wrong, ...OWN)).lines) {
      await decide(line, 'categorise', { account: 'bank_charges' });
    }
    const [stray] = (await imported(wrong, OTHER)).lines;
    const [line] = (await imported(right, OTHER)).lines;
    expect(line.is_repeat_ignored).toBe(false);
    await decide(stray, 'ignore');
    expect((await service.admin.read(`bank-lines/${line.id}`)).is_repeat_ignored).toBe(true);
    await decide(line, 'categorise', { account: 'interest_income' });

    expect((await reconciled(wrong)).advice[0]).toContain(
      `${stray.line_number} is ignored here, and is in another account as ${line.line_number}`,
    );
    await act(wrong, 'set-closing-balance', { month: '2026-03', balance: 85 });
    expect(await figuresOf(wrong)).toEqual({
      status: 'agreed',
      bank: 85,
      unexplained: 0,
      books: 85,
    });
    expect(await figuresOf(right)).toMatchObject({ status: 'agreed', books: 2004 });

    await act(wrong, 'set-closing-balance', { month: '2026-04', balance: 80 });
    expect((await reconciled(wrong, '2026-04')).advice).toEqual([
      expect.stringMatching(/^From 01 Apr 2026 to 30 Apr 2026 .* \$5.00 /),
    ]);
  });
});

describe('over several months', () => {
  async function itemsIn(account, month) {
    const { status, bank, unexplained, books: balance, ...items } = await figuresOf(account, month);
    return items;
  }

  it('lists a matched receipt in every month between its date and its line', async () => {
    const account = await addAccount('Slow', 100, '2026-01-01');
    const [late, early] = [
      await receive(account, 31, '2026-02-28'),
      await receive(account, 32, '2026-05-01'),
    ];
    const { lines } = await imported(
      account,
      ['2026-02-01', 'Early', 32, 132],
      ['2026-05-01', 'Late', 31, 163],
    );
    await link(lines[0], early);
    await link(lines[1], late);

    expect(await itemsIn(account, '2026-01')).toEqual({});
    for (const month of ['2026-02', '2026-03', '2026-04']) {
      expect(await itemsIn(account, month)).toEqual({ shown_later: [31], recorded_later: [-32] });
    }
    expect(await itemsIn(account, '2026-05')).toEqual({});

    await decide(lines[1], 'unmatch');
    expect(await itemsIn(account, '2026-09')).toEqual({ not_on_statement: [31], unmatched: [-31] });
  });

  it("lists what a line shows after the month's last stated balance", async () => {
    const account = await addAccount('Halfway', 100, '2026-06-01');
    const receipt = await receive(account, 41, '2026-06-02');
    await imported(account, ['2026-06-10', 'Interest', 1, 101]);
    await link((await imported(account, ['2026-06-20', 'In', 41, ''])).lines[0], receipt);

    expect(await figuresOf(account, '2026-06')).toMatchObject({
      bank: 101,
      shown_later: [41],
      unmatched: [-1],
      unexplained: 0,
    });
  });

  it('counts once the money that the opening balance has and a later receipt records', async () => {
    const account = await addAccount('Ahead');
    const { lines } = await imported(account, ['2026-05-30', 'In', 51, 151]);
    await link(lines[0], await receive(account, 51, '2026-07-02'));
    await act(account, 'set-opening-balance', { opening_balance: 151, opening_date: '2026-06-01' });
    await act(account, 'set-closing-balance', { month: '2026-06', balance: 151 });

    expect(await figuresOf(account, '2026-06')).toEqual({
      status: 'agreed',
      bank: 151,
      recorded_later: [-51],
      unexplained: 0,
      books: 100,
    });
    expect(await balanceOf(account)).toBe(151);
  });

  it('asks for no statement of an empty account whose ignored lines cancel out', async () => {
    const account = await addAccount('Shut');
    const { lines } = await imported(
      account,
      ['2026-06-01', 'Credited in error', 61, 61],
      ['2026-06-02', 'Taken back', -61, 0],
    );
    await decide(lines[0], 'ignore');
    expect((await reconciled(account, '2026-08')).status).toBe('no_statement');

    await decide(lines[1], 'ignore');
    expect((await reconciled(account, '2026-08')).status).toBe('unused');
  });
});

describe('the items', () => {
  let account;
  let receipts;
  let lines;
  const MARCH = {
    status: 'items_to_clear',
    bank: 1520,
    not_on_statement: [11],
    shown_later: [22],
    recorded_later: [-40],
    unmatched: [-25, 5],
    ignored: [300],
    unexplained: 0,
    books: 1793,
  };

  it('explain every kind of difference', async () => {
    account = await addAccount('OCBC', 1000);
    const other = await addAccount('Reserve', 1);
    receipts = {
      missing: await receive(account, 11, '2026-03-10'),
      late: await receive(account, 22, '2026-03-31'),
      early: await receive(account, 40, '2026-04-01'),
      charged: await receive(account, 500, '2026-03-05'),
      returned: await receive(account, 75, '2026-03-06'),
      cash: await books.receive(tenancy, 200, { date: '2026-03-01', payment_method: 'Cash' }),
    };
    ({ lines } = await imported(
      account,
      ['2026-03-02', 'Cash banked', 200, 1200],
      ['2026-03-05', 'Less a charge', 490, 1690],
      ['2026-03-06', 'Part', 100, 1790],
      ['2026-03-07', 'Salaries', -300, 1490],
      ['2026-03-08', 'Unknown', -5, 1485],
      ['2026-03-09', 'To reserve', -5, 1480],
      ['2026-03-31', 'Early', 40, 1520],
      ['2026-04-01', 'Late', 22, 1542],
      ['2026-04-02', 'Sent back', -75, 1467],
    ));
    await link(lines[0], receipts.cash);
    await link(lines[1], receipts.charged, { bank_charge: 10 });
    await link(lines[2], receipts.returned);
    await decide(lines[3], 'ignore');
    await decide(lines[5], 'transfer', { bank_account_id: other.id });
    await link(lines[6], receipts.early);
    await link(lines[7], receipts.late);
    await link(lines[8], receipts.returned, { is_return: true });

    expect(await figuresOf(account)).toEqual(MARCH);
    expect(await figuresOf(other)).toMatchObject({ not_on_statement: [5], books: 6 });

    const arrival = await imported(
      other,
      ['2026-03-31', 'Interest', 1, 2],
      ['2026-04-01', 'In', 5, 7],
    );
    await decide(arrival.lines[1], 'transfer', {
      bank_account_id: account.id,
      line_id: lines[5].id,
    });
    expect(await figuresOf(other)).toMatchObject({ shown_later: [5], unexplained: 0 });
    expect(await figuresOf(other, '2026-04')).toEqual({
      status: 'items_to_clear',
      bank: 7,
      unmatched: [-1],
      unexplained: 0,
      books: 6,
    });
  });

  it('are the same in the file and in the reporting schema', async () => {
    const path = `money-accounts/${account.id}/reconciliation/export?month=2026-03&format=csv`;
    const rows = parse((await service.admin.download(path)).content, { bom: true, columns: true });
    expect(column(rows, 'Amount').map(Number)).toEqual([1520, 11, 22, -40, -25, 5, 300, 0, 1793]);
    expect(rows[1]).toMatchObject({
      Reference: receipts.missing.receipt_number,
      Date: '2026-03-10',
    });

    const reader = await connectReader(service);
    const ofAccount = (name) =>
      reader.read(
        `select * from reporting.${name}('2026-03') where bank_account_id = '${account.id}'`,
      );
    const [summary, items] = [
      await ofAccount('bank_reconciliation'),
      await ofAccount('bank_reconciliation_items'),
    ];
    await reader.close();

    expect(summary).toMatchObject([
      {
        statement_balance: '1520.00',
        explained: '273.00',
        unexplained: '0.00',
        book_balance: '1793.00',
      },
    ]);
    expect(items).toHaveLength(6);
  });

  it("leave a closed month's two balances as they were", async () => {
    await create('months/2026-03/close');
    await books.undo('receipts', receipts.charged);
    await decide(lines[3], 'categorise', { account: 'salaries' });
    await create(`receipts/${receipts.missing.id}/change-account`, { bank_account_id: main.id });
    await imported(account, ['2026-03-31', 'Early', 40, 9999]);

    const { ignored, not_on_statement, ...unchanged } = MARCH;
    expect(await figuresOf(account)).toEqual({
      ...unchanged,
      counts_later: [300, 11],
      reversed_later: [-10, 500],
      unmatched: [-490, -25, 5],
    });
    expect(await figuresOf(account, '2026-04')).toMatchObject({
      bank: 1467,
      unexplained: 0,
      books: 957,
    });
    expect(
      (await act(account, 'set-closing-balance', { month: '2026-03', balance: 1 })).status,
    ).toBe(409);

    await act(account, 'set-opening-balance', { opening_balance: 1001 });
    expect(await figuresOf(account)).toMatchObject({ bank: 1520, unexplained: 1, books: 1793 });
    expect((await service.verify()).differences).toEqual([]);
  });
});
