import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { codeFor } from '../backend/test/two-factor.js';
import { expectAccessible } from './support/accessibility.js';
import { addAccount } from './support/colleague.js';
import { expect, testWithOwnProduct } from './support/fixtures.js';
import { ADMIN } from './support/product.js';
import { button, card, fact, fill, input, rows, startSession } from './support/steps.js';

// Requiring two-factor sign-in would shut out the tests that share a product.
const test = testWithOwnProduct();

async function setUp(page: Page, password: string) {
  await button(page, 'Set Up').click();
  await fill(page, { 'Current Password': password });
  await button(page, 'Continue').click();
  await expectAccessible(page, 'Scan this');

  const key = (await page.locator('code').innerText()).replaceAll(' ', '');
  await fill(page, { Code: codeFor(key) });
  await button(page, 'Turn On').click();
  await expectAccessible(page, 'Your Recovery Codes');

  const download = page.waitForEvent('download');
  await page.getByRole('link', { name: 'Download' }).click();
  const saved = await readFile(await (await download).path(), 'utf8');
  await button(page, 'Done').click();
  return saved.trim().split('\n');
}

test('an administrator sets it up and requires it, and a colleague is led to it', async ({
  page,
  browser,
  api,
}) => {
  const account = await addAccount(api, 'Farah', 'field');
  const phone = { viewport: { width: 390, height: 844 }, colorScheme: 'dark' } as const;
  const farah = await (await browser.newContext(phone)).newPage();
  await startSession(farah, account);
  await farah.goto('/aliens/user-settings');
  await button(farah, 'Edit Name').click();
  await fill(farah, { Name: 'Farah Aziz' });

  await startSession(page);
  await page.goto('/aliens/user-settings');
  await setUp(page, ADMIN.password);
  await expect(fact(card(page, 'Two-Factor Sign-In'), 'Recovery Codes Left')).toHaveText('10');
  await page.goto('/aliens/settings');
  await button(page, 'Edit Settings').click();
  await input(page, 'Require Two-Factor Sign-In').check();
  await button(page, 'Save Changes').click();

  await expectAccessible(farah, 'Two-factor sign-in is required here');
  const [recoveryCode = ''] = await setUp(farah, account.password);
  await button(farah, 'Continue').click();
  await button(farah, 'Edit Name').click();
  await button(farah, 'Restore').click();
  await expect(input(farah, 'Name')).toHaveValue('Farah Aziz');
  await button(farah, 'Save Changes').click();
  await expect(farah.getByRole('dialog')).toBeHidden();

  await farah.evaluate(() => localStorage.clear());
  await farah.goto('/login');
  await fill(farah, { Email: account.email, Password: account.password });
  await button(farah, 'Sign In').click();
  await fill(farah, { Code: '12345' });
  await button(farah, 'Sign In').click();
  await expectAccessible(farah, 'That code is not correct');
  await button(farah, 'Use a Recovery Code').click();
  await fill(farah, { 'Recovery Code': recoveryCode });
  await button(farah, 'Sign In').click();
  await expect(button(farah, 'User menu: Farah Aziz')).toBeVisible();

  await page.goto('/aliens/staff');
  await button(page, 'Actions for Farah Aziz').click();
  await page.getByRole('menuitem', { name: 'Reset Two-Factor' }).click();
  await button(page, 'Reset Two-Factor').click();
  await expect(rows(page).filter({ hasText: 'Farah' })).toContainText('Off');
  await expect(button(farah, 'Sign In')).toBeVisible();
});
