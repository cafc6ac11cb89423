import type { Page } from '@playwright/test';
import { aPng } from '../backend/test/sample-files.js';
import { addAccount, signedInPage } from './support/colleague.js';
import { expect, test } from './support/fixtures.js';
import { button, expectToast, fact, fill, signIn } from './support/steps.js';
import { DESKTOP, expectAccessible, displaysFor } from './support/accessibility.js';

async function openFromUserMenu(page: Page, name: string) {
  await page.getByRole('button', { name: /^User menu/ }).click();
  await page.getByRole('menuitem', { name, exact: true }).click();
  await expect(page.locator('h1')).toHaveText(name);
}

for (const { colorScheme, width } of displaysFor(DESKTOP)) {
  test.describe(`${colorScheme} at ${width} px`, () => {
    test.beforeEach(async ({ page }) => {
      await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
      await page.setViewportSize({ width, height: 900 });
    });

    test("an administrator enters the operator's details, and a viewer sees them", async ({
      page,
      browser,
      api,
    }) => {
      await api.send('PUT', 'settings', { operator_name: null, operator_uen: null, logo: null });
      const viewer = await signedInPage(browser, await addAccount(api, 'Hui Min', 'viewer'));
      await signIn(page);
      await openFromUserMenu(page, 'Settings');
      await button(page, 'Edit Settings').click();
      const dialog = page.getByRole('dialog');
      const chooseLogo = (buffer: Buffer) =>
        dialog
          .locator('[type=file]')
          .setInputFiles({ name: 'a.png', mimeType: 'image/png', buffer });

      await fill(dialog, {
        'Operator Name': 'Example Co-Living',
        UEN: '202699999A',
        Address: '1 Example Road, Singapore 238858',
        'PayNow Proxy': '9123 4567',
      });
      await chooseLogo(Buffer.from('not a picture'));
      await button(dialog, 'Save Changes').click();
      await expect(dialog.getByRole('alert')).toHaveText('Logo must be a PNG or JPG image');
      await chooseLogo(aPng());
      await expectAccessible(page, 'Replace Logo');
      await button(dialog, 'Save Changes').click();
      await expectToast(page, '202699999A is not a valid UEN');
      await expectAccessible(page, '+6591234567');

      await expect(viewer.getByRole('banner')).toContainText('Example Co-Living');
      await openFromUserMenu(viewer, 'Settings');
      await expect(fact(viewer, 'UEN')).toHaveText('202699999A');
      await expect(viewer.getByRole('img', { name: 'Logo' })).toHaveJSProperty('naturalWidth', 320);
      await expect(button(viewer, 'Edit Settings')).toBeHidden();
      await viewer.context().close();
    });

    test('a viewer changes their name and password, which signs out their other browser', async ({
      page,
      browser,
      api,
    }) => {
      const account = await addAccount(api, 'Hui Min', 'viewer');
      const elsewhere = await signedInPage(browser, account);
      await signIn(page, account);
      await openFromUserMenu(page, 'User Settings');
      await expectAccessible(page, 'Profile');
      const dialog = page.getByRole('dialog');

      await button(page, 'Edit Name').click();
      await fill(dialog, { Name: '陈慧敏' });
      await button(dialog, 'Save Changes').click();
      await expect(button(page, 'User menu: 陈慧敏')).toBeVisible();

      await button(page, 'Change Password').click();
      await fill(dialog, { 'Current Password': 'a guess', 'New Password': 'a new password' });
      await button(dialog, 'Change Password').click();
      await expect(dialog).toContainText('The two passwords are not the same');
      await fill(dialog, { 'Repeat New Password': 'a new password' });
      await button(dialog, 'Change Password').click();
      await expectAccessible(page, 'Current password is not correct');
      await fill(dialog, { 'Current Password': account.password });
      await button(dialog, 'Change Password').click();
      await expectToast(page, 'Password changed successfully!');

      await expect(elsewhere).toHaveURL('/login');
      await page.goto('/aliens/properties');
      await expect(page.getByText('No properties found.')).toBeVisible();
      await elsewhere.context().close();
    });
  });
}
