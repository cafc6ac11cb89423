import { expect, test } from './support/fixtures.js';
import { button, expectToast, rows, startSession } from './support/steps.js';

const LIST_REQUEST = /\/api\/properties\?/;

test.beforeEach(({ page }) => startSession(page));

test('the list pages, sorts and filters, and keeps all that in its address', async ({
  page,
  api,
}) => {
  for (let number = 10; number < 60; number++) {
    await api.createProperty({ property_code: `H${number}`, property_name: `House ${number}` });
  }
  await api.createProperty({
    property_code: 'OB',
    property_name: "O'Brien <b>50%</b> 公寓",
    property_type: 'Bungalow',
    operational_status: 'renovation',
  });

  await page.goto('/aliens/properties');
  await expect(page.getByText('Showing 1-50 of 51 properties')).toBeVisible();
  await button(page, 'Go to page 2').click();
  await expect(page.getByText('Showing 51-51 of 51 properties')).toBeVisible();

  await button(page, 'NAME').click();
  await expect(rows(page).first()).toContainText('House 10');
  await button(page, 'NAME').click();
  await expect(rows(page).first()).toContainText("O'Brien <b>50%</b> 公寓");

  const type = page.getByRole('combobox', { name: 'Type' });
  const search = page.getByPlaceholder('Search properties...');
  await expect(type.getByRole('option')).toHaveText(['All Types', 'Bungalow', 'Shophouse']);
  await search.fill('50%');
  await expect(rows(page)).toHaveText([/Renovation/]);
  await type.selectOption('Shophouse');
  await expect(page.getByText('No properties match your filters.')).toBeVisible();

  await page.reload();
  await expect(search).toHaveValue('50%');
  await expect(type).toHaveValue('Shophouse');
  await button(page, 'Clear Filters').click();
  await expect(rows(page)).toHaveCount(50);
  await expect(search).toHaveValue('');
});

test('the list shows skeleton rows, then a failure, and recovers', async ({ page, api }) => {
  await api.createProperty();
  // A live update would refetch the list by itself, and take the button away before its click.
  await page.route('**/api/live', (route) => route.abort());
  let fail = () => {};
  const failing = new Promise<void>((resolve) => (fail = resolve));
  await page.route(LIST_REQUEST, async (route) => {
    await failing;
    await route.fulfill({ status: 503, json: { message: 'The database is down.' } });
  });

  await page.goto('/aliens/properties');
  await expect(page.getByRole('status', { name: 'Loading rows' }).locator('> *')).toHaveCount(5);
  fail();
  await expect(page.getByRole('alert')).toContainText('Failed to load properties.');
  await expect(page.getByRole('alert')).toContainText('The database is down.');
  await expectToast(page, 'Failed to load properties');

  await button(page, 'Try Again').click();
  await expectToast(page, 'Failed to reload properties');

  await expect(button(page, 'Try Again')).toBeVisible();
  await page.unroute(LIST_REQUEST);
  await button(page, 'Try Again').click();
  await expectToast(page, 'Properties reloaded successfully');
  await expect(rows(page)).toContainText(['Joo Chiat House']);
});
