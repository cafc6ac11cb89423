import * as xlsx from '@e965/xlsx';
import { parse } from 'csv-parse/sync';
import { sql } from 'kysely';
import { COMPANY_ID } from '#common/billing';
import { sumOf, toCents } from '#common/money';
import { bankOf } from '../../../test/bank.js';
import { booksOf, column } from '../../../test/books.js';
import { readyDocument } from '../../../test/documents.js';
import { useService } from '../../../test/service.js';
import { unzip } from '../../../test/zip.js';

const service = useService();
const [books, bank] = [booksOf(service), bankOf(service)];

const [MARCH, APRIL] = ['month=2026-03', 'month=2026-04'];
const report = (name, query) => service.admin.read(`reports/${name}?${query}`);
const amounts = async (name, query) =>
  (await report(name, query)).map((row) => [row.account, row.amount]);
const journalTotals = async (query, filter) =>
  (await report('journal/page', `${query}&filter=${JSON.stringify(filter)}`)).totals;

async function csvOf(name, query) {
  const { content } = await service.admin.download(`reports/${name}/export?${query}`);
  return content.toString().replace('\ufeff', '').trim().split('\r\n');
}

async function archiveOf(query, client = service.admin) {
  const { status, content } = await client.download(`accountant-file?${query}`);
  if (status !== 200) throw new Error(`The archive got ${status}: ${content}`);
  return unzip(content);
}

const enterBill = (fields) => service.admin.create('bills', { date: '2026-03-31', ...fields });

let property, tenancies, bills;

beforeAll(async () => {
  const home = await books.newHome(['MBR', 'CMR', 'CMR', 'CMR'], { bill_from: '2026-03-01' });
  const since = { utility_cap: 50, bill_from: '2026-03-01', deposit_paid_date: '2025-12-20' };
  const terms = [
    ...[1600, 1200, 1200].map((rent) => ({ ...since, monthly_rent: rent, security_deposit: rent })),
    { start_date: '2026-03-15', utility_cap: 50, security_deposit: 1200 },
  ];
  tenancies = [];
  for (const [at, room] of home.rooms.entries())
    tenancies.push(await books.letRoom(terms[at], room));

  property = home.property;
  const own = { property_id: property.id };
  const period = { period_start: '2026-03-01', period_end: '2026-03-31' };
  bills = {
    utilities: await enterBill({ ...own, ...period, category: 'utilities', amount: 440 }),
    repair: await enterBill({ ...own, category: 'repair', amount: 90 }),
    commission: await enterBill({ ...own, category: 'commission', amount: 600 }),
    office: await enterBill({
      overhead: true,
      account: 'office',
      amount: 1500,
      reference: '123456789',
    }),
  };
  await books.run('2026-03');
  await service.admin.create(`bills/${bills.utilities.id}/recharge`);
  for (const one of tenancies.slice(1, 3)) await books.receive(one, 1200, { date: '2026-03-02' });

  const { lines } = await bank.imported(
    [
      ['2026-03-30', 'FEE', -12],
      ['2026-03-31', 'INTEREST', 3.1],
    ],
    'Current',
  );
  for (const { id, amount } of lines) {
    const account = amount < 0 ? 'bank_charges' : 'interest_income';
    await service.admin.create(`bank-lines/${id}/categorise`, { account });
  }
});

describe('the worked month with its overheads', () => {
  it('has a profit of -1,918.26, and a margin of -409.36', async () => {
    expect(await csvOf('profit-and-loss', MARCH)).toEqual([
      'Account name,Account,Amount',
      'Property income,,',
      'Rent income,rent_income,4658.06',
      'Utilities recharged,utilities_income,262.58',
      'Total property income,,4920.64',
      'Property costs,,',
      'Rent to landlords,rent_cost,4200.00',
      'Utilities,utilities_cost,440.00',
      'Repairs,repair_cost,90.00',
      'Commissions,commission_cost,600.00',
      'Total property costs,,5330.00',
      'Margin,,-409.36',
      'Company income,,',
      'Interest income,interest_income,3.10',
      'Total company income,,3.10',
      'Overheads,,',
      'Bank charges,bank_charges,12.00',
      'Office,office,1500.00',
      'Total overheads,,1512.00',
      'Profit,,-1918.26',
    ]);
    expect((await report('profit-and-loss/page', MARCH)).totals).toEqual({
      income: 4923.74,
      costs: 6842,
      profit: -1918.26,
    });
  });

  it('gives the overheads alone, or one property', async () => {
    expect(await amounts('profit-and-loss', `${MARCH}&property_id=${COMPANY_ID}`)).toEqual([
      ['interest_income', 3.1],
      ['bank_charges', 12],
      ['office', 1500],
    ]);
    const flat = await report('profit-and-loss/statement', `${MARCH}&property_id=${property.id}`);
    expect(flat.lines.at(-1)).toMatchObject({ label: 'Margin', amounts: [-409.36] });
  });

  it('keeps overheads out of the homes, and shows them in the overview and the journal', async () => {
    const { months, properties } = await service.admin.read(`overviews/financial?${MARCH}`);

    expect(months.at(-1)).toMatchObject({
      income: 4920.64,
      costs: 5330,
      margin: -409.36,
      overheads: 1508.9,
      profit: -1918.26,
    });
    expect(column(properties, 'margin')).toEqual([-409.36]);
    expect((await journalTotals(MARCH, { overhead: false })).margin).toBe(-409.36);
    expect((await report('journal', MARCH)).find((row) => row.account === 'office')).toMatchObject({
      property_id: COMPANY_ID,
      property_code: 'CO.',
      property_name: 'Company',
    });
  });

  it('has a balance sheet that balances', async () => {
    expect(await amounts('balance-sheet', MARCH)).toEqual([
      ['bank', 2391.1],
      ['receivable', 3720.64],
      ['payable', 6830],
      ['deposits', 5200],
      ['opening_equity', -4000],
      ['profit_to_date', -1918.26],
    ]);
    expect(
      (await csvOf('balance-sheet', MARCH)).filter((line) => line.startsWith('Total')),
    ).toEqual([
      'Total assets,,6111.74',
      'Total liabilities,,12030.00',
      'Total equity,,-5918.26',
      'Total liabilities and equity,,6111.74',
    ]);
  });

  it('refuses a balance sheet for one property or a range', async () => {
    for (const [key, value] of Object.entries({ property_id: property.id, from: '2026-01' })) {
      const { status, body } = await service.admin.get(
        `reports/balance-sheet?${MARCH}&${key}=${value}`,
      );
      expect([status, Object.keys(body.errors ?? {})]).toEqual([400, [key]]);
    }
  });

  it('keeps the ranks that the trial balance was released with', async () => {
    const ranks = (await report('trial-balance', MARCH)).map((row) => [row.account, row.rank]);
    expect(Object.fromEntries(ranks)).toMatchObject({
      payable: 4,
      rent_income: 7,
      rent_cost: 11,
      bank_charges: 18,
    });
  });

  it.each([
    ['from=2026-01', 'month'],
    [`${MARCH}&from=2026-04`, 'from'],
    [`${MARCH}&from=2024-03`, 'from'],
    [`${MARCH}&property_id=00000000-0000-7000-8000-000000000002`, 'property_id'],
  ])('refuses %s', async (query, field) => {
    const { status, body } = await service.admin.get(`reports/profit-and-loss?${query}`);
    expect([status, Object.keys(body.errors)]).toEqual([400, [field]]);
  });

  it('names the accounts that have no Xero code', async () => {
    await service.admin.correct('accounts/rent_cost/xero-code', { xero_code: '310' });
    const names = [
      'Bank',
      'Bank charges',
      'Commissions',
      'Deposits',
      'Interest income',
      'Office',
      'Receivable',
      'Rent income',
      'Repairs',
      'Utilities',
      'Utilities recharged',
    ];
    const summary = await service.admin.read(`accountant-file/summary?${MARCH}`);
    const files = await archiveOf(MARCH);

    expect(column(summary.uncoded_accounts, 'name')).toEqual(names);
    expect(String(files['README.txt']).match(/(?<=the account code for ).*/g)).toEqual(names);
    expect(String(files['xero/xero-bills-2026-03-1.csv'])).toContain(
      ',1500.00,MISSING: Office,MISSING,',
    );
    expect((await service.admin.get(`reports/xero-bills/export?${MARCH}`)).body.message).toBe(
      "First enter a Xero code for Utilities, Repairs, Commissions, Office in the Chart of Accounts, and Xero's tax type under Settings",
    );
  });

  it("packs the bills' documents under safe names, and masks them for a viewer", async () => {
    const onBill = { entity_type: 'bill', entity_id: bills.office.id };
    const name = 'rent: 租金 S1234567D?.pdf';
    const first = await readyDocument(service.admin, { ...onBill, document_type: 'Invoice' }, name);
    await readyDocument(service.admin, { ...onBill, document_type: 'Invoice' }, name);
    await readyDocument(service.admin, { ...onBill, document_type: 'ID Document' });

    const [files, masked] = [
      await archiveOf(MARCH),
      await archiveOf(MARCH, await service.signInAs('viewer')),
    ];
    const documentsIn = (archive) =>
      Object.keys(archive).filter((path) => path.startsWith('bill-'));
    const stored = await service.admin.download(`documents/${first.id}/content`);

    expect(documentsIn(files)).toEqual([
      'bill-documents/BILL-000004 D-0001 rent 租金 S1234567D.pdf',
      'bill-documents/BILL-000004 D-0002 rent 租金 S1234567D.pdf',
    ]);
    expect(files[documentsIn(files)[0]].equals(stored.content)).toBe(true);
    expect(String(files['README.txt'])).toContain('D-0003 on BILL-000004: An ID document');

    expect(documentsIn(masked)[0]).toBe('bill-documents/BILL-000004 D-0001 rent 租金 567D.pdf');
    expect(String(masked['xero/xero-bills-2026-03-1.csv'])).toContain('ref. *****6789');
    expect(String(masked['README.txt'])).not.toContain('D-0003');

    const { Sheets } = xlsx.read(files['reports/profit-and-loss-2026-03.xlsx']);
    expect(xlsx.utils.sheet_to_json(Sheets['profit-and-loss']).at(-1)).toEqual({
      'Account name': 'Profit',
      Amount: -1918.26,
    });
  });
});

describe('the next month, with March closed', () => {
  const UNCHANGED = [
    'profit-and-loss',
    'balance-sheet',
    'xero-invoices',
    'xero-bills',
    'xero-journal',
  ];
  const readMarch = () => Promise.all(UNCHANGED.map((name) => report(name, MARCH)));
  let march;

  beforeAll(async () => {
    const [a, b, c] = tenancies;
    await service.admin.create('added-accounts', {
      code: 'insurance',
      name: 'Insurance',
      type: 'cost',
    });
    await service.admin.correct('settings', { xero_tax_type: 'No Tax' });
    for (const { code } of await service.admin.list('accounts')) {
      await service.admin.correct(`accounts/${code}/xero-code`, { xero_code: code });
    }
    await service.admin.create('months/2026-03/close');
    march = await readMarch();

    const invoices = await books.invoicesOf(a);
    const [rent, utilities] = ['rent', 'utilities'].map((kind) =>
      invoices.find((one) => one.kind === kind),
    );
    const credit = (path, amount) =>
      service.admin.create(`${path}/credit`, { amount, reason: 'Agreed' });
    await credit(`invoices/${rent.id}`, 100);
    await credit(`invoices/${utilities.id}`, 4);
    await books.undo('invoices', utilities);
    await credit(`bills/${bills.commission.id}`, 40);
    await books.undo('bills', bills.repair);
    await enterBill({ overhead: true, account: 'insurance', amount: 310, date: '2026-03-20' });

    await books.run('2026-04');
    await books.act(c, 'end', { move_out_date: '2026-04-10' });
    await books.act(c, 'settle', {
      date: '2026-04-12',
      deductions: [{ description: 'Cleaning', amount: 80 }],
    });
    await books.receive(b, 2000, { date: '2026-04-20', payment_method: 'Cash' });
    await books.run('2026-05');

    const early = await enterBill({
      overhead: true,
      account: 'marketing',
      amount: 150,
      date: '2026-05-02',
    });
    await service.admin.create('payments', {
      bill_id: early.id,
      amount: 150,
      date: '2026-04-30',
      payment_method: 'PayNow',
    });

    await bank.imported([['2026-06-30', 'INTEREST', 1]], 'Savings');
    const savings = await service.db
      .selectFrom('bank_accounts')
      .select('id')
      .where('name', '=', 'Savings')
      .executeTakeFirstOrThrow();
    const { lines } = await bank.imported([['2026-04-25', 'TO SAVINGS', -500]], 'Current');
    await service.admin.create(`bank-lines/${lines[0].id}/transfer`, {
      bank_account_id: savings.id,
    });
  });

  it('leaves March as it was', async () => {
    expect(await readMarch()).toEqual(march);
  });

  it("leads from each bank account's balance, and from cash, to its own journal lines", async () => {
    const { lines } = await report('balance-sheet/statement', APRIL);
    const banked = lines.filter(({ bank_account_id }) => bank_account_id);
    expect(column(banked, 'label')).toEqual(expect.arrayContaining(['Cash', 'Current', 'Savings']));

    for (const { bank_account_id, amounts } of banked) {
      const { debit, credit } = await journalTotals(`${APRIL}&from=2025-12`, { bank_account_id });
      expect(toCents(debit) - toCents(credit)).toBe(toCents(amounts[0]));
    }
  });

  it('shows a range month by month, with the journal lines that add up to each figure', async () => {
    const range = `${APRIL}&from=2026-03`;
    const { lines } = await report('profit-and-loss/statement', range);
    const amountsOf = (label) => lines.find((line) => line.label === label).amounts;

    expect(amountsOf('Rent income')).toEqual([4658.06, 4300, 8958.06]);
    expect(amountsOf('Insurance')).toEqual([0, 310, 310]);
    expect(amountsOf('Profit')).toEqual([-1918.26, -74, -1992.26]);

    for (const { account, account_type, overhead, amounts } of lines.filter(
      (line) => line.kind !== 'heading',
    )) {
      const { margin } = await journalTotals(range, { account, account_type, overhead });
      expect(Math.abs(margin)).toBe(Math.abs(amounts[2]));
    }
    const inSql = await sql`
      select * from reporting.profit_and_loss_between('2026-03', '2026-04', null) order by rank`.execute(
      service.db,
    );
    expect(inSql.rows).toEqual(await report('profit-and-loss', range));
  });

  it('says which month a late entry belongs to', async () => {
    const line = (await report('journal', APRIL)).find((row) => row.account === 'insurance');
    expect(line).toMatchObject({
      account_name: 'Insurance',
      date: '2026-03-20',
      deferred_from: '2026-03',
    });
  });

  it('shows credit as a liability, a prepayment as an asset, and each bank account', async () => {
    const rows = await report('balance-sheet', APRIL);
    const inCredit = (await report('aged-arrears-by-account', APRIL)).filter(
      (row) => row.balance < 0,
    );

    expect(rows.map((row) => [row.account, row.account_name, row.amount])).toEqual([
      ['bank', 'Current', 1741.1],
      ['bank', 'Savings', 500],
      ['cash', 'Cash', 2000],
      ['receivable', 'Receivable', 6198.64],
      ['paid_ahead', 'Paid ahead to landlords and vendors', 150],
      ['payable', 'Payable', 11856],
      ['deposits', 'Deposits', 4000],
      ['tenant_credit', 'Tenants in credit', 726],
      ['opening_equity', 'Opening equity', -4000],
      ['profit_to_date', 'Profit to date', -1992.26],
    ]);
    expect(column(inCredit, 'balance')).toEqual([-726]);
    const found = await report('balance-sheet/page', `${APRIL}&filter={"account":"tenant_credit"}`);
    expect(column(found.rows, 'amount')).toEqual([726]);
  });

  it("keeps a transfer out of the trial balance's debits and credits", async () => {
    expect((await report('trial-balance', APRIL))[0]).toMatchObject({
      account: 'bank',
      debits: 2000,
      credits: 150,
      closing: 4241.1,
    });
  });

  it('gives Xero a late credit note or void as a credit note in April', async () => {
    const negative = async (name, number) =>
      (await report(name, APRIL))
        .filter((row) => row.amount < 0)
        .map((row) => [row[number], row.description, row.amount]);

    expect(await negative('xero-invoices', 'invoice_number')).toEqual([
      ['INV-000001-C1', 'Credit note on INV-000001', -100],
      ['INV-000005-C2', 'Void of INV-000005', -74],
      ['INV-000011-C1', 'Credit note on INV-000011', -800],
    ]);
    expect(await negative('xero-bills', 'bill_number')).toEqual([
      ['BILL-000002-C1', 'Void of BILL-000002, Marina Court', -90],
      ['BILL-000003-C1', 'Credit note: Agreed, Marina Court', -40],
    ]);
  });

  it.each(['2025-12', '2026-03', '2026-04'])(
    'gives Xero every movement of %s once',
    async (month) => {
      const files = await archiveOf(`month=${month}`);
      const rowsOf = (name) =>
        parse(files[`xero/${name}-${month}-1.csv`] ?? '', { bom: true, columns: true });
      const inMonth = (day) => day.endsWith(month.split('-').reverse().join('/'));

      // Xero posts the other side of an invoice or a bill by itself.
      const documents = (name, control, sign) =>
        rowsOf(name)
          .filter((row) => inMonth(row['*InvoiceDate']))
          .flatMap((row) => [
            [row['*AccountCode'], sign * row['*UnitAmount']],
            [control, -sign * row['*UnitAmount']],
          ]);
      const posted = [
        ...documents('xero-invoices', 'receivable', -1),
        ...documents('xero-bills', 'payable', 1),
        ...rowsOf('xero-journal')
          .filter((row) => inMonth(row['*Date']))
          .map((row) => [row['*AccountCode'], Number(row['*Amount'])]),
      ];
      const accounts = await report('trial-balance', `month=${month}`);
      const inXero = (code) =>
        sumOf(
          posted.filter(([account]) => account === code),
          ([, amount]) => toCents(amount),
        );

      expect(posted).not.toEqual([]);
      expect(column(accounts, 'account')).toEqual(expect.arrayContaining(column(posted, 0)));
      expect(accounts.map(({ account }) => [account, inXero(account)])).toEqual(
        accounts.map(({ account, opening, closing }) => [
          account,
          toCents(closing) - toCents(opening),
        ]),
      );
    },
  );
});

it("splits a month's bills into files of 500", async () => {
  const bill = { overhead: true, account: 'office', amount: 1, date: '2026-08-01' };
  await Promise.all(Array.from({ length: 501 }, () => enterBill(bill)));

  const files = Object.entries(await archiveOf('month=2026-08')).filter(([path]) =>
    path.startsWith('xero/'),
  );
  expect(
    files.map(([path, content]) => [path, parse(content, { from: 2, bom: true }).length]),
  ).toEqual([
    ['xero/xero-bills-2026-08-1.csv', 500],
    ['xero/xero-bills-2026-08-2.csv', 1],
  ]);
  expect(await csvOf('xero-bills', 'month=2026-08&file=2')).toEqual([
    '*ContactName,*InvoiceNumber,*InvoiceDate,*DueDate,Description,*Quantity,*UnitAmount,*AccountCode,*TaxType,Currency',
    expect.stringMatching(/^No payee,BILL-\d+,01\/08\/2026,.*,1,1.00,office,No Tax,SGD$/),
  ]);
});
