import { addDays, dayInSingapore } from '../common/calendar.js';
import { addAccount, signedInPage } from './support/colleague.js';
import { expect, test } from './support/fixtures.js';
import {
  button,
  card,
  expectToast,
  fill,
  group,
  input,
  rows,
  signIn,
  startSession,
} from './support/steps.js';
import { expectAccessible } from './support/accessibility.js';

test('a change shows in the counters, notifications and lists without a reload', async ({
  page,
  api,
}) => {
  await signIn(page);
  await expect(page.getByRole('link', { name: 'Properties 0' })).toBeVisible();

  const lease = {
    start_date: '2025-01-01',
    end_date: addDays(dayInSingapore(), 30),
    monthly_rent: 900,
  };
  const { id } = await api.createProperty({ lease });
  await expect(card(page, 'Recent Activities')).toContainText('created property Joo Chiat House');
  await expect(page.getByRole('button', { name: /^Notifications: \d/ })).toBeVisible();

  await page.getByRole('link', { name: 'Properties 1' }).click();
  const row = await rows(page).filter({ hasText: 'Joo Chiat House' }).elementHandle();
  let refetches = 0;
  page.on(
    'request',
    (request) => (refetches += Number(request.url().includes('/api/properties?'))),
  );
  const burst = Array.from({ length: 30 }, (_, index) => ({ property_notes: `Note ${index}` }));
  await Promise.all(burst.map((change) => api.send('PUT', `properties/${id}`, change)));
  await api.send('PUT', `properties/${id}`, { property_name: 'Katong House' });

  await expect(rows(page)).toContainText(['Katong House']);
  expect(await row.evaluate((element) => element.isConnected), 'the row was kept').toBe(true);
  expect(refetches).toBeLessThan(burst.length / 2);
});

test("a stale save is explained, then is applied on top of the colleague's", async ({
  page,
  browser,
  api,
}) => {
  const { id, landlords } = await api.createProperty();
  const devi = await signedInPage(browser, await addAccount(api, 'Devi', 'staff'));
  await signIn(page);
  for (const each of [page, devi]) {
    await each.goto(`/aliens/properties/${id}`);
    await button(each, 'Edit Property').click();
  }
  const [mine, theirs] = [page.getByRole('dialog'), devi.getByRole('dialog')];

  await fill(mine, { 'Property Name': 'Mine', 'Security Deposit': '9000' });
  await button(mine, 'Add Landlord').click();
  await button(group(mine, 'Landlord 2'), 'New').click();
  await fill(group(mine, 'Landlord 2'), { 'First Name': 'My Landlord' });
  await fill(theirs, { 'Property Name': 'Theirs', 'Property Code': 'NEW', 'Monthly Rent': '4500' });
  await button(theirs, 'Save Changes').click();
  await expect(page.locator('h1')).toHaveText('Theirs');
  await expect(input(mine, 'Property Name')).toHaveValue('Mine');

  await button(mine, 'Save Changes').click();
  const notice = mine.getByRole('alert').filter({ hasText: 'while you were editing' });
  await expect(notice).toContainText('Devi changed this');
  await expect(notice).toContainText('$4,350.50 → $4,500.00');
  await expect(notice).toContainText('You also changed Property name: yours will replace theirs.');
  await expectAccessible(page, 'Save My Changes');
  expect(await api.send('GET', `properties/${id}`)).toMatchObject({ property_name: 'Theirs' });

  // A change that comes while the explanation is being read is explained in its turn.
  await api.send('PUT', `properties/${id}`, {
    property_notes: 'Keys at the office',
    landlords: [...landlords, { contact_first_name: 'Their Landlord' }],
  });
  await button(mine, 'Save My Changes').click();
  await expect(notice).toContainText('Keys at the office');
  await button(mine, 'Save My Changes').click();

  await expect(devi.locator('h1')).toHaveText('Mine');
  expect(await api.send('GET', `properties/${id}`)).toMatchObject({
    property_name: 'Mine',
    property_code: 'NEW',
    property_notes: 'Keys at the office',
    lease: { monthly_rent: 4500, security_deposit: 9000 },
    landlords: ['Siti', 'My Landlord', 'Their Landlord'].map((name) => ({
      contact_first_name: name,
    })),
  });
  await devi.context().close();
});

test('an open form survives the deletion of its record, and saves after a restore', async ({
  page,
  api,
}) => {
  const { id } = await api.createProperty();
  await startSession(page);
  await page.goto(`/aliens/properties/${id}`);
  await button(page, 'Edit Property').click();
  const dialog = page.getByRole('dialog');
  await fill(dialog, { 'Property Name': 'Mine' });

  const refetched = page.waitForResponse(
    (answer) => answer.url().endsWith(id) && answer.status() === 404,
  );
  await api.send('DELETE', `properties/${id}`);
  await refetched;
  await button(dialog, 'Save Changes').click();
  await expect(dialog).toContainText('This record was deleted after you opened it');
  await expect(input(dialog, 'Property Name')).toHaveValue('Mine');

  await api.send('POST', `properties/${id}/restore`);
  await button(dialog, 'Save Changes').click();
  await expect(dialog).toContainText('Property restored by Administrator');
  await button(dialog, 'Save My Changes').click();
  await expectToast(page, 'Property updated successfully!');

  await api.send('DELETE', `properties/${id}`);
  await expect(page.getByText('Property not found')).toBeVisible();
});

test('seven tabs share one stream, through a closed tab and a restart', async ({
  page,
  context,
  product,
  api,
}) => {
  const { id } = await api.createProperty();
  await signIn(page);
  const tabs = [page];
  while (tabs.length < 7) tabs.push(await context.newPage());
  for (const tab of tabs) {
    await tab.goto('/aliens/properties');
    await expect(rows(tab)).toHaveCount(1);
  }

  async function expectAllTabsToUpdate(property_name: string) {
    await api.send('PUT', `properties/${id}`, { property_name });
    for (const tab of tabs) await expect(rows(tab)).toContainText([property_name]);
  }

  await expectAllTabsToUpdate('First');
  await tabs.pop()?.close({ runBeforeUnload: true });
  await expectAllTabsToUpdate('Second');
  await product.restart();
  await expectAllTabsToUpdate('Third');
});
