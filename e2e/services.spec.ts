import { expectAccessible } from './support/accessibility.js';
import { formatDay, inDays } from './support/days.js';
import { expect, test } from './support/fixtures.js';
import { button, card, expectToast, fill, rows, startSession } from './support/steps.js';

test('a service is set up for every property, and its visits are moved, skipped and paused', async ({
  page,
  api,
}) => {
  const lease = { start_date: inDays(-100), end_date: inDays(400), monthly_rent: 4000 };
  await api.createProperty({ lease });
  await api.createProperty({ lease, property_code: 'MC1', property_name: 'Marina Court' });
  await startSession(page);
  await page.goto('/aliens/services');
  const dialog = page.getByRole('dialog');

  await button(page, 'New Service').click();
  await fill(dialog, { Title: 'Cleaning', 'First Date': inDays(3), Checklist: 'Kitchen\nHall' });
  await expect(dialog.getByRole('status', { name: 'Next dates' })).toContainText(
    formatDay(inDays(10)),
  );
  await expect(dialog.getByText('Marina Court')).toBeVisible();
  await button(dialog, 'Select All').click();
  await expectAccessible(page, '2 selected');
  await button(dialog, 'Create Service').click();
  await expectToast(page, '2 services created');

  await rows(page).filter({ hasText: 'Marina Court' }).getByRole('link').click();
  const visits = rows(card(page, 'Upcoming Visits'));
  await visits.nth(0).getByRole('button', { name: /^Move/ }).click();
  await fill(dialog, { 'New Date': inDays(4) });
  await button(dialog, 'Move Visit').click();
  await expect(visits.nth(0)).toContainText('Moved from');
  await visits.nth(3).getByRole('button', { name: /^Skip/ }).click();
  await button(dialog, 'Skip Visit').click();
  await expect(visits.nth(3)).toContainText('Skipped');
  await expectAccessible(page, 'Skipped');

  await button(page, 'Edit Service').click();
  await fill(dialog, { 'Price per Visit': '95' });
  await expect(dialog).toContainText('2 changed');
  await button(dialog, 'Save Changes').click();
  await expect(dialog).toBeHidden();

  await page.goto('/aliens/services');
  await page.getByRole('checkbox', { name: /^Select all/i }).check();
  await button(page, 'Pause').click();
  await expect(dialog).toContainText('This withdraws 4 upcoming visits');
  await dialog.getByRole('button', { name: /^Pause/ }).click();
  await expect
    .poll(async () => (await api.list('maintenance')).filter(({ withdrawn }) => withdrawn))
    .toHaveLength(4);
});
