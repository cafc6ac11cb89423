import type { Page } from '@playwright/test';
import { expect, test } from './support/fixtures.js';
import {
  button,
  card,
  choose,
  expectToast,
  fact,
  fill,
  group,
  openHistory,
  rows,
  signIn,
  startProperty,
} from './support/steps.js';

// The other tests skip the transitions, which most people do see.
test.use({ contextOptions: { reducedMotion: 'no-preference' } });

async function expectMarinaCourt(page: Page) {
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Marina Court');

  const information = card(page, 'Property Information');
  await expect(fact(information, 'Code')).toHaveText('MB1');
  await expect(fact(information, 'Address')).toHaveText('10 Example Boulevard');
  await expect(fact(information, 'Floor')).toHaveText('08');
  await expect(fact(information, 'Postal Code')).toHaveText('018989');
  await expect(fact(information, 'Block')).toHaveText('-');

  const lease = card(page, 'Lease Information');
  await expect(fact(lease, 'Start Date')).toHaveText('01 Jul 2025');
  await expect(fact(lease, 'End Date')).toHaveText('30 Jun 2027');
  await expect(fact(lease, 'Monthly Rent')).toHaveText('$6,200.00');
  await expect(fact(lease, 'Security Deposit')).toHaveText('$12,400.00');
  await expect(fact(lease, 'Bill From')).toHaveText('01 Mar 2026');

  await expect(group(page, 'Mei Ling Tan')).toContainText('Main');
  await expect(fact(group(page, 'Mei Ling Tan'), 'Account')).toHaveText('0012345678');
  await expect(fact(group(page, 'Arjun Nair'), 'Phone')).toHaveText('+65 80000002');
  await expect(group(page, 'Arjun Nair')).not.toContainText('Main');

  await expect(rows(card(page, 'Rooms'))).toContainText(['CMR01', 'CMR02', 'MBR01']);
}

test('a property and its rooms survive deletion, restoring and a restart', async ({
  page,
  api,
  product,
}) => {
  await test.step('sign in', async () => {
    await signIn(page);
    await expectToast(page, 'Welcome back to Roomledger');
    await page.getByRole('link', { name: 'Add Property' }).click();
    await expect(page.getByText('No properties found.')).toBeVisible();
  });

  await test.step('create Marina Court with two landlords', async () => {
    const dialog = await startProperty(page, 'MB1', 'Marina Court');
    await fill(dialog, {
      'Street Address': '10 Example Boulevard',
      Floor: '08',
      Unit: '03',
      'Postal Code': '018989',
      'CMR Rooms': '2',
      'MBR Rooms': '1',
      'STU Rooms': '0',
      'Security Deposit': '12400.00',
      'Bill From': '2026-03-01',
    });
    await fill(group(dialog, 'Landlord 1'), {
      Email: 'meiling.tan@example.com',
      Phone: '80000001',
      'Bank Name': 'DBS',
      'Account Number': '0012345678',
    });
    await button(dialog, 'Add Landlord').click();
    await button(group(dialog, 'Landlord 2'), 'New').click();
    await fill(group(dialog, 'Landlord 2'), {
      'First Name': 'Arjun',
      'Last Name': 'Nair',
      Email: 'arjun.nair@example.com',
      Phone: '80000002',
    });
    await button(dialog, 'Create Property').click();
    await expectToast(page, 'Property created successfully!');
    await expect(page.getByText('Please check')).toBeHidden();
    await expect(page).toHaveURL(/\/aliens\/properties\/[\da-f-]{36}$/);
  });

  await test.step('bulk-create its rooms', async () => {
    await button(page, 'New Room').click();
    const dialog = page.getByRole('dialog', { name: 'New Room' });
    await expect(dialog).toContainText('This will create 3 rooms:');
    await expect(dialog.getByRole('listitem')).toHaveText([
      '2 Common Room(s) (CMR)',
      '1 Master Bedroom(s) (MBR)',
    ]);
    await choose(dialog, 'Room Condition', 'Good');
    await button(dialog, 'Create Rooms').click();
    await expectToast(page, '3 rooms created successfully!');
    await expectMarinaCourt(page);
  });

  await test.step('delete it', async () => {
    const address = page.url();
    await button(page, 'Delete').click();
    const dialog = page.getByRole('alertdialog', { name: 'Are you sure?' });
    await expect(dialog).toContainText('3 rooms');
    await expect(dialog).toContainText('An administrator can reverse it.');
    await button(dialog, 'Delete').click();
    await expectToast(page, 'Property deleted successfully');
    await expect(page.getByText('No properties found.')).toBeVisible();

    await page.getByRole('link', { name: 'Rooms', exact: true }).click();
    await expect(page.getByText('No rooms found.')).toBeVisible();
    await page.goto(address);
    await expect(page.getByText('Property not found')).toBeVisible();
  });

  await test.step('restore it', async () => {
    await button(page, 'Administration').click();
    await page.getByRole('link', { name: 'Deleted Records' }).click();
    const [{ display_id }] = await api.list('deleted');
    const row = rows(page).filter({ hasText: display_id });
    await expect(row).toContainText('Marina Court');
    await expect(row).toContainText('3 rooms');
    await row.getByRole('button').click();
    await button(page.getByRole('alertdialog'), 'Restore').click();
    await expectToast(page, 'Property restored successfully');
    await expect(row).toHaveCount(0);
  });

  await test.step('restart the server and find it all again', async () => {
    await product.restart();
    await page.goto('/aliens/rooms');
    await expect(page.getByText('Showing 1-3 of 3 rooms')).toBeVisible();
    await page.goto('/aliens/properties');
    await page.getByRole('cell', { name: 'MB1' }).click();
    await expectMarinaCourt(page);

    const history = await openHistory(page);
    await expect(history.getByRole('list')).toBeVisible();
    await expect(history).toContainText(/Property restored.*Property deleted.*Property created/);
  });
});
