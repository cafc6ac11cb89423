import type { Api } from './support/api.js';
import { createTenant } from './support/contacts.js';
import { formatDay, inDays } from './support/days.js';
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
  rows,
  startSession,
} from './support/steps.js';

const LONG_LEASE = { start_date: '2020-01-01', end_date: '2099-12-31', monthly_rent: 5000 };

const AGREEMENT = {
  name: '租约 #12-03.pdf',
  mimeType: 'application/pdf',
  buffer: Buffer.from('%PDF-1.4\n%%EOF\n'),
};

async function createRooms(api: Api) {
  return api.createRooms(await api.createProperty({ lease: LONG_LEASE }));
}

function letRoom(api: Api, room: { id: string }, name: string, from: number, to: number) {
  return api.send('POST', 'tenancies', {
    room_id: room.id,
    tenants: [{ contact_first_name: name }],
    start_date: inDays(from),
    end_date: inDays(to),
    monthly_rent: 1200,
  });
}

test.beforeEach(({ page }) => startSession(page));

test('a room is created with two tenants and every term of its lease', async ({ page, api }) => {
  await api.createProperty({ lease: LONG_LEASE });
  const known = await createTenant(api, { contact_first_name: 'Noor', contact_last_name: null });
  await page.goto('/aliens/rooms');
  await button(page, 'New Room').click();
  const dialog = page.getByRole('dialog');
  await expect(dialog.getByRole('heading', { level: 3 })).toHaveText([
    'Property Selection',
    'Room Details',
    'Tenant Details',
    'Lease Details',
    'Document Upload (optional)',
  ]);

  await button(dialog, 'Create Room').click();
  await expectToast(page, 'Failed to create room. Please try again.');
  await expect(dialog.getByRole('alert')).toContainText('At least one tenant is required');
  await expect(input(dialog, 'End Date')).toHaveAccessibleDescription('End date is required');

  await choose(dialog, 'Property', 'Joo Chiat House (JC2)');
  await choose(dialog, 'Room Type', 'MBR (Master Bedroom)');
  await choose(dialog, 'Room Condition', 'Good');
  await input(group(dialog, 'Tenant 1'), 'Tenant').fill('Noor');
  await page.getByRole('option', { name: /^Noor/ }).click();
  await group(dialog, 'Tenant 1').getByText('Relationship Dates').click();
  await fill(group(dialog, 'Tenant 1'), { 'Relationship Start': '2024-03-01' });

  await button(dialog, 'Add Tenant').click();
  const second = group(dialog, 'Tenant 2');
  await button(second, 'New').click();
  await choose(second, 'ID Type', 'NRIC');
  await fill(second, { 'First Name': '美玲', 'ID Number': 'S1234567A', Phone: '80000003' });
  await second.getByRole('radio').check();

  await fill(dialog, {
    'Room Number': 'MBR07',
    'Start Date': '2024-01-01',
    'End Date': '2098-12-31',
    'Monthly Rent': '1450.50',
    'Deposit Months': '1.5',
    'Deposit Paid Date': '2023-12-31',
    'Utility Cap': '50',
  });
  await choose(dialog, 'Utilities Included', 'Partial');

  await dialog.locator('input[type=file]').setInputFiles(AGREEMENT);

  await test.step('an error unfolds the part that it is in', async () => {
    const termination = dialog.getByText('Notice, penalty and dates');
    await termination.click();
    await choose(dialog, 'Termination Allowed', 'No');
    await fill(dialog, { 'Notice Days': '-30', 'Penalty Type': 'Deposit forfeited' });
    await termination.click();
    await expect(input(dialog, 'Notice Days')).toBeHidden();

    await button(dialog, 'Create Room').click();
    await expect(input(dialog, 'Notice Days')).toBeFocused();
    await expect(input(dialog, 'Notice Days')).toHaveAttribute('aria-invalid', 'true');
    await fill(dialog, { 'Notice Days': '30' });
  });

  await button(dialog, 'Create Room').click();
  await expectToast(page, 'Room created successfully!');
  await expectToast(page, 'check letter');

  await expect(group(page, '美玲')).toContainText('Main Tenant');
  await expect(fact(group(page, '美玲'), 'Phone')).toHaveText('+65 80000003');
  await expect(group(page, 'Noor')).not.toContainText('Main Tenant');
  await expect(fact(group(page, 'Noor'), 'Relationship Start')).toHaveText('01 Mar 2024');
  await expect(group(page, 'Noor').getByRole('link')).toHaveAttribute(
    'href',
    `/aliens/tenants/${known.contact_id}`,
  );

  const lease = card(page, 'Lease Information');
  await expect(fact(lease, 'Start Date')).toHaveText('01 Jan 2024');
  await expect(fact(lease, 'Term')).toHaveText('900 months');
  await expect(fact(lease, 'Security Deposit')).toHaveText('$2,175.75');
  await expect(fact(lease, 'Utilities Included')).toHaveText('Partial');
  const deposit = card(page, 'Deposit & Termination');
  await expect(fact(deposit, 'Deposit Paid Date')).toHaveText('31 Dec 2023');
  await expect(fact(deposit, 'Termination Allowed')).toHaveText('No');
  await expect(fact(deposit, 'Notice Days')).toHaveText('30');

  await test.step('a fold that holds a value starts open', async () => {
    await button(page, 'Edit Tenancy').click();
    await expect(input(dialog, 'Notice Days')).toBeVisible();
    await expect(input(dialog, 'Renewal Date')).toBeHidden();
    await button(dialog, 'Cancel').click();
  });

  await expect(card(page, 'Documents')).toContainText('Tenant TA');

  await page.getByRole('link', { name: 'View Property' }).click();
  await expect(rows(card(page, 'Rooms'))).toHaveText(/MBR07.*美玲\$1,450.5031 Dec 2098.*Occupied/);
  await page.goto('/aliens/rooms');
  await expect(rows(page)).toHaveText(/Individual美玲01 Jan 202431 Dec 2098GoodOccupied/);
});

test('a room is let again, and its past tenancy stays visible', async ({ page, api }) => {
  const [room] = await createRooms(api);
  const past = await letRoom(api, room, 'Former', -400, -35);
  await page.goto(`/aliens/rooms/${room.id}`);
  await expect(card(page, 'Tenants')).toContainText('No tenants assigned to this room.');

  await button(page, 'Let Room').click();
  const dialog = page.getByRole('dialog');
  await expect(input(dialog, 'Start Date')).toHaveValue(inDays(0));
  await button(dialog, 'Cancel').click();
  await expect(dialog).toBeHidden();

  await button(page, 'Let Room').click();
  await button(group(dialog, 'Tenant 1'), 'New').click();
  await fill(dialog, { 'First Name': 'Present', 'End Date': inDays(364), 'Monthly Rent': '1300' });
  await button(dialog, 'Create Tenancy').click();
  await expectToast(page, 'Tenancy created successfully!');
  await expect(button(page, 'Add Discount')).toBeVisible();
  await page.goBack();

  const leases = card(page, 'Lease Information');
  await expect(group(card(page, 'Tenants'), 'Present')).toBeVisible();
  await expect(leases.locator('summary')).toHaveText([/Active.*Present/, /Ended.*Former/]);
  await expect(leases.getByText('$1,300.00')).toBeVisible();
  await expect(leases.getByText('$1,200.00')).toBeHidden();
  await leases.getByText(past.tenancy_id).click();
  await expect(leases.getByText('$1,200.00')).toBeVisible();

  await button(leases, 'Delete Tenancy').first().click();
  await button(page.getByRole('alertdialog', { name: 'Delete Tenancy?' }), 'Delete').click();
  await expectToast(page, 'Tenancy deleted successfully');
  await expect(leases.locator('summary')).toHaveText([/Ended.*Former/]);
  await expect(page.getByText('Vacant', { exact: true })).toBeVisible();
});

test('letting from the list refuses a clash and keeps the typing', async ({ page, api }) => {
  const [room] = await createRooms(api);
  const running = await letRoom(api, room, 'Sitting', -10, 200);
  await page.goto('/aliens/rooms');
  await page.getByRole('combobox', { name: 'Occupancy' }).selectOption('Occupied');
  await expect(rows(page)).toHaveText([/CMR01.*Sitting/]);

  await button(page, 'Let Room CMR01 of Joo Chiat House').click();
  const dialog = page.getByRole('dialog');
  await expect(input(dialog, 'Start Date')).toHaveValue(inDays(201));
  await button(group(dialog, 'Tenant 1'), 'New').click();
  await fill(dialog, {
    'First Name': 'Eager',
    'Start Date': inDays(200),
    'End Date': inDays(600),
    'Monthly Rent': '1250',
  });
  await button(dialog, 'Create Tenancy').click();
  await expect(input(dialog, 'Start Date')).toHaveAccessibleDescription(
    new RegExp(`Room CMR01 is already let .*${running.tenancy_id}`),
  );
  await expect(input(dialog, 'First Name')).toHaveValue('Eager');

  await fill(dialog, { 'Start Date': inDays(201) });
  await button(dialog, 'Create Tenancy').click();
  await expectToast(page, 'Tenancy created successfully!');

  await page.getByRole('link', { name: 'Tenancies' }).first().click();
  await page.getByRole('combobox', { name: 'Status' }).selectOption('Upcoming');
  await expect(rows(page)).toHaveText([new RegExp(`Eager.*${formatDay(inDays(201))}`)]);
});

test('a held room asks for its terms until they are in', async ({ page, api }) => {
  const [room] = await createRooms(api);
  await createTenant(api, { room_ids: [room.id] });
  await page.goto(`/aliens/rooms/${room.id}`);
  await expect(page.getByText('Reserved', { exact: true })).toBeVisible();
  await expect(button(page, 'Enter Terms')).toBeVisible();

  await page.getByRole('link', { name: 'View Tenancy' }).click();
  await expect(page).toHaveURL(/\/aliens\/tenancies\//);
  await expect(card(page, 'Room')).toContainText('CMR01');
  await button(page, 'Enter Terms').click();
  const dialog = page.getByRole('dialog');
  await fill(dialog, { 'End Date': inDays(364) });
  await button(dialog, 'Save Changes').click();
  await expect(input(dialog, 'Monthly Rent')).toHaveAccessibleDescription(
    'Monthly rent is required',
  );
  await fill(dialog, { 'Monthly Rent': '1100' });
  await button(dialog, 'Save Changes').click();

  await expectToast(page, 'Tenancy updated successfully!');
  await expect(page.getByText('Please check')).toBeHidden();
  await expect(fact(card(page, 'Lease Information'), 'Term')).toHaveText('12 months');
  await expect(button(page, 'Enter Terms')).toBeHidden();
  await expect(await openHistory(page)).toContainText('$1,100.00');
});

test('New Tenancy shows the warnings, and an edit changes the tenants', async ({ page, api }) => {
  const lease = { start_date: inDays(-300), end_date: inDays(20), monthly_rent: 5000 };
  await api.createRooms(await api.createProperty({ lease }));
  await page.goto('/aliens/tenancies');
  await button(page, 'New Tenancy').click();
  const dialog = page.getByRole('dialog');
  await choose(dialog, 'Room', 'STU01 · Joo Chiat House (Vacant)');
  await button(group(dialog, 'Tenant 1'), 'New').click();
  await fill(dialog, {
    'First Name': 'Brief',
    'Start Date': inDays(0),
    'End Date': inDays(40),
    'Monthly Rent': '1000',
    'Deposit Months': '1',
    Occupants: '7',
  });
  await button(dialog, 'Create Tenancy').click();
  await expectToast(page, 'This stay is under 3 months');
  await expectToast(page, 'This tenancy outlasts the property lease');
  await expectToast(page, 'more than the cap of 6');
  await expect(page).toHaveURL(/\/aliens\/tenancies\//);

  await button(page, 'Edit Tenancy').click();
  await button(dialog, 'Add Tenant').click();
  await button(group(dialog, 'Tenant 2'), 'New').click();
  await group(dialog, 'Tenant 2').getByRole('radio').check();
  await fill(dialog, { 'First Name': 'Joiner', 'Monthly Rent': '1100' });
  await button(dialog, 'Save Changes').click();
  await expect(group(page, 'Joiner')).toContainText('Main Tenant');
  // The warnings of one save are replaced by those of the next.
  await expect(page.getByText('This stay is under 3 months')).toHaveCount(0);
  await expect(fact(card(page, 'Lease Information'), 'Security Deposit')).toHaveText('$1,000.00');

  await button(page, 'Edit Tenancy').click();
  await button(dialog, 'Remove Tenant 2').click();
  await button(dialog, 'Save Changes').click();
  await expect(card(page, 'Tenants').getByRole('group')).toHaveText([/Main Tenant/]);

  await button(page, 'Delete').click();
  await button(page.getByRole('alertdialog'), 'Delete').click();
  await expect(page.getByText('No tenancies found.')).toBeVisible();
});
