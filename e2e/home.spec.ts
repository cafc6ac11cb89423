import { addDays, dayInSingapore, formatDay } from '../common/calendar.js';
import { expect, test } from './support/fixtures.js';
import { button, card, fill, group, signIn, startProperty, startSession } from './support/steps.js';
import { expectAccessible, DISPLAYS } from './support/accessibility.js';

const ending = addDays(dayInSingapore(), 20);
const lease = { start_date: '2025-01-01', end_date: ending, monthly_rent: 900 };

for (const { colorScheme, width } of DISPLAYS) {
  test(`activities, notifications and search lead to records, ${colorScheme}`, async ({
    page,
    api,
  }) => {
    const property = await api.createProperty({ property_name: 'Marina Court', lease });
    const [room] = await api.createRooms(property);
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    await page.setViewportSize({ width, height: 900 });
    await signIn(page);

    const latest = card(page, 'Recent Activities').getByRole('listitem').first();
    await expect(latest).toContainText('Administrator created 2 rooms in Marina Court');
    await expectAccessible(page, 'Media Files');
    await latest.getByRole('link', { name: 'Marina Court' }).click();
    await expect(page).toHaveURL(`/aliens/properties/${property.id}`);

    await button(page, 'Search everything').click();
    const search = page.getByRole('dialog', { name: 'Search' });
    await page.keyboard.type('marina 01');
    await expect(group(search, 'Rooms').getByRole('option')).toHaveCount(2);
    await expectAccessible(page, 'Enter to open');
    await search.getByRole('option', { name: 'CMR01 · Marina Court' }).click();
    await expect(page).toHaveURL(`/aliens/rooms/${room.id}`);

    await page.getByRole('button', { name: /^Notifications: / }).click();
    const message = `Property lease expires on ${formatDay(ending)}`;
    await expectAccessible(page, message);
    await page.getByRole('link', { name: message }).click();
    await expect(page).toHaveURL(`/aliens/properties/${property.id}`);
  });
}

test('search works by keyboard alone', async ({ page, api }) => {
  const first = await api.createProperty({ property_name: "O'Brien House" });
  const second = await api.createProperty({ property_code: 'OB', property_name: "O'Brien Lodge" });
  await signIn(page);

  await page.keyboard.press('Control+k');
  await page.keyboard.type("o'brien");
  await expect(page.getByRole('option', { selected: true })).toContainText("O'Brien House");
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(`/aliens/properties/${second.id}`);
  await expect(page.getByRole('dialog')).toBeHidden();

  // Enter does not have to wait for the results.
  await page.keyboard.press('Control+k');
  await page.keyboard.type(`${first.property_id}\n`);
  await expect(page).toHaveURL(`/aliens/properties/${first.id}`);
  await expect(page.getByRole('dialog')).toBeHidden();

  await page.keyboard.press('Control+k');
  await page.keyboard.type('50% nothing');
  await expect(page.getByText('Nothing matches “50% nothing”.')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toBeHidden();
});

test('a warning links to the record that it names', async ({ page, api }) => {
  const personal_email = 'twice@example.com';
  const first = await api.send('POST', 'landlords', { contact_first_name: 'Wei', personal_email });
  await startSession(page);
  await page.goto('/aliens/properties');
  const dialog = await startProperty(page, 'MC', 'Marina Court');
  await fill(group(dialog, 'Landlord 1'), { Email: personal_email });
  await button(dialog, 'Create Property').click();
  await expect(page.locator('h1')).toHaveText('Marina Court');

  await page.locator('.toasts').getByRole('link', { name: first.contact_id }).click();
  await expect(page).toHaveURL(`/aliens/landlords/${first.id}`);
});
