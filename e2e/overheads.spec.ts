import { aPdf } from '../backend/test/sample-files.js';
import { expectAccessible } from './support/accessibility.js';
import { submit } from './support/books.js';
import { expect, testWithOwnProduct } from './support/fixtures.js';
import { button, card, choose, fact, fill, input, rows, startSession } from './support/steps.js';

const test = testWithOwnProduct();

test('an account is added, and an overhead is entered with its invoice', async ({ page, api }) => {
  const dialog = page.getByRole('dialog');
  await startSession(page);

  await test.step('the chart is extended', async () => {
    await page.goto('/aliens/accounts');
    await button(page, 'Add Account').click();
    await fill(dialog, { Name: 'Legal & Audit' });
    await expect(input(dialog, 'Code')).toHaveValue('legal_audit');
    await submit(page, 'Create Account');

    await button(page, 'Set Xero Code of Office').click();
    await fill(dialog, { 'Xero Code': '469' });
    await submit(page, 'Save Changes');
    await expect(rows(page).filter({ hasText: 'Office' })).toContainText('469');
    await expectAccessible(page, 'Legal & Audit');
  });

  await test.step('a duplicate is pointed out before it is saved', async () => {
    const earlier = { overhead: true, account: 'office', date: '2026-03-02', amount: 900 };
    await api.send('POST', 'bills', { ...earlier, reference: 'A-1' });

    await page.goto('/aliens/bills');
    await button(page, 'Enter Bill').click();
    await button(dialog, 'The Company').click();
    await choose(dialog, 'Account', 'Legal & Audit');
    await fill(dialog, { Amount: '900', Reference: 'A-1' });
    await expectAccessible(page, 'This may be a duplicate of BILL-000001');
    await fill(dialog, { Reference: 'A-2' });
    await expect(dialog).not.toContainText('duplicate');
  });

  await test.step('a failed upload keeps the bill and the file', async () => {
    const invoice = { name: 'audit.pdf', mimeType: 'application/pdf', buffer: await aPdf() };
    await input(dialog, 'Files').setInputFiles(invoice);
    await page.route('**/api/documents?*', (route) => route.abort(), { times: 1 });
    await button(dialog, 'Enter Bill').click();

    await expect(dialog).toContainText('BILL-000002 is entered');
    await submit(page, 'Upload');
    await expect(rows(page)).toHaveCount(2);
    await page.getByRole('link', { name: 'BILL-000002' }).click();
    await expect(fact(page, 'Account')).toHaveText('Legal & Audit');
    await expect(card(page, 'Documents')).toContainText('audit.pdf');
  });

  await test.step('the company leads to its overheads', async () => {
    await page.getByRole('link', { name: 'Company', exact: true }).click();
    await expect(page.getByLabel('Belongs To')).toHaveValue('true');
  });
});
