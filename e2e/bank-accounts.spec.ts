import { expectAccessible } from './support/accessibility.js';
import { expect, testWithOwnProduct } from './support/fixtures.js';
import { csvFile } from './support/portfolio.js';
import { button, choose, fact, fill, input, rows, startSession, tab } from './support/steps.js';

const test = testWithOwnProduct();

const MARCH = csvFile('march.csv', [
  'Date,Description,Amount,Balance',
  '2026-03-02,INTEREST,3.10,5003.10',
  '2026-03-27,SERVICE CHARGE,-12.00,4991.10',
]);

test('staff take an account from its first statement to a bank that agrees', async ({
  page,
  api,
}) => {
  const dialog = page.getByRole('dialog');
  const status = page.getByRole('main').getByRole('status');
  const statement = page.getByRole('table', { name: 'Reconciliation' });
  await startSession(page);

  await page.goto('/aliens/money-accounts');
  await button(page, 'New Bank Account').click();
  await fill(dialog, { Name: 'DBS Current', 'Account Number': '0123456789' });
  await button(dialog, 'Create Bank Account').click();
  await expect(rows(page)).toHaveCount(2);

  const bill = await api.send('POST', 'bills', {
    overhead: true,
    category: 'other',
    date: '2026-03-10',
    amount: 80,
  });
  await api.send('POST', 'payments', { bill_id: bill.id, date: '2026-03-10', amount: 80 });

  await tab(page, 'Reconciliation Statement').click();
  await page.getByLabel('Month', { exact: true }).selectOption('2026-03');
  await button(page, 'Import Statement').click();
  await input(dialog, 'File').setInputFiles(MARCH);
  await expect(fact(dialog, 'Closing Balance')).toHaveText('$4,991.10');
  await button(dialog, 'Import 2 Lines').click();
  await button(dialog, 'Done').click();
  await expect(status).toContainText('$5,000.00 is unexplained');
  await expectAccessible(page, 'Balance in the books');

  await button(page, 'Set Opening Balance').click();
  await expect(dialog).toContainText('The account starts 02 Mar 2026 with $5,000.00');
  await button(dialog, 'Post Opening Balance').click();
  await expect(status).toContainText('some lines are not matched');

  await button(page, 'Change Account: PAY-000001').click();
  await choose(dialog, 'Account', 'Cash');
  await button(dialog, 'Change Account').click();
  await expect(statement).not.toContainText('PAY-000001');

  for (const { id, amount } of await api.list('bank-lines')) {
    const account = amount > 0 ? 'interest_income' : 'bank_charges';
    await api.send('POST', `bank-lines/${id}/categorise`, { account });
  }
  await expect(status).toHaveText('It agrees up to 27 Mar 2026, where the statement ends');

  await button(page, 'Enter Closing Balance').click();
  await input(dialog, 'Closing Balance').fill('4991.10');
  await button(dialog, 'Save Balance').click();
  await expect(status).toHaveText('The books agree with the bank');

  await tab(page, 'Bank Accounts').click();
  await expect(rows(page).locator('td:last-child')).toHaveText(['$4,991.10', '-$80.00']);
});
