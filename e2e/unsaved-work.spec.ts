import type { Page } from '@playwright/test';
import { aPdf } from '../backend/test/sample-files.js';
import { deleteContacts } from './support/contacts.js';
import { expect, test } from './support/fixtures.js';
import { ADMIN } from './support/product.js';
import {
  button,
  choose,
  expectToast,
  fill,
  group,
  input,
  startSession,
  tab,
} from './support/steps.js';

test.beforeEach(async ({ page, api }) => {
  await deleteContacts(api);
  await startSession(page);
});

async function openForm(page: Page, path: string, name: string) {
  await page.goto(`/aliens/${path}`);
  await button(page, name).click();
  return page.getByRole('dialog');
}

/** Lets the server carry out the next write, and drops its response. */
async function saveUnanswered(page: Page, name: string) {
  let isLost = false;
  await page.route('**/api/**', async (route) => {
    if (isLost || route.request().method() === 'GET') return route.fallback();
    isLost = true;
    await route.fetch();
    await route.abort();
  });
  await button(page.getByRole('dialog'), name).click();
  await expect(page.getByRole('dialog')).toContainText('The server could not be reached.');
}

test('an edit keeps the link to a deleted agent, for their restore', async ({ page, api }) => {
  const { id, agent } = await api.createProperty({ agent: { contact_first_name: 'Dawn' } });
  await api.send('DELETE', `agents/${agent.id}`);
  const dialog = await openForm(page, `properties/${id}`, 'Edit Property');
  await expect(dialog).toContainText('The one that was chosen has been deleted.');
  await input(dialog, 'Existing Agent').click();
  await fill(dialog, { 'Property Name': 'Katong House' });
  await button(dialog, 'Save Changes').click();
  await expectToast(page, 'Property updated successfully!');

  await api.send('POST', `agents/${agent.id}/restore`);
  expect((await api.send('GET', `properties/${id}`)).agent).toMatchObject({ id: agent.id });
});

test('two edits of one alternate contact leave one contact', async ({ page, api }) => {
  const wei = { alternate_name: 'Wei', alternate_relationship: 'Brother' };
  const vendor = { contact_first_name: 'Ravi', alternate_contacts: [wei] };
  const path = `vendors/${(await api.send('POST', 'vendors', vendor)).id}`;
  const dialog = await openForm(page, path, 'Edit Vendor');
  await fill(group(dialog, 'Alternate Contact 1'), { Email: 'wei@example.com' });
  await api.send('PUT', path, { alternate_relationship: 'Cousin' });
  await button(dialog, 'Save Changes').click();
  await button(dialog, 'Save My Changes').click();
  await expect(dialog).toBeHidden();

  expect((await api.send('GET', path)).alternate_contacts).toMatchObject([
    { alternate_name: 'Wei', alternate_relationship: 'Cousin', alternate_email: 'wei@example.com' },
  ]);
});

test("a new room's file is kept after switching to Bulk Create", async ({ page, api }) => {
  const { id } = await api.createProperty();
  const dialog = await openForm(page, `properties/${id}`, 'New Room');
  await tab(dialog, 'Single Room').click();
  const lease = { name: 'room lease.pdf', mimeType: 'application/pdf', buffer: await aPdf() };
  await input(dialog, 'Document').setInputFiles(lease);
  await tab(dialog, 'Bulk Create').click();
  await expect(dialog).toContainText('is not saved with these rooms');
  await tab(dialog, 'Single Room').click();
  await expect(group(dialog, lease.name).getByRole('img', { name: 'Uploaded' })).toBeVisible();

  await choose(dialog, 'Room Type', 'STU (Studio)');
  await fill(dialog, { 'Room Number': 'Attic' });
  await choose(dialog, 'Room Condition', 'Good');
  await dialog.getByLabel('Room is vacant').check();
  await button(dialog, 'Create Room').click();
  await expect(page.getByRole('link', { name: lease.name })).toBeVisible();
});

test('a correction after a lost answer goes to the vendor that was made', async ({ page, api }) => {
  const dialog = await openForm(page, 'vendors', 'New Vendor');
  await fill(dialog, { 'First Name': 'Ravi', Phone: '+60 12 345 6789' });
  await saveUnanswered(page, 'Create Vendor');
  await fill(dialog, { Phone: '80000005' });
  await button(dialog, 'Create Vendor').click();
  await expectToast(page, 'Vendor created successfully!');

  expect(await api.list('vendors')).toMatchObject([
    { personal_phone_code: '+65', personal_phone: '80000005' },
  ]);
});

test('a landlord added by an unanswered edit is not added again', async ({ page, api }) => {
  const { id } = await api.createProperty();
  const dialog = await openForm(page, `properties/${id}`, 'Edit Property');
  await button(dialog, 'Add Landlord').click();
  const added = group(dialog, 'Landlord 2');
  await button(added, 'New').click();
  await fill(added, { 'First Name': 'Mei' });
  await saveUnanswered(page, 'Save Changes');

  await fill(added, { 'First Name': 'Mei Ling' });
  await button(dialog, 'Save Changes').click();
  await expect(dialog).toContainText('Your earlier save did go through');

  await fill(added, { 'First Name': 'Mei' });
  await fill(dialog, { 'Property Name': 'Katong House' });
  await button(dialog, 'Save Changes').click();
  await expect(page.locator('h1')).toHaveText('Katong House');
  expect(await api.list('landlords')).toHaveLength(2);
});

test('signing out in another tab clears the toasts, and keeps what was typed', async ({
  page,
  context,
  api,
}) => {
  const { id } = await api.send('POST', 'vendors', { contact_first_name: 'Ravi' });
  const dialog = await openForm(page, `vendors/${id}`, 'Edit Vendor');
  await fill(dialog, { 'Birth Year': '2150' });
  await expect(dialog).toContainText('This is in the future. Check the year.');
  await button(dialog, 'Save Changes').click();
  await expectToast(page, 'Year of birth is in the future');
  await expect(dialog).toBeHidden();
  await page.setViewportSize({ width: 390, height: 844 });
  const [bar, toast] = [page.getByRole('banner'), page.locator('.toast').first()];
  expect((await toast.boundingBox()).y).toBeGreaterThan((await bar.boundingBox()).height);
  await button(page, 'Edit Vendor').click();
  await fill(dialog, { Industry: 'Plumbing' });

  const other = await context.newPage();
  await other.goto('/aliens/vendors');
  await other.getByRole('button', { name: /^User menu/ }).click();
  await other.getByRole('menuitem', { name: 'Log Out' }).click();
  await expect(page).toHaveURL('/login');
  await expect(page.locator('.toasts')).not.toContainText('Year of birth');
  await expectToast(page, 'You were signed out with a form open');

  await api.send('PUT', `vendors/${id}`, { company_position: 'Owner' });
  await fill(page, { Email: ADMIN.email, Password: ADMIN.password });
  await button(page, 'Sign In').click();
  await button(page, 'Edit Vendor').click();
  await button(dialog, 'Restore').click();
  await expect(input(dialog, 'Industry')).toHaveValue('Plumbing');
  await button(dialog, 'Save Changes').click();
  await expect(dialog).toBeHidden();
  expect(await api.list('vendors')).toMatchObject([
    { company_industry: 'Plumbing', company_position: 'Owner' },
  ]);
});

test('an error that the preview already showed is not shown twice', async ({ page, api }) => {
  const { id, lease } = await api.createProperty();
  const next = { start_date: '2028-01-15', end_date: '2029-01-14', monthly_rent: 4400 };
  const later = await api.send('POST', 'property-leases', { property_id: id, ...next });
  const dialog = await openForm(page, `property-leases/${lease.id}`, 'Edit Lease');
  await fill(dialog, { 'End Date': '2028-06-30' });
  const reason = dialog.getByText(later.lease_id);
  await expect(reason).toHaveCount(1);
  await button(dialog, 'Save Changes').click();
  await expectToast(page, 'Failed to update lease');
  await expect(reason).toHaveCount(1);
});
