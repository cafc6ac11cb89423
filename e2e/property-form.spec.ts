import { expect, test } from './support/fixtures.js';
import {
  button,
  card,
  choose,
  expectToast,
  fact,
  fill,
  group,
  input,
  openHistory,
  signIn,
  startProperty,
} from './support/steps.js';

test.beforeEach(async ({ page }) => {
  await signIn(page);
  await page.getByRole('link', { name: 'Add Property' }).click();
});

test('every error shows on its input at once, and the first has the focus', async ({ page }) => {
  await button(page, 'New Property').click();
  const dialog = page.getByRole('dialog');
  await fill(dialog, { 'Property Name': 'Half done', Floor: '8' });
  await button(group(dialog, 'Agent'), 'New').click();
  await button(dialog, 'Create Property').click();

  await expectToast(page, 'Failed to create property. Please try again.');
  for (const [label, message] of Object.entries({
    'Property Code': 'Property code is required',
    'Property Type': 'Property type is required',
    Floor: 'Floor must be exactly 2 digits',
    'First Name': 'Agent first name required',
    'Start Date': 'Start date is required',
    'End Date': 'End date is required',
    'Monthly Rent': 'Monthly rent is required',
  })) {
    await expect(input(dialog, label)).toHaveAccessibleDescription(message);
  }
  await expect(dialog.getByRole('alert')).toContainText('At least one landlord is required');
  await expect(input(dialog, 'Property Code')).toBeFocused();
  await expect(input(dialog, 'Property Name')).toHaveValue('Half done');

  await button(group(dialog, 'Landlord 1'), 'New').click();
  await fill(group(dialog, 'Landlord 1'), { 'First Name': 'Mei Ling' });
  await expect(dialog.getByRole('alert')).toBeHidden();
});

test('scrolling over an amount moves the form and leaves the amount alone', async ({ page }) => {
  const dialog = await startProperty(page, 'WHL', 'Wheel House');
  const rent = input(dialog, 'Monthly Rent');
  const rentPosition = async () => (await rent.boundingBox())?.y;
  await rent.click();
  const before = await rentPosition();

  await page.mouse.wheel(0, -120);
  await expect.poll(rentPosition).not.toBe(before);
  await expect(rent).toHaveValue('6200');
});

test('a refused form can be corrected and sent again', async ({ page, api }) => {
  await api.createProperty({ property_code: 'DUP' });
  const dialog = await startProperty(page, 'dup', 'Second Try');

  await input(dialog, 'Viewing Date').pressSequentially('12');
  await button(dialog, 'Create Property').click();
  await expect(input(dialog, 'Viewing Date')).toHaveAccessibleDescription('Enter a whole date');

  await fill(dialog, { 'Viewing Date': '2025-06-01' });
  await button(dialog, 'Create Property').click();
  await expect(input(dialog, 'Property Code')).toHaveAttribute('aria-invalid', 'true');

  await fill(dialog, { 'Property Code': 'ST' });
  await page.keyboard.press('Enter');
  await expect(fact(card(page, 'Property Acquisition'), 'Viewing Date')).toHaveText('01 Jun 2025');
});

test('sending again after a lost answer creates one property', async ({ page, api }) => {
  const dialog = await startProperty(page, 'ONE', 'Only Once');
  await page.route('**/api/properties', (route) => route.fetch().then(() => route.abort()), {
    times: 1,
  });

  await button(dialog, 'Create Property').click();
  await expect(dialog.getByRole('alert')).toContainText('The server could not be reached.');
  await button(dialog, 'Create Property').click();
  await expectToast(page, 'Property created successfully!');
  expect(await api.list('properties')).toHaveLength(1);
});

test('closing or leaving asks first, but only if something was typed', async ({ page }) => {
  const dialog = page.getByRole('dialog');
  await button(page, 'New Property').click();
  await button(dialog, 'Cancel').click();
  await expect(dialog).toBeHidden();

  await button(page, 'New Property').click();
  await fill(dialog, { 'Property Name': 'Precious' });
  await page.keyboard.press('Escape');
  await button(page, 'Keep Editing').click();
  await expect(input(dialog, 'Property Name')).toHaveValue('Precious');

  await page.evaluate(() => history.back());
  await button(page, 'Discard').click();
  await expect(page).toHaveURL('/aliens/home');
});

test('an edit corrects the property, its lease, agent and landlords', async ({ page, api }) => {
  const owner = { contact_first_name: 'Wei Jie', personal_email: 'weijie@example.com' };
  await api.createProperty({ property_code: 'WJ', landlords: [owner] });
  const property = await api.createProperty({ property_district: 'D15' });
  await page.goto(`/aliens/properties/${property.property_id}`);

  await button(page, 'Edit Property').click();
  const dialog = page.getByRole('dialog', { name: 'Edit Property' });
  await fill(dialog, { 'Property Name': 'Katong House', District: '', 'Monthly Rent': '4400.25' });
  await choose(dialog, 'Status', 'Renovation');
  await button(group(dialog, 'Agent'), 'New').click();
  await fill(dialog, { 'First Name': 'Farah', 'Agency Name': 'Example Realty' });
  await button(dialog, 'Add Landlord').click();
  const picker = input(group(dialog, 'Landlord 2'), 'Landlord');
  await button(dialog, 'Save Changes').click();
  await expect(picker).toHaveAccessibleDescription('Choose someone, or select New');
  await picker.fill('weijie');
  await page.getByRole('option', { name: /Wei Jie/ }).click();
  await group(dialog, 'Landlord 2').getByRole('radio').check();
  await expect(group(dialog, 'Landlord 1').getByRole('radio')).not.toBeChecked();
  await button(dialog, 'Save Changes').click();

  await expectToast(page, 'Property updated successfully!');
  await expect(page.getByText('Please check')).toBeHidden();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Katong House');
  await expect(fact(card(page, 'Property Information'), 'District')).toHaveText('-');
  await expect(fact(card(page, 'Lease Information'), 'Monthly Rent')).toHaveText('$4,400.25');
  await expect(fact(card(page, 'Property Acquisition'), 'Agent')).toHaveText('Farah');
  await expect(group(page, 'Wei Jie')).toContainText('Main');
  await expect(group(page, 'Siti Rahmah')).not.toContainText('Main');
  await expect(await openHistory(page)).toContainText('$4,350.50 → $4,400.25');
});
