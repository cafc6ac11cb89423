import { expect, test } from './support/fixtures.js';
import { button, expectToast, fact, openHistory, rows, signIn } from './support/steps.js';
import { expectAccessible } from './support/accessibility.js';

test('an administrator traces a mistake, reverts it, and previews a restore', async ({
  page,
  api,
}) => {
  const property = await api.createProperty({ property_name: 'Amber Lodge' });
  const path = `properties/${property.id}`;
  await api.createRooms(property);
  await api.send('PUT', path, { property_name: 'Ambr Lodge' });
  const confirmation = page.getByRole('alertdialog');
  await signIn(page);

  await test.step('see it as it was, and revert', async () => {
    await page.goto(`/aliens/${path}`);
    const history = await openHistory(page);
    const created = history.getByRole('listitem').filter({ hasText: 'Property created' });
    await button(created, 'View as It Was').click();
    await expect(fact(page, 'Property name')).toHaveText('Amber LodgeNow: Ambr Lodge');
    await expect(fact(page, 'Status')).toHaveText('Active');
    await expectAccessible(page, 'A past version, read only.');
    await button(page, 'Close').click();

    await button(history, 'Revert').click();
    await expect(confirmation).toContainText('Ambr Lodge → Amber Lodge');
    await button(confirmation, 'Revert').click();
    await expectToast(page, 'Edit reverted successfully');
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Amber Lodge');
  });

  await test.step('find both edits in the log', async () => {
    await page.getByRole('link', { name: 'Open in Audit Log' }).click();
    await expect(page.getByText('Showing 1-3 of 3 entries')).toBeVisible();
    await page.getByLabel('Event', { exact: true }).selectOption('Property corrected');
    await expect(page.getByText('Showing 1-2 of 2 entries')).toBeVisible();

    await button(page, 'Changes: Administrator updated property Amber Lodge').last().click();
    await expectAccessible(page, 'Amber Lodge → Ambr Lodge');
    await button(page, 'Revert').click();
    await button(confirmation, 'Revert').click();
    await expect(confirmation).toContainText('the earlier values are already back');
    await button(confirmation, 'Cancel').click();

    await page.getByLabel('To', { exact: true }).fill('2020-01-01');
    await expect(page.getByText('No entries match your filters.')).toBeVisible();
  });

  await test.step('learn what is in the way of a restore, and what it brings back', async () => {
    await api.send('DELETE', path);
    const conflictingRoom = await api.createProperty();
    await page.goto('/aliens/deleted');
    await rows(page).filter({ hasText: property.property_id }).getByRole('button').click();
    await expect(confirmation).toContainText('already has the code JC2');
    await expect(button(confirmation, 'Restore')).toBeDisabled();

    await api.send('DELETE', `properties/${conflictingRoom.id}`);
    await expect(confirmation.getByRole('listitem')).toContainText([/^L-/, /CMR01/, /STU01/]);
    await expect(button(confirmation, 'Restore')).toBeEnabled();
  });
});
