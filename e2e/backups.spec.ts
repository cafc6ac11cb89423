import { mkdir, readdir } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { expectAccessible } from './support/accessibility.js';
import { expect, testWithOwnProduct } from './support/fixtures.js';
import { button, card, expectToast, fact, signIn } from './support/steps.js';

const test = testWithOwnProduct();

test('an administrator is warned of no backup and of a failed one, and makes one', async ({
  page,
  api,
  product,
}) => {
  const backups = card(page, 'Backups');
  const bell = page.getByRole('button', { name: /^Notifications/ });
  await api.createProperty();
  await signIn(page);

  await bell.click();
  await page.getByRole('link', { name: /Your data has no backup/ }).click();
  await expect(backups.getByRole('alert')).toContainText('Set BACKUP_DIR');
  await expect(button(backups, 'Back Up Now')).toBeHidden();

  const folder = join(product.dataDir, 'disk', 'backups');
  await product.restart({ BACKUP_DIR: folder, BACKUP_KEEP: '3' });
  await expect
    .poll(async () => (await api.send('GET', 'system/backups')).problem.kind)
    .toBe('backup_failed');
  await page.reload();
  await expectAccessible(page, `The folder ${folder} does not exist`);
  await expect(page.getByText('Needs attention')).toBeVisible();
  await expect(bell).toHaveAccessibleName('Notifications: 1');

  await mkdir(dirname(folder));
  await button(backups, 'Back Up Now').click();
  await expectToast(page, 'A backup has been requested');
  await expect(page.getByText('Healthy')).toBeVisible();
  await expect(fact(backups, 'File')).toHaveText(join(folder, ...(await readdir(folder))));
  await expect(bell).toHaveAccessibleName('Notifications');
  await expectAccessible(page, 'the newest 3 are kept');
});
