import { expect, test } from './support/fixtures.js';
import { button, expectToast, group, rows, startSession } from './support/steps.js';
import { expectAccessible } from './support/accessibility.js';

test('a contact is erased once their lease is over, or from Deleted Records', async ({
  page,
  api,
}) => {
  const lease = { start_date: '2020-01-01', end_date: '2099-12-31', monthly_rent: 4000 };
  const property = await api.createProperty({ lease });
  const vendor = await api.send('POST', 'vendors', { contact_first_name: 'Farid' });
  await api.send('DELETE', `vendors/${vendor.id}`);
  const dialog = page.getByRole('alertdialog');

  await startSession(page);
  await page.goto(`/aliens/landlords/${property.landlords[0].id}`);
  await button(page, 'Erase').click();
  await expect(group(dialog, 'They cannot be erased yet')).toContainText('Joo Chiat House');
  await expect(button(dialog, 'Erase')).toBeDisabled();

  await api.send('PUT', `properties/${property.id}`, { lease: { end_date: '2020-12-31' } });
  await expectAccessible(page, 'What stays');
  await expect(button(dialog, 'Erase')).toBeDisabled();
  await dialog.getByRole('checkbox').check();
  await button(dialog, 'Erase').click();
  await expectToast(page, 'Contact erased successfully');
  await expect(page.getByRole('heading', { name: 'Erased contact' })).toBeVisible();
  await expect(page.locator('body')).not.toContainText('Rahmah');
  await expect(page.getByRole('button', { name: /^(Edit|Erase|Mark|Upload)/ })).toHaveCount(0);

  await page.goto('/aliens/deleted');
  await button(page, 'Erase Farid').click();
  await dialog.getByRole('checkbox').check();
  await button(dialog, 'Erase').click();
  await expect(rows(page).filter({ hasText: vendor.contact_id })).toContainText('Erased contact');
});
