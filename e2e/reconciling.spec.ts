import {
  bankLines,
  chooseAction,
  issueRun,
  pick,
  previewRun,
  accountFigure,
  submit,
} from './support/books.js';
import { expect, testWithOwnProduct } from './support/fixtures.js';
import { csvFile, importPortfolio } from './support/portfolio.js';
import {
  button,
  choose,
  expectToast,
  fact,
  fill,
  group,
  input,
  rows,
  signIn,
} from './support/steps.js';
import { expectAccessible } from './support/accessibility.js';

const test = testWithOwnProduct();

const TENANCIES = csvFile('tenancies.csv', [
  'property_code,room_number,tenant_email,start_date,end_date,monthly_rent,security_deposit,deposit_paid_date,bill_from',
  'MB1,MBR01,jose@example.com,2025-09-01,2026-08-31,2400,2400,2025-08-20,2026-03-01',
  'MB1,CMR01,chen@example.com,2026-02-03,2027-02-02,1230,1230,2026-01-28,2026-03-01',
  'JC2,STU01,kavitha@example.com,2026-01-15,2026-03-14,2100,2100,2026-01-15,2026-03-01',
]);

const STATEMENT = csvFile('March.csv', [
  'Date,Description,Withdrawal,Deposit,Balance',
  '02/03/2026,FAST CHEN MEILING RL00002C,,1230.00,11230.00',
  '03/03/2026,PAYNOW JOSE MUNOZ RL00001B,,500.00,11730.00',
  '04/03/2026,RETURNED FAST RL00002C,1230.00,,10500.00',
  '16/03/2026,FAST KAVITHA,,2000.00,12500.00',
  '20/03/2026,INWARD TT 88213,,1385.00,13885.00',
]);

test('a month with part cash, a returned transfer and a renewal comes to the right balances', async ({
  page,
  api,
}) => {
  const dialog = page.getByRole('dialog');
  const lines = bankLines(page);
  const line = (text: string) => lines.filter({ hasText: text });
  const openTenancy = async (number: string) =>
    page.goto(`/aliens/tenancies/${(await api.send('GET', `tenancies/${number}`)).id}`);

  async function receive(amount: string, day: string, method: string) {
    await button(page, 'Record Receipt').click();
    await fill(dialog, { Amount: amount, 'Date Received': day });
    await choose(dialog, 'Payment Method', method);
    await submit(page, 'Record Receipt');
  }

  await signIn(page);
  await test.step('imports the portfolio', () => importPortfolio(page, TENANCIES));

  await test.step('renews Kavitha from the middle of March, and runs the month', async () => {
    await openTenancy('T-0003');
    await chooseAction(page, 'Renew');
    await fill(dialog, {
      'End Date': '2027-03-14',
      'Monthly Rent': '2200',
      'Security Deposit': '2200',
    });
    await submit(page, 'Renew Tenancy');

    await issueRun(await previewRun(page, '2026-03'));
    // Hers are 948.39 for 14 days at 2,100, and 1,206.45 for 17 at 2,200 with a top-up of 100.
    await expect(group(dialog, 'Totals')).toContainText('$5,884.844 invoices to tenants');
  });

  await test.step("enters José's cash, and a transfer that he has told of", async () => {
    await openTenancy('T-0001');
    await receive('500', '2026-03-02', 'Cash');
    await page.goto('/aliens/bank-lines');

    await button(page, 'Import Statement').click();
    await input(dialog, 'File').setInputFiles(STATEMENT);
    await expect(fact(dialog, 'Money In')).toHaveText('$5,115.00');
    await button(dialog, 'Import 5 Lines').click();
    await expect(dialog.getByRole('status')).toContainText('5 lines imported');

    await openTenancy('T-0001');
    await expect(accountFigure(page, 'Balance')).toContainText('$1,400.00');
    await receive('1400', '2026-03-19', 'Bank Transfer');
  });

  await test.step('decides the three lines that wait', async () => {
    await page.goto('/aliens/bank-lines');
    await expect(lines).toHaveCount(3);
    await expect(line('FAST KAVITHA')).toContainText('Names the tenant · owes $2,254.84');
    await expectAccessible(page, 'Mark RCT-000002 ($1,230.00, 02 Mar 2026) as returned');

    await page.keyboard.press('x');
    await button(group(page, 'Bulk actions'), 'Ignore').click();
    await expect(dialog).toContainText('RETURNED FAST RL00002C$1,230.00 out on 04 Mar 2026');
    await button(dialog, 'Cancel').click();
    await button(page, 'Clear selection').click();

    await line('RETURNED').getByRole('button', { name: 'Match' }).click();
    await expect(dialog).toContainText('Suggested: Mark RCT-000002');
    await button(dialog, 'Accept').click();
    await expectToast(page, 'RCT-000002 was returned, and is owed again');
    await line('FAST KAVITHA').getByRole('button', { name: 'Accept' }).click();
    await expectToast(page, 'RCT-000005 recorded for Kavitha');

    await line('INWARD TT').getByRole('button', { name: 'Match' }).click();
    await button(dialog, 'Entered Receipts').click();
    await pick(dialog, 'Receipt', 'RCT-000004');
    await fill(dialog, { 'Bank Charge': '15' });
    await expectAccessible(page, 'All that fits, if left empty');
    await submit(page, 'Match');
    await expectToast(
      page,
      'Linked to RCT-000004, which was entered by hand, with a bank charge of $15.00',
    );
    await expect(page.getByText('Every line is matched or ignored.')).toBeVisible();
    await page.goto('/aliens/bank-lines/matched');
    await expectAccessible(page, 'Returned by the bank');
  });

  await test.step('shows each account its balance, and the bank its own', async () => {
    const balances = {
      'T-0001': '$0.00',
      'T-0002': '$1,230.00',
      'T-0003': '$254.84',
      'T-0004': '$254.84',
    };
    for (const [number, balance] of Object.entries(balances)) {
      await openTenancy(number);
      await expect(accountFigure(page, 'Balance')).toContainText(balance);
    }

    await page.goto('/aliens/arrears');
    await expect(rows(page)).toHaveText([/陈.*\$1,230\.00/, /Kavitha.*\$254\.84/]);
    await expect(page.getByText('Former Tenant')).toBeHidden();

    // The statement moved 3,885, and José's 500 is still in the cash box.
    await page.goto('/aliens/reports/trial-balance?month=2026-03');
    await expect(rows(page).filter({ hasText: /^Bank(?! charges)/ })).toContainText('$4,385.00');
  });
});
