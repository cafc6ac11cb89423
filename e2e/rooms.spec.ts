import { expect, test } from './support/fixtures.js';
import {
  button,
  card,
  choose,
  expectToast,
  fact,
  fill,
  input,
  rows,
  startSession,
} from './support/steps.js';

test.beforeEach(({ page }) => startSession(page));

test('a vacant room is created, edited and deleted', async ({ page, api }) => {
  await api.createProperty();
  await page.goto('/aliens/rooms');
  await button(page, 'New Room').click();
  const dialog = page.getByRole('dialog');
  await button(dialog, 'Create Room').click();
  await expect(input(dialog, 'Property')).toHaveAccessibleDescription('Must select a property');
  await expect(input(dialog, 'Room Number')).toHaveAccessibleDescription('Room number is required');

  await choose(dialog, 'Property', 'Joo Chiat House (JC2)');
  await choose(dialog, 'Room Type', 'STU (Studio)');
  await choose(dialog, 'Room Condition', 'Fair');
  await fill(dialog, { 'Room Number': 'Attic', 'Square Feet': '180' });
  await dialog.getByLabel('Digital Lock').check();
  await fill(dialog, { 'Monthly Rent': '900' });
  await dialog.getByLabel('Room is vacant').check();
  await button(dialog, 'Create Room').click();
  await expectToast(page, 'Room created successfully!');

  await expect(page.locator('h1')).toHaveText('Joo Chiat House · Attic');
  await expect(page).toHaveTitle('Joo Chiat House · Attic · Roomledger');

  const information = card(page, 'Room Information');
  await expect(fact(information, 'Square Feet')).toHaveText('180');
  await expect(fact(information, 'Digital Lock')).toHaveText('Yes');
  await expect(card(page, 'Parent Property')).toContainText('Joo Chiat House');
  await expect(card(page, 'Lease Information')).toContainText('No lease information available.');
  await expect(card(page, 'Documents')).toContainText('No documents uploaded for this room.');

  await button(page, 'Edit Room').click();
  await fill(dialog, { 'Last Cleaning Date': '2026-02-01' });
  await button(dialog, 'Save Changes').click();
  await expect(fact(information, 'Last Cleaning Date')).toHaveText('01 Feb 2026');

  await button(page, 'Delete').click();
  await button(page.getByRole('alertdialog', { name: 'Delete Room?' }), 'Delete').click();
  await expectToast(page, 'Room deleted successfully');
  await expect(page.getByText('No rooms found.')).toBeVisible();
});

test('Bulk Create needs room counts, and adds only what is missing', async ({ page, api }) => {
  const noRooms = { specs_total_cmr: 0, specs_total_stu: 0 };
  await api.createProperty({ property_code: 'NIL', property_name: 'Bare', ...noRooms });
  const property = await api.createProperty();
  await api.createRooms(property);
  await api.send('PUT', `properties/${property.id}`, { specs_total_cmr: 3 });

  await page.goto('/aliens/rooms');
  await button(page, 'New Room').click();
  const dialog = page.getByRole('dialog');
  await dialog.getByRole('tab', { name: 'Bulk Create' }).click();
  await choose(dialog, 'Room Condition', 'Excellent');
  await choose(dialog, 'Property', 'Bare (NIL)');
  await expect(dialog).toContainText('Selected property has no room specifications.');
  await button(dialog, 'Create Rooms').click();
  await expect(dialog).toContainText('Property has no room specifications');

  await choose(dialog, 'Property', 'Joo Chiat House (JC2)');
  await expect(dialog).toContainText('This will create 2 rooms:');
  await expect(dialog.getByRole('listitem')).toHaveText(['2 Common Room(s) (CMR)']);
  await expect(dialog).toContainText('The property already has CMR01, STU01.');
  await button(dialog, 'Create Rooms').click();
  await expectToast(page, '2 rooms created successfully!');
  await page.getByRole('combobox', { name: 'Status' }).selectOption('Excellent');
  await expect(rows(page)).toHaveText([/CMR02/, /CMR03/]);

  await button(page, 'New Room').click();
  await dialog.getByRole('tab', { name: 'Bulk Create' }).click();
  await choose(dialog, 'Property', 'Joo Chiat House (JC2)');
  await choose(dialog, 'Room Condition', 'Good');
  await expect(dialog).toContainText('Nothing is missing');
  await button(dialog, 'Create Rooms').click();
  await expect(dialog).toContainText('The property already has all these rooms.');
});

test('a restore that would break a rule names the conflicting record', async ({ page, api }) => {
  const { id } = await api.createProperty({ property_name: 'Old Wing' });
  await api.send('DELETE', `properties/${id}`);
  const blocker = await api.createProperty();

  await page.goto('/aliens/deleted');
  await page.getByRole('button', { name: /^Restore Old Wing/ }).click();
  const dialog = page.getByRole('alertdialog');
  await expect(dialog.getByRole('alert')).toContainText(blocker.property_name);
  await expect(button(dialog, 'Restore')).toBeDisabled();
});
