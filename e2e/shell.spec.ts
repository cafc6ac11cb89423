import { addAccount } from './support/colleague.js';
import { expect, test } from './support/fixtures.js';
import { button, signIn, startSession } from './support/steps.js';

test('the sidebar widens on hover and marks the open page', async ({ page }) => {
  await signIn(page);
  const sidebar = page.getByRole('navigation', { name: 'Main' });
  await expect(sidebar.locator('..')).toHaveCSS('width', '60px');
  await page.mouse.move(30, 300);
  await expect(sidebar.locator('..')).toHaveCSS('width', '260px');

  await expect(button(sidebar, 'Core Data')).toHaveAttribute('aria-expanded', 'true');
  await expect(button(sidebar, 'Documents')).toHaveAttribute('aria-expanded', 'false');
  await button(sidebar, 'Documents').click();
  const link = sidebar.getByRole('link', { name: 'Templates', exact: true });
  await link.click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Templates');
  await expect(link).toHaveAttribute('aria-current', 'page');

  await page.goto('/aliens/settlements');
  await button(sidebar, 'Financial Ops').click();
  await expect(sidebar.locator('[aria-current=page]')).toHaveText('Invoices');
});

test('the sidebar stays pinned for one user, and the content makes room', async ({ page, api }) => {
  await signIn(page);
  const sidebar = page.getByRole('navigation', { name: 'Main' });
  await button(sidebar, 'Pin Sidebar Open').click();
  await page.mouse.move(900, 300);
  await page.reload();
  await expect(sidebar.locator('..')).toHaveCSS('width', '260px');
  await expect(page.getByRole('main')).toHaveCSS('padding-left', '260px');

  for (const name of ['Arrears', 'Reconciliation']) {
    await sidebar.getByRole('link', { name }).click();
    await expect(page).toHaveTitle(`${name} · Roomledger`);
    await expect(sidebar.locator('[aria-current]')).toHaveText(name);
  }

  await startSession(page, await addAccount(api, 'Devi Nair', 'staff'));
  await page.goto('/aliens/home');
  await expect(page.getByRole('main')).toHaveCSS('padding-left', '60px');
});

test('on a phone the sidebar is an overlay behind the menu button', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await signIn(page);
  await button(page, 'Open menu').click();
  await page.getByRole('link', { name: 'Rooms', exact: true }).click();
  await expect(page.getByText('No rooms found.')).toBeVisible();
  await expect(page.getByRole('navigation', { name: 'Main' })).toBeHidden();
});
