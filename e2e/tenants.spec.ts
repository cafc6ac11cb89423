import { createTenant, deleteContacts, letRoomTo } from './support/contacts.js';
import { inDays } from './support/days.js';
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
  startSession,
} from './support/steps.js';

test.beforeEach(({ api }) => deleteContacts(api));

const IDENTITY = {
  'First Name': 'Nguyễn',
  'Last Name': 'Thị Hoa',
  'ID Number': 'C1234567',
  Email: 'hoa@example.com',
  Phone: '80000002',
};

test('a new tenant holds a vacant room and joins a let one', async ({ page, api }) => {
  const lease = { start_date: inDays(-400), end_date: inDays(400), monthly_rent: 5000 };
  const [vacant, occupied] = await api.createRooms(await api.createProperty({ lease }));
  await letRoomTo(api, occupied, 'Marcus');
  await startSession(page);
  await page.goto('/aliens/tenants');
  await button(page, 'New Tenant').click();
  const dialog = page.getByRole('dialog', { name: 'New Tenant' });
  await expect(dialog.getByRole('heading', { level: 3 })).toHaveText([
    'Basic Tenant Details',
    'Room Assignment',
    'Contact Details',
    'Billing Details',
  ]);

  await button(dialog, 'Create Tenant').click();
  await expectToast(page, 'Failed to create tenant: ');
  for (const field of ['Title', 'First name', 'ID type', 'ID number', 'Email', 'Phone']) {
    await expect(dialog.getByText(`${field} is required`)).toBeVisible();
  }
  await expect(dialog.getByText('At least one room must be selected')).toBeVisible();

  await choose(dialog, 'Title', 'Ms');
  await choose(dialog, 'ID Type', 'Passport');
  await fill(dialog, { ...IDENTITY, Position: 'Exchange student' });
  await dialog.getByRole('checkbox', { name: /CMR01.*Holds the room.*Vacant/ }).check();
  await dialog.getByLabel('Search rooms').fill('marcus');
  await dialog.getByRole('checkbox', { name: /Joins the tenancy of Marcus.*Occupied/ }).check();
  await expect(dialog.getByText('2 selected')).toBeVisible();
  await button(dialog, 'Create Tenant').click();

  await expectToast(page, 'Tenant created successfully!');
  await expect(page).toHaveURL(/\/aliens\/tenants\/C-\d+$/);
  const address = page.url();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Ms Nguyễn Thị Hoa');
  const held = group(page, 'Joo Chiat House · CMR01');
  const joined = group(page, 'Joo Chiat House · STU01');
  await expect(held).toContainText('Main Tenant');
  await expect(fact(joined, 'Start Date')).toHaveText(inDays(0).split('-').reverse().join('/'));
  await expect(joined).not.toContainText('Main Tenant');
  const { tenancy } = await api.send('GET', `rooms/${vacant.id}`);
  await expect(held.getByRole('link', { name: 'Enter Terms' })).toHaveAttribute(
    'href',
    `/aliens/tenancies/${tenancy.id}`,
  );

  await page.getByRole('link', { name: 'Back to Tenants' }).click();
  await page.getByRole('combobox', { name: 'Type' }).selectOption('Student');
  await expect(rows(page)).toHaveText([/Nguyễn Thị Hoa/]);
  await rows(page).getByText('Student', { exact: true }).click();

  await button(page, 'Delete').click();
  const confirmation = page.getByRole('alertdialog');
  await expect(confirmation.getByRole('list')).toContainText('1 tenancy');
  await button(confirmation, 'Delete').click();
  await expectToast(page, 'Tenant deleted successfully!');
  await expect(page).toHaveURL('/aliens/tenants');
  await page.goto(address);
  await expect(page.getByText('Error loading tenant details')).toBeVisible();
  await expect(page.getByText('Tenant not found')).toBeVisible();
});

test('a tenant with no room yet is given one later', async ({ page, api }) => {
  await api.createRooms(await api.createProperty());
  await startSession(page);
  await page.goto('/aliens/tenants');
  await expect(page.getByText('No tenants found.')).toBeVisible();
  await button(page, 'New Tenant').click();
  const dialog = page.getByRole('dialog');
  await choose(dialog, 'Title', 'Ms');
  await choose(dialog, 'ID Type', 'Passport');
  await fill(dialog, IDENTITY);
  await dialog.getByRole('checkbox', { name: 'STU01' }).check();
  await dialog.getByRole('checkbox', { name: 'No room yet' }).check();
  await button(dialog, 'Create Tenant').click();
  await expect(card(page, 'Room(s) With Us')).toContainText('No rooms assigned');

  await button(page, 'Assign Room').click();
  await button(dialog, 'Assign').click();
  await expect(dialog.getByText('At least one room must be selected')).toBeVisible();
  await dialog.getByRole('checkbox', { name: 'CMR01' }).check();
  await button(dialog, 'Assign').click();
  await expect(fact(page, 'Room Number')).toHaveText(['CMR01']);

  await button(page, 'Assign Room').click();
  await expect(dialog.getByRole('checkbox', { name: /CMR01.*Already assigned/ })).toBeDisabled();
});

test('screening that is entered is shown, with its dates as typed', async ({ page, api }) => {
  const tenant = await createTenant(api);
  await startSession(page);
  await page.goto(`/aliens/tenants/${tenant.id}`);
  const screening = card(page, 'Tenant Screening Details');
  await expect(screening).toContainText('No screening recorded');
  await expect(card(page, 'Company & Employment')).toBeHidden();

  const texts = {
    Gender: 'Female',
    Nationality: 'Indian',
    'Employment Status': 'Part-time',
    'Employer Email': 'hr@example.com',
    'Employer Phone': '60000001',
    'School Name': 'Example Polytechnic',
    'School Term': '2026/27',
    'School Email': 'registry@example.com',
    'Visa Type': "Student's Pass",
    'Visa Number': 'V0000001',
    'Approved By': 'Front desk',
    'Rejection Reason': 'None given',
    'Screening Notes': '<b>References</b> called',
  };
  await button(page, 'Edit Tenant').click();
  const dialog = page.getByRole('dialog', { name: 'Edit Tenant' });
  await fill(dialog, {
    ...texts,
    'Employer First Name': 'Grace',
    'Employer Last Name': 'Lim',
    'Student Pass Expiry': '2027-08-01',
    'Visa Expiry': '2027-09-01',
    'Approval Date': '2026-01-03',
    'Credit Check Status': 'Passed',
    'Credit Check Date': '2026-01-01',
    'Credit Check Notes': 'No debts',
    'Background Check Status': 'Pending',
    'Background Check Date': '2026-01-02',
    'Background Check Notes': 'Asked twice',
  });
  await choose(dialog, 'Visa Verified', 'Yes');
  await choose(dialog, 'Status', 'Inactive');
  await button(dialog, 'Save Changes').click();
  await expectToast(page, 'Tenant updated successfully!');

  const shown = {
    ...texts,
    'Employer Name': 'Grace Lim',
    'Student Pass Expiry': '01/08/2027',
    'Visa Expiry': '01/09/2027',
    'Visa Verified': 'Yes',
    'Approval Date': '03/01/2026',
  };
  for (const [label, text] of Object.entries(shown)) {
    await expect(fact(page, label).first()).toHaveText(text);
  }
  await expect(fact(screening, 'Status')).toHaveText(['Passed', 'Pending']);
  await expect(fact(screening, 'Date')).toHaveText(['01/01/2026', '02/01/2026']);
  await expect(fact(screening, 'Notes')).toHaveText(['No debts', 'Asked twice']);
  await expect(button(page, 'Mark Active')).toBeVisible();
});

test("the tenant list and page quote the server's failures", async ({ page, api }) => {
  const tenant = await createTenant(api);
  await startSession(page);
  await page.goto(`/aliens/tenants/${tenant.contact_id}`);
  await button(page, 'Delete').click();
  await expect(button(page.getByRole('alertdialog'), 'Delete')).toBeEnabled();

  await page.route('**/api/tenants{?*,/*}', (route) =>
    route.fulfill({ status: 500, json: { message: 'Out of order' } }),
  );
  await button(page.getByRole('alertdialog'), 'Delete').click();
  await expectToast(page, 'Failed to delete tenant: Out of order');
  await page.reload();
  await expect(page.getByText('Error loading tenant details')).toBeVisible();
  await page.getByRole('link', { name: 'Back to Tenants' }).click();
  await expectToast(page, 'Failed to load tenants: Out of order');
  await expect(page.getByText('Failed to load data.')).toBeVisible();
});

test('a viewer sees a masked ID number, and no way to write', async ({ page, api }) => {
  const viewer = { email: 'contacts-viewer@example.com', password: 'browser tests only 3' };
  await api.send('POST', 'staff', { ...viewer, name: 'Contacts Viewer', role: 'viewer' });
  const [room] = await api.createRooms(await api.createProperty());
  await createTenant(api, { room_ids: [room.id] });
  const buttonsThatWrite = page.getByRole('button', {
    name: /^(New|Edit|Delete|Mark|Assign|Upload)/,
  });

  await startSession(page, viewer);
  await page.goto('/aliens/tenants');
  await expect(rows(page)).toHaveCount(1);
  await expect(buttonsThatWrite).toHaveCount(0);
  await page.getByRole('link', { name: 'Priya Nair' }).click();
  await expect(fact(page, 'ID Number')).toHaveText('*****567X');
  await expect(buttonsThatWrite).toHaveCount(0);
  await expect(page.getByRole('link', { name: 'Enter Terms' })).toBeHidden();
  await expect((await openHistory(page)).getByRole('listitem').first()).toBeVisible();
});

test('a session that ends on the tenant list asks to log in', async ({ page }) => {
  await startSession(page);
  await page.goto('/aliens/tenants');
  await expect(page.getByText('No tenants found.')).toBeVisible();

  await page.route('**/api/{tenants?*,auth/token}', (route) =>
    route.fulfill({ status: 401, json: { message: 'Not authenticated' } }),
  );
  await page.getByPlaceholder('Search tenants...').fill('Priya');
  await expectToast(page, 'Please log in to view tenants');
  await expect(page).toHaveURL(/\/login/);
});

test('the font for Chinese is fetched only once a name needs it', async ({ page, api }) => {
  const chineseFaces = () =>
    page.evaluate(() =>
      [...document.fonts]
        .filter(({ family }) => family.includes('Noto Sans SC'))
        .map(({ status }) => status),
    );
  await createTenant(api);
  await startSession(page);
  await page.goto('/aliens/tenants');
  await expect(rows(page)).toHaveText([/Priya Nair/]);
  expect(await chineseFaces()).toEqual([]);

  await createTenant(api, { contact_first_name: '美玲' });
  await expect.poll(chineseFaces).toContain('loaded');
});
