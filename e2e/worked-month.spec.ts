import * as xlsx from '@e965/xlsx';
import type { Page } from '@playwright/test';
import { parse } from 'csv-parse/sync';
import { aPdf } from '../backend/test/sample-files.js';
import { unzip } from '../backend/test/zip.js';
import { dayInSingapore } from '../common/calendar.js';
import { groupBy } from '../common/group-by.js';
import { sumOf, toCents, toDollars } from '../common/money.js';
import { daysIn, formatMonth, lastDayOf, monthOf, shiftMonth } from '../common/months.js';
import type { Api } from './support/api.js';
import {
  bankLines,
  chooseAction,
  download,
  downloadPdf,
  enterBill,
  issueRun,
  pick,
  previewRun,
  receive,
  accountFigure,
  statementRow,
  submit,
} from './support/books.js';
import { addAccount } from './support/colleague.js';
import { expect, testWithOwnProduct } from './support/fixtures.js';
import { csvFile } from './support/portfolio.js';
import {
  button,
  card,
  choose,
  expectToast,
  fact,
  fill,
  group,
  input,
  rows,
  signIn,
  startSession,
} from './support/steps.js';
import { expectAccessible } from './support/accessibility.js';

const test = testWithOwnProduct();

/** The last month of 31 days before one of 30, such as March. A property's page still shows it. */
function lastLongMonthBeforeShort(before = monthOf(dayInSingapore())): string {
  const month = shiftMonth(before, -1);
  return daysIn(month) === 31 && daysIn(before) === 30 ? month : lastLongMonthBeforeShort(month);
}

const MONTH = lastLongMonthBeforeShort();
const NEXT = shiftMonth(MONTH, 1);

const BALANCE_SHEET = {
  'UOB Current': ['$10,149.16'],
  Receivable: ['$262.58'],
  'Total assets': ['$10,411.74'],
  Payable: ['$1,130.00'],
  Deposits: ['$5,200.00'],
  'Opening equity': ['$6,000.00'],
  'Profit to date': ['-$1,918.26'],
  'Total liabilities and equity': ['$10,411.74'],
};

const aPayee = (contact_first_name: string, banking_account_number: string) => ({
  contact_first_name,
  banking_bank_name: 'DBS',
  banking_account_number,
});

const columnsOf = (csv: Buffer, ...names: string[]) =>
  parse(csv, { bom: true, columns: true }).map((row) => names.map((name) => row[name]));

/** Adds up rows of an account and an amount, by account. */
function totalsOf(lines: string[][]) {
  const totals = [...groupBy(lines, ([account]) => account)].map(([account, own]) => [
    account,
    toDollars(sumOf(own, ([, amount]) => toCents(Number(amount)))),
  ]);
  return Object.fromEntries(totals);
}

async function expectFigures(page: Page, figures: Record<string, string[]>) {
  for (const [name, amounts] of Object.entries(figures)) {
    await expect(statementRow(page, name).getByRole('cell')).toHaveText(amounts);
  }
}

/** Returns the sign-in of a colleague who is no administrator. */
async function setUpOffice(api: Api) {
  await api.send('POST', 'vendors', aPayee('Harbour Offices', '009-8765-432'));
  await api.send('PUT', 'settings', { xero_tax_type: 'No Tax' });
  for (const { code } of await api.list('accounts')) {
    await api.send('PUT', `accounts/${code}/xero-code`, { xero_code: code });
  }
  return addAccount(api, 'Farah', 'staff');
}

async function createFlat(api: Api) {
  const running = {
    start_date: `${shiftMonth(MONTH, -2)}-01`,
    end_date: lastDayOf(shiftMonth(MONTH, 21)),
    bill_from: `${MONTH}-01`,
  };
  const property = await api.createProperty({
    specs_total_cmr: 4,
    specs_total_stu: 0,
    lease: { ...running, end_date: '2099-12-31', monthly_rent: 4200 },
    landlords: [aPayee('Siti', '001-2345-678')],
  });
  const rooms = await api.createRooms(property);
  const letTo = (name: string, rent: number, terms: object = {}) =>
    api.send('POST', 'tenancies', {
      ...running,
      room_id: rooms.shift().id,
      tenants: [{ contact_first_name: name }],
      monthly_rent: rent,
      security_deposit: rent,
      deposit_paid_date: running.start_date,
      utility_cap: 50,
      payment_method: 'PayNow',
      ...terms,
    });

  await api.send('POST', 'agents', { contact_first_name: 'Ravi' });
  const newcomer = { start_date: `${MONTH}-15`, bill_from: null, deposit_paid_date: null };
  return {
    property,
    aisha: await letTo('Aisha', 1600),
    ben: await letTo('Ben', 1200),
    chen: await letTo('Chen', 1200),
    devi: await letTo('Devi', 1200, newcomer),
  };
}

test('a month in one flat adds up to the cent, agrees with the bank, and is closed', async ({
  page,
  api,
}) => {
  const { property, aisha, ben, chen, devi } = await createFlat(api);
  const staff = await setUpOffice(api);
  const officeInvoice = { name: 'office.pdf', mimeType: 'application/pdf', buffer: await aPdf() };
  const dialog = page.getByRole('dialog');
  const question = page.getByRole('alertdialog');
  const previewPanel = (name: string) => dialog.getByRole('status', { name });
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await signIn(page);

  await test.step('the run issues four invoices', async () => {
    await previewRun(page, MONTH);
    await expect(rows(dialog).filter({ hasText: 'Devi' })).toContainText('$1,858.06');
    await expectAccessible(page, '$5,858.06');
    await issueRun(dialog);
    await expect(group(dialog, 'Totals')).toContainText('$5,858.064 invoices');
  });

  await test.step('utilities are recharged above each cap', async () => {
    await page.goto(`/aliens/properties/${property.id}`);
    await enterBill(page, 'Repair', { Amount: '90', 'Bill Date': `${MONTH}-20` });
    const period = { 'Period Start': `${MONTH}-01`, 'Period End': `${MONTH}-31` };
    await enterBill(page, 'Utilities', { Amount: '440', 'Bill Date': `${MONTH}-31`, ...period });

    await rows(card(page, 'Bills')).filter({ hasText: 'Utilities' }).getByRole('link').click();
    await button(page, 'Recharge').click();
    await expect(rows(dialog)).toContainText([
      '31 days$124.00$50.00$74.00',
      '31 days$124.00$50.00$74.00',
      '31 days$124.00$50.00$74.00',
      '17 days$68.00$27.42$40.58',
    ]);
    await submit(page, 'Charge 4 Tenancies');
    await expectAccessible(page, 'Charged to tenants');
  });

  await test.step('two part payments leave the utilities owed', async () => {
    await page.goto(`/aliens/tenancies/${ben.id}`);
    await receive(page, '700', `${MONTH}-02`);
    await receive(page, '500', `${MONTH}-09`);

    await expect(card(page, 'Statement')).toContainText('Received by PayNow');
    await expect(accountFigure(page, 'Balance')).toHaveText('$74.00');
    await expect(accountFigure(page, 'Deposit Held')).toHaveText('$1,200.00');
    await expect(rows(card(page, 'Statement')).locator('td:last-child')).toHaveText([
      '$1,200.00',
      '$500.00',
      '$0.00',
      '$74.00',
    ]);
    await expectAccessible(page, ben.payment_reference);
    expect(await downloadPdf(page)).toContain(ben.tenancy_id);
  });

  await test.step('with the commission, the month makes a loss', async () => {
    await page.goto('/aliens/commissions');
    await button(page, 'New Commission').click();
    await pick(dialog, 'Tenancy', 'Devi');
    await pick(dialog, 'Agent', 'Ravi');
    await fill(dialog, { Amount: '600', Date: `${MONTH}-15` });
    await submit(page, 'Create Commission');
    await rows(page).getByRole('link').click();
    await button(page, 'Approve').click();
    await button(question, 'Approve').click();
    await expectToast(page, 'approved');

    await page.goto(`/aliens/properties/${property.id}`);
    await expect(rows(card(page, 'Money')).last()).toHaveText(
      `${formatMonth(MONTH)}$4,920.64$5,330.00-$409.36`,
    );
  });

  await test.step('staff add the bank account, and the office rent', async () => {
    await startSession(page, staff);
    await page.goto('/aliens/money-accounts');
    await button(page, 'New Bank Account').click();
    await fill(dialog, {
      Name: 'UOB Current',
      'Opening Date': `${MONTH}-01`,
      'Opening Balance': '10000',
    });
    await submit(page, 'Create Bank Account');
    // Ben's two payments are in it already.
    await expect(rows(page).filter({ hasText: 'UOB Current' })).toContainText('$11,200.00');

    await page.goto('/aliens/bills/due');
    await button(page, 'Enter Bill').click();
    await button(dialog, 'The Company').click();
    await choose(dialog, 'Account', 'Office');
    await pick(dialog, 'Payee', 'Harbour Offices');
    await fill(dialog, { Amount: '1500', 'Bill Date': `${MONTH}-01`, Reference: 'HO-17' });
    await input(dialog, 'Files').setInputFiles(officeInvoice);
    await submit(page, 'Enter Bill');
  });

  await test.step('staff put both rents in a batch, which an administrator approves', async () => {
    for (const payee of ['Siti', 'Harbour Offices']) {
      await rows(page).filter({ hasText: payee }).getByRole('checkbox').check();
    }
    await button(page, 'Pay in a Batch').click();
    await fill(dialog, { 'Payment Date': `${MONTH}-25` });
    await expect(dialog).toContainText('2 bills in 2 transfers$5,700.00');
    await submit(page, 'Create Batch');
    await expect(card(page, 'Next Step')).toContainText('An administrator has to approve');
    await expect(
      card(page, 'Next Step').getByRole('button', { name: /Approve|Payment File/ }),
    ).toHaveCount(0);

    const batchUrl = page.url();
    await startSession(page);
    await page.goto(batchUrl);
    await button(page, 'Approve').click();
    await button(question, 'Approve').click();
    await button(page, 'Payment File').click();
    await question.getByRole('radio', { name: 'CSV' }).check();
    const { content } = await download(button(question, 'Download'));
    expect(columnsOf(content, 'Payee', 'Account number', 'Amount', 'Payment date').sort()).toEqual([
      ['Harbour Offices', '009-8765-432', '1500.00', `${MONTH}-25`],
      ['Siti', '001-2345-678', '4200.00', `${MONTH}-25`],
    ]);
  });

  await test.step("the statement matches the tenants' rent by itself", async () => {
    const statement = csvFile('statement.csv', [
      'Date,Description,Amount,Balance',
      `${MONTH}-01,PAYNOW ${chen.payment_reference},1200.00,11200.00`,
      `${MONTH}-01,PAYNOW ${aisha.payment_reference},1600.00,12800.00`,
      `${MONTH}-02,PAYNOW ${ben.payment_reference},700.00,13500.00`,
      `${MONTH}-09,PAYNOW ${ben.payment_reference},500.00,14000.00`,
      `${MONTH}-15,PAYNOW ${devi.payment_reference},1858.06,15858.06`,
      `${MONTH}-25,BULK GIRO,-5700.00,10158.06`,
      `${MONTH}-30,SERVICE CHARGE,-12.00,10146.06`,
      `${MONTH}-31,INTEREST,3.10,10149.16`,
    ]);
    await startSession(page, staff);
    await page.goto('/aliens/bank-lines');
    await button(page, 'Import Statement').first().click();
    await input(dialog, 'File').setInputFiles(statement);
    await button(dialog, 'Import 8 Lines').click();
    await expect(fact(dialog, 'Matched by Reference')).toHaveText('5');
    await submit(page, 'Done');
  });

  await test.step("the batch's line pays it, and the fee and the interest are categorised", async () => {
    const line = (text: string) => bankLines(page).filter({ hasText: text });
    await expect(line('BULK GIRO')).toContainText('Mark all of PB-0001 paid');
    await button(line('BULK GIRO'), 'Accept').click();
    await expectToast(page, '2 payments of PB-0001, which is paid');

    const accounts = { 'SERVICE CHARGE': 'Bank charges', INTEREST: 'Interest income' };
    for (const [text, account] of Object.entries(accounts)) {
      await button(line(text), 'Categorise').click();
      await pick(dialog, 'Account', account);
      await submit(page, 'Post');
    }
    await expect(page.getByText('Every line is matched or ignored.')).toBeVisible();

    await page.goto('/aliens/payment-batches');
    await expect(rows(page)).toHaveText([/PB-0001.*\$5,700\.00.*Paid/]);
  });

  await test.step('the bank agrees to the cent', async () => {
    await page.goto('/aliens/bank-reconciliation');
    await expect(card(page, `UOB Current, ${formatMonth(MONTH)}`)).toBeVisible();
    await expect(page.getByRole('main').getByRole('status')).toHaveText(
      'The books agree with the bank',
    );
    // The statement's balance, what is unexplained, and the books' balance.
    await expect(page.getByRole('table', { name: 'Reconciliation' }).getByRole('cell')).toHaveText([
      '$10,149.16',
      '$0.00',
      '$10,149.16',
    ]);
  });

  await test.step('with every check done, an administrator closes the month', async () => {
    await page.getByRole('link', { name: 'Go to Close Month' }).click();
    await expect(card(page, 'Checklist')).toContainText('4 of 4 done');
    await expect(card(page, formatMonth(MONTH))).toContainText('An administrator closes it');

    await startSession(page);
    await page.goto(`/aliens/months/${MONTH}`);
    await button(page, `Close ${formatMonth(MONTH)}`).click();
    await submit(page, 'Close Month');
    await expect(card(page, formatMonth(MONTH))).toContainText('These figures no longer change');
  });

  await test.step("the accountant's file holds each invoice, bill and movement once", async () => {
    await button(page, "Accountant's File").click();
    await expect(dialog).toContainText('closed, so its figures are final');
    const files = await unzip((await download(button(dialog, 'Download ZIP'))).content);
    const inXero = (name: string, amount: string) =>
      columnsOf(files[`xero/xero-${name}-${MONTH}-1.csv`], '*AccountCode', amount);

    expect(totalsOf(inXero('invoices', '*UnitAmount'))).toEqual({
      rent_income: 4658.06,
      utilities_income: 262.58,
      deposits: 1200,
    });
    expect(totalsOf(inXero('bills', '*UnitAmount'))).toEqual({
      rent_cost: 4200,
      utilities_cost: 440,
      repair_cost: 90,
      commission_cost: 600,
      office: 1500,
    });
    expect(totalsOf(inXero('journal', '*Amount'))).toEqual({
      bank: 10149.16,
      receivable: -5858.06,
      payable: 5700,
      bank_charges: 12,
      interest_income: -3.1,
      opening_equity: -10000,
    });

    const { Sheets } = xlsx.read(files[`reports/profit-and-loss-${MONTH}.xlsx`]);
    expect(xlsx.utils.sheet_to_json(Sheets['profit-and-loss'])).toContainEqual({
      'Account name': 'Profit',
      Amount: -1918.26,
    });
    expect(files['bill-documents/BILL-000005 D-0001 office.pdf']).toEqual(officeInvoice.buffer);
    expect(String(files['README.txt'])).toContain('The month is closed.');
  });

  await test.step('the statements show the loss, and balance', async () => {
    await card(page, 'Statements').getByRole('link', { name: 'Profit and Loss' }).click();
    await expectFigures(page, {
      Margin: ['-$409.36'],
      'Interest income': ['$3.10'],
      'Bank charges': ['$12.00'],
      Office: ['$1,500.00'],
      Profit: ['-$1,918.26'],
    });

    await page.goBack();
    await card(page, 'Statements').getByRole('link', { name: 'Balance Sheet' }).click();
    await expectFigures(page, BALANCE_SHEET);
  });

  await test.step('a late credit note counts in the next month', async () => {
    await issueRun(await previewRun(page, NEXT));
    await expect(group(dialog, 'Totals')).toContainText('$5,200.004 invoices');

    await page.goto(`/aliens/tenancies/${ben.id}`);
    await rows(card(page, 'Statement')).first().getByRole('link').click();
    await button(page, 'Credit').click();
    await fill(dialog, { Amount: '100', Reason: 'No hot water' });
    await expect(dialog).toContainText(`is closed, so this counts in ${formatMonth(NEXT)}`);
    await submit(page, 'Add Credit Note');

    await page.goto(`/aliens/reports/profit-and-loss?from=${MONTH}&month=${NEXT}`);
    await expectFigures(page, {
      'Total property income': ['$4,920.64', '$5,100.00', '$10,020.64'],
      Profit: ['-$1,918.26', '$900.00', '-$1,018.26'],
    });
  });

  await test.step('moving out on the 10th credits the rest of that month', async () => {
    await page.goto(`/aliens/tenancies/${chen.id}`);
    await chooseAction(page, 'Move Out');
    await fill(dialog, { 'Move-Out Date': `${NEXT}-10` });
    await expect(fact(previewPanel('What this will do'), 'The tenant owes less')).toHaveText(
      '$800.00',
    );
    await submit(page, 'Record Move-Out');
    await expect(accountFigure(page, 'Balance')).toHaveText('$474.00');
  });

  await test.step('the deposit pays the arrears and the cleaning', async () => {
    await button(page, 'Settle Deposit').click();
    await button(dialog, 'Add Deduction').click();
    await fill(group(dialog, 'Deduction 1'), { Deduction: 'Cleaning', Amount: '80' });
    await expect(fact(previewPanel('Settlement'), 'Refund')).toHaveText('$646.00');
    await expectAccessible(page, 'Add Deduction');
    await submit(page, 'Settle Deposit');

    await expect(card(page, 'Settlement').locator('dd')).toHaveText([
      '$1,200.00',
      '-$474.00',
      '-$80.00',
      '$646.00',
    ]);
    await expectAccessible(page, 'Pay Refund');
    expect(await downloadPdf(page)).toMatch(/SET-0001.*\.pdf$/);
    await button(page, 'Pay Refund').click();
    await submit(page, 'Record Payment');
    await page.getByRole('link', { name: chen.tenancy_id }).click();
    await expect(card(page, 'Account')).toContainText('Balance$0.00Deposit Held$0.00Refunded');
  });

  await test.step('a billed tenancy is corrected or renewed, never deleted', async () => {
    await page.goto(`/aliens/tenancies/${aisha.id}`);
    await button(page, 'Delete').click();
    await expect(question).toContainText('has invoices');
    await button(page, 'End Tenancy').click();
    await submit(page, 'Cancel');

    await button(page, 'Edit Tenancy').click();
    await expect(input(dialog, 'Security Deposit')).not.toBeEditable();
    await fill(dialog, { 'Monthly Rent': '1650' });
    await expect(fact(previewPanel('What this will do'), 'The tenant owes more')).toHaveText(
      '$100.00',
    );
    await submit(page, 'Save Changes');
    await expect(accountFigure(page, 'Balance')).toHaveText('$1,774.00');

    await chooseAction(page, 'Renew');
    await fill(dialog, { 'Monthly Rent': '1700', 'Security Deposit': '1700' });
    await expect(dialog).toContainText('tops the deposit up by $100.00');
    await submit(page, 'Renew Tenancy');
    await expect(rows(card(page, 'Schedule')).first()).toContainText('$1,800.00To come');
    await expect(card(page, 'Renewals & Room Changes').getByRole('link')).toHaveText(
      aisha.tenancy_id,
    );
  });

  await test.step('none of that has changed the closed month', async () => {
    await page.goto(`/aliens/reports/balance-sheet?month=${MONTH}`);
    await expectFigures(page, BALANCE_SHEET);
  });
});
