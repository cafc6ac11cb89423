import type { Page } from '@playwright/test';
import { aWordFile } from '../backend/test/sample-files.js';
import { DESKTOP, displaysFor, expectAccessible } from './support/accessibility.js';
import type { Api } from './support/api.js';
import { expect, test } from './support/fixtures.js';
import {
  button,
  card,
  choose,
  expectToast,
  fill,
  group,
  input,
  startSession,
  tab,
} from './support/steps.js';

async function letRoom(api: Api) {
  for (const { id } of await api.list('templates')) await api.send('DELETE', `templates/${id}`);
  const [room] = await api.createRooms(await api.createProperty());
  const tenants = ['Noor', 'Idris'].map((name) => ({
    contact_first_name: name,
    contact_last_name: 'Aziz',
  }));
  const terms = { start_date: '2026-01-01', rolling: true, monthly_rent: 1450 };
  return api.send('POST', 'tenancies', { room_id: room.id, tenants, ...terms });
}

const firstPage = (page: Page) => group(page, 'Preview').getByRole('img').first();

for (const { colorScheme, width } of displaysFor(DESKTOP)) {
  test.describe(`${colorScheme} at ${width} px`, () => {
    test.use({ colorScheme, viewport: { width, height: 900 } });

    test('a starter makes the first agreement, and becomes a template', async ({ page, api }) => {
      const tenancy = await letRoom(api);
      await startSession(page);
      await page.goto('/aliens/templates');
      await expectAccessible(page, 'For one tenant or a couple');

      await page.goto(`/aliens/tenancies/${tenancy.id}`);
      await button(page, 'Make Agreement').click();
      await expect(firstPage(page)).toHaveAccessibleName(/Noor Aziz and Idris Aziz/);
      await expectAccessible(page, 'not legal advice');
      await button(page, 'Make Draft').click();
      await expect(card(page, 'Documents')).toContainText(
        'Room Agreement - Noor Aziz and Idris Aziz',
      );
      await expect(card(page, 'Documents')).toContainText('DRAFT');

      // The editor keeps the starter's tags, numbered headings and table.
      await page.goto('/aliens/templates');
      await page
        .getByRole('link', { name: /TPL-|Room Agreement/ })
        .first()
        .click();
      await expectAccessible(page, 'The letting');
      await button(page, 'Edit Template').click();
      await page.getByRole('textbox', { name: 'Text' }).getByText('The letting').click();
      await page.keyboard.press('End');
      await page.keyboard.type(' of the room');
      await tab(page, 'Preview').click();
      await expect(firstPage(page)).toHaveAccessibleName(
        /a month 1\. The letting of the room 1\.1 The Operator/,
      );
      await button(page, 'Save Changes').click();
      await expect(card(page, 'Text')).toContainText('The letting of the room');

      await page.goto('/aliens/templates');
      await tab(page, 'Message Wording').click();
      await expect(button(page, 'Edit Invoice wording')).toBeVisible();
    });

    test('a Word file gets fields, and a missing value leads to its record', async ({
      page,
      api,
    }) => {
      const tenancy = await letRoom(api);
      await startSession(page);
      await page.goto('/aliens/templates');
      await button(page, 'Start from a Word File').click();
      const upload = (name: string, buffer: Buffer) =>
        page.getByLabel('Word file', { exact: true }).setInputFiles({ name, mimeType: '', buffer });
      await upload('Old.doc', Buffer.from('old'));
      await expectAccessible(page, 'save it as a Word Document');
      await upload('Welcome.docx', aWordFile('<w:p><w:r><w:t>Dear {{ guest }}</w:t></w:r></w:p>'));

      await expect(input(page, 'Name')).toHaveValue('Welcome');
      await fill(page, { Name: 'Welcome Letter' });
      await button(page, 'Create Template').click();
      await expectAccessible(page, 'There is no field guest');

      await page.getByRole('textbox', { name: 'Text' }).fill('Rent: {{ lease.monthly_rent }}');
      await choose(page.getByRole('dialog'), 'Document Type', 'Landlord TA');
      await tab(page, 'Preview').click();
      await expect(firstPage(page)).toHaveAccessibleName(/^Rent: S\$4,350\.50/);
      await expect(input(page, 'Preview on')).toHaveValue(/^Joo Chiat House/);
      await tab(page, 'Text').click();
      await choose(page.getByRole('dialog'), 'Document Type', 'Tenant TA');

      await page.getByRole('textbox', { name: 'Text' }).fill('We write to ');
      await button(page, 'Centre').click();
      await input(page, 'Insert Field').fill('email tenant');
      await page.keyboard.press('Enter');
      await button(page, 'Table').click();
      await page.getByRole('menuitem', { name: 'Insert Table' }).click();
      await expect(page.getByRole('textbox', { name: 'Text' })).toBeFocused();
      await page.keyboard.type('Keys');
      await button(page, 'Create Template').click();
      await expectToast(page, 'Template created');
      const [{ body }] = await api.list('templates');
      expect(body).toContain(
        '<p align="center">We write to {{ tenant.email }}</p><table><tr><th><p>Keys',
      );

      await page.goto(`/aliens/tenancies/${tenancy.id}`);
      await button(page, 'Make Agreement').click();
      await expectAccessible(page, 'Fill these in');
      await expect(button(page, 'Make Draft')).toBeDisabled();
      await page.getByRole('link', { name: 'Tenant Noor Aziz: email' }).click();
      await expect(page.getByRole('heading', { level: 1 })).toHaveText('Noor Aziz');
    });
  });
}

test("the editor keeps a list's numbers and a table without borders, and offers a lease's fields", async ({
  page,
  api,
}) => {
  const body =
    '<p>{{ today }}</p><ol type="(1)"><li><p>One</p></li></ol><ol type="A"><li><p>Two</p></li></ol>' +
    '<table class="borderless"><tr><td><p>Sign</p><p></p><p>Here</p></td></tr></table>';
  const { id } = await api.send('POST', 'templates', {
    name: 'Lease',
    document_type: 'Landlord TA',
    body,
  });
  await startSession(page);
  await page.goto(`/aliens/templates/${id}`);
  await button(page, 'Edit Template').click();
  const text = page.getByRole('textbox', { name: 'Text' });
  await expect(text.locator('ol[data-type="A"]')).toHaveText('Two');

  await text.getByText('{{ today }}').click({ clickCount: 3 });
  await page.keyboard.type('Rent: ');
  await page.getByRole('combobox', { name: 'Insert Field' }).fill('monthly_rent');
  await page.keyboard.press('Enter');
  await button(page, 'Save Changes').click();
  await expect(card(page, 'Text')).toContainText('Rent:');

  const saved = (await api.list('templates')).find((one) => one.id === id);
  expect(saved?.body).toBe(body.replace('{{ today }}', 'Rent: {{ lease.monthly_rent }}'));
});
