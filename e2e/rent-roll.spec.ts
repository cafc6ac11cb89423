import { expectAccessible } from './support/accessibility.js';
import { issueRun, submit } from './support/books.js';
import { expect, testWithOwnProduct } from './support/fixtures.js';
import { testFile } from './support/portfolio.js';
import { button, card, fact, fill, input, rows, signIn } from './support/steps.js';

const test = testWithOwnProduct();

test('a newcomer goes from an empty installation and their own sheet to the first invoices', async ({
  page,
}) => {
  const steps = card(page, 'First Steps');
  const goHome = () => page.getByRole('link', { name: 'Home', exact: true }).click();
  await signIn(page);
  await expectAccessible(page, 'Bring in your rent roll');

  await test.step('says who they are', async () => {
    await steps.getByRole('link', { name: 'Open Settings' }).click();
    await button(page, 'Edit Settings').click();
    await fill(page.getByRole('dialog'), { 'Operator Name': 'Sunrise Living' });
    await submit(page, 'Save Changes');
    await goHome();
    await expect(steps.getByRole('img', { name: 'Done' })).toHaveCount(1);
  });

  await test.step('imports the sheet as it is', async () => {
    await steps.getByRole('link', { name: 'Import Rent Roll' }).click();
    await input(page, 'File').setInputFiles(testFile('samples/rent-roll/master.csv'));
    await expect(page.getByText('18 of 18 matched')).toBeVisible();
    await page.getByLabel('First month to bill').selectOption('2026-10');

    await expect(fact(page, 'Total rent')).toHaveText('$7,900.00');
    await expect(fact(page, 'Total deposits')).toHaveText('$7,900.00');
    await expectAccessible(page, '1 vacant, asking $1,150.00');
    await button(page, 'Import 6 rows').click();
    await expectAccessible(page, 'Billing starts with October 2026');
  });

  await test.step('issues the first month, and nothing before it', async () => {
    await button(page, 'Run Rent').click();
    await issueRun(page.getByRole('dialog'));
    await button(page.getByRole('dialog'), 'Done').click();

    await button(page, 'Undo Import').click();
    await expect(page.getByRole('alertdialog')).toContainText(/no longer be undone.*5 invoices/);
    await button(page, 'Cancel').click();

    await page.goto('/aliens/invoices');
    await expect(rows(page)).toHaveCount(5);
    for (const [tenant, rent] of [
      ['Priya Nair', '$1,800.00'],
      ['Jason Lim', '$1,250.00'],
      ['Nguyen Van An', '$1,050.00'],
      ['Tom Becker', '$2,300.00'],
      ['陈美玲', '$1,500.00'],
    ]) {
      await expect(rows(page).filter({ hasText: tenant })).toContainText(rent);
    }
  });

  await goHome();
  await expect(card(page, 'Recent Activities')).toContainText('rent roll');
  await expect(steps).toBeHidden();
});
