import type { Page } from '@playwright/test';
import { aProperty, aRoom, aTenancy, inDays } from '../backend/test/examples.js';
import { aPdf } from '../backend/test/sample-files.js';
import type { Api } from './support/api.js';
import { submit } from './support/books.js';
import { addAccount } from './support/colleague.js';
import { expect, testWithOwnProduct } from './support/fixtures.js';
import { button, card, group, input, startSession, tab } from './support/steps.js';
import { expectAccessible, DISPLAYS } from './support/accessibility.js';

const test = testWithOwnProduct();

const box = (page: Page) => input(page, 'New comment');
const comments = (page: Page) => card(page, 'Comments').getByRole('listitem');

const warnsBeforeUnload = (page: Page) =>
  page.evaluate(() => !dispatchEvent(new Event('beforeunload', { cancelable: true })));

async function searchFor(page: Page, text: string) {
  await button(page, 'Search everything').click();
  await input(page, 'Search everything').fill(text);
  return page.getByRole('option', { name: text });
}

async function letRoom(api: Api) {
  const property = await api.send('POST', 'properties', aProperty());
  const room = await api.send('POST', 'rooms', aRoom(property));
  return { property, tenancy: await api.send('POST', 'tenancies', aTenancy(room)) };
}

test('staff comment on a tenancy, and a viewer reads along', async ({ page, api }) => {
  const { tenancy } = await letRoom(api);
  const path = `/aliens/tenancies/${tenancy.id}`;
  await startSession(page, await addAccount(api, 'Devi Nair', 'staff'));
  await page.goto(path);

  await test.step('a draft outlasts the History tab, and Ctrl+Enter adds it as text', async () => {
    await box(page).fill('The tap <b>drips</b>.\nNRIC S1234567D was checked.');
    await tab(page, 'History').click();
    expect(await warnsBeforeUnload(page)).toBe(true);
    await tab(page, 'Overview').click();
    await box(page).press('Control+Enter');

    await expect(comments(page)).toHaveText([/Devi Nair.*The tap <b>drips<\/b>/]);
    await expect(box(page)).toBeEmpty();
    await expect(box(page)).toBeFocused();
    expect(await warnsBeforeUnload(page)).toBe(false);
  });

  await test.step('a lost answer keeps the text, and the retry adds nothing twice', async () => {
    await page.route('**/api/comments', (route) => route.fetch().then(() => route.abort()), {
      times: 1,
    });
    await box(page).fill('The plumber comes on Friday');
    await button(page, 'Add Comment').click();
    await expect(card(page, 'Comments').getByRole('alert')).toContainText('could not be reached');
    await expect(box(page)).toHaveValue('The plumber comes on Friday');

    await button(page, 'Add Comment').click();
    await expect(box(page)).toHaveValue('');
    expect(await api.list('comments')).toHaveLength(2);
  });

  await test.step("a colleague's comment appears, and only one's own can be changed", async () => {
    const text = 'The landlord will pay for it';
    await api.send('POST', 'comments', { entity_type: 'tenancy', entity_id: tenancy.id, text });
    await expect(comments(page).first()).toContainText(text);
    await expect(comments(page).first().getByRole('button')).toHaveCount(0);

    await button(comments(page).nth(1), 'Edit comment').click();
    await input(page.getByRole('dialog'), 'Comment').fill('The plumber comes on Monday');
    await submit(page, 'Save Changes');
    await expect(comments(page).nth(1)).toContainText(/edited.*on Monday/);
  });

  for (const { colorScheme, width } of DISPLAYS) {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 900 });
    await expectAccessible(page, 'on Monday');
  }

  await button(comments(page).nth(1), 'Delete comment').click();
  let deletions = 0;
  page.on('request', (request) => (deletions += Number(request.method() === 'DELETE')));
  await button(page.getByRole('alertdialog'), 'Delete').dblclick();
  await expect(comments(page)).toHaveCount(2);
  expect(deletions).toBe(1);

  await test.step("a comment's URL opens its record, where a viewer only reads", async () => {
    await startSession(page, await addAccount(api, 'Vera', 'viewer'));
    await page.goto('/aliens/comments/CM-0001');

    await expect(page).toHaveURL(path);
    await expect(comments(page).last()).toContainText('*****567D');
    await expect(comments(page).last()).toBeInViewport();
    await expect(card(page, 'Comments').locator('button, textarea')).toHaveCount(0);
  });
});

test('a long comment is folded', async ({ page, api }) => {
  const { id } = await api.send('POST', 'properties', aProperty());
  for (const text of ['Short', 'One of many lines\n'.repeat(20)]) {
    await api.send('POST', 'comments', { entity_type: 'property', entity_id: id, text });
  }
  await startSession(page);
  await page.goto(`/aliens/properties/${id}`);

  const height = async () => (await page.getByText('One of many').boundingBox())?.height ?? 0;
  await expect(button(page, 'Show More')).toHaveCount(1);
  const folded = await height();
  await button(page, 'Show More').click();
  await expect(button(page, 'Show Less')).toBeVisible();
  expect(await height()).toBeGreaterThan(3 * folded);
});

test("a bill's invoice is uploaded on the bill, and is no agreement", async ({ page, api }) => {
  const { property } = await letRoom(api);
  const cost = { category: 'repair', description: 'New tap', amount: 80, date: inDays(0) };
  const bill = await api.send('POST', 'bills', { ...cost, property_id: property.id });
  await startSession(page);
  await page.goto(`/aliens/bills/${bill.id}`);

  await button(card(page, 'Documents'), 'Upload').click();
  const dialog = page.getByRole('dialog', { name: 'Upload Documents' });
  await expect(input(dialog, 'Document Type')).toHaveText('Invoice');
  const file = { name: 'Plumber.pdf', mimeType: 'application/pdf', buffer: await aPdf() };
  await dialog.locator('input[type=file]').setInputFiles(file);
  await submit(page, 'Upload');

  await expect(card(page, 'Documents')).toContainText('Invoice · PDF');
  await expect(page.getByTitle('Change the signing status')).toHaveCount(0);
  await expectAccessible(page, 'Plumber.pdf');

  await page.goto('/aliens/agreements');
  await expect(page.getByText('No agreements found.')).toBeVisible();
  const result = await searchFor(page, 'Plumber.pdf');
  await expect(group(page, 'Documents')).toContainText('Plumber.pdf');
  await result.click();
  await expect(page).toHaveURL(new RegExp(`/aliens/bills/${bill.id}#`));
  await page.getByRole('link', { name: `Bill ${bill.bill_number}` }).click();
  await expect(page).toHaveURL(`/aliens/bills/${bill.id}`);

  await test.step('on a phone, a long comment is found with its record, and opens in view', async () => {
    const text = 'Zebra stripes were left on the wall behind the tap, and need two coats of paint';
    const [document] = await api.list('documents');
    await api.send('POST', 'comments', { entity_type: 'document', entity_id: document.id, text });
    await page.setViewportSize({ width: 390, height: 844 });
    await expect(page.getByRole('tabpanel').getByRole('region').last()).toHaveAccessibleName(
      'Comments',
    );

    const found = await searchFor(page, 'Zebra');
    await expect(found.getByText('Plumber.pdf')).toBeInViewport({ ratio: 1 });
    await found.click();
    await expect(page.getByRole('dialog').getByText(text)).toBeInViewport();
  });

  await test.step('Deleted Records has a type for all documents', async () => {
    await page.goto('/aliens/deleted');
    await expect(page.locator('option[value=documents]')).toHaveText('Documents');
  });
});
