import type { Page } from '@playwright/test';
import { expect, test } from './support/fixtures.js';
import { button, choose, fill, openHistory, rows, startSession } from './support/steps.js';
import { expectAccessible } from './support/accessibility.js';

async function takeSecret(page: Page) {
  await expectAccessible(page, 'It cannot be shown again');
  const secret = await page.getByRole('dialog').locator('code').innerText();
  await button(page, 'Done').click();
  return secret;
}

test('a colleague joins by a link, and their open page follows their account', async ({
  page,
  browser,
}) => {
  const act = async (name: string) => {
    await button(page, 'Actions for Farah').click();
    await page.getByRole('menuitem', { name }).click();
  };
  const dialog = page.getByRole('dialog');
  await startSession(page);
  await page.goto('/aliens/staff');
  await button(page, 'Add Colleague').click();
  await fill(dialog, { Name: 'Farah', Email: 'farah@example.com' });
  await button(dialog, 'Create Link').click();
  const link = await takeSecret(page);

  const farah = await (await browser.newContext()).newPage();
  await farah.goto(link);
  await fill(farah, { 'New Password': 'chosen by Farah', 'Repeat New Password': 'a slip' });
  await button(farah, 'Save and Sign In').click();
  await expectAccessible(farah, 'The two passwords are not the same');
  await fill(farah, { 'Repeat New Password': 'chosen by Farah' });
  await button(farah, 'Save and Sign In').click();
  await expect(button(farah, 'User menu: Farah')).toBeVisible();
  await farah.goto('/aliens/properties');
  await expect(button(farah, 'New Property')).toBeVisible();
  await expect(rows(page).filter({ hasText: 'Farah' })).toContainText('Active');

  await act('Edit');
  await choose(dialog, 'Role', 'Viewer');
  await button(dialog, 'Save Changes').click();
  await expect(button(farah, 'New Property')).toBeHidden();
  await expect(farah.getByText('No properties found.')).toBeVisible();

  await act('History');
  const demotion = page.getByRole('listitem').filter({ hasText: 'Staff role changed' });
  await button(demotion, 'Revert').click();
  await button(page.getByRole('alertdialog'), 'Revert').click();
  await expect(button(farah, 'New Property')).toBeVisible();

  await act('Deactivate');
  await button(page.getByRole('alertdialog'), 'Deactivate').click();
  await expect(farah).toHaveURL('/login');
  await farah.goto(link);
  await expect(farah.getByText('This link does not work')).toBeVisible();
  await farah.context().close();
});

test('an API key reads until it is revoked', async ({ page, request }) => {
  await startSession(page);
  await page.goto('/aliens/api-keys');
  await button(page, 'New API Key').click();
  await fill(page.getByRole('dialog'), { Name: 'Monthly report' });
  await button(page, 'Create Key').click();
  const headers = { Authorization: `Bearer ${await takeSecret(page)}` };
  expect((await request.get('/api/properties', { headers })).status()).toBe(200);

  await button(page, 'Revoke Monthly report').click();
  await button(page.getByRole('alertdialog'), 'Revoke').click();

  await expect(rows(page)).toContainText('Revoked');
  expect((await request.get('/api/properties', { headers })).status()).toBe(401);

  await page.getByRole('link', { name: 'Monthly report' }).click();
  await expect(await openHistory(page)).toContainText('Active → Revoked');
});
