import { deleteContacts } from './support/contacts.js';
import { expect, test } from './support/fixtures.js';
import { button, card, expectToast, fact, fill, rows, startSession } from './support/steps.js';

test.beforeEach(({ api }) => deleteContacts(api));

for (const [resource, one, many] of [
  ['agents', 'Agent', 'agents'],
  ['vendors', 'Vendor', 'vendors'],
  ['others', 'Contact', 'other contacts'],
]) {
  test(`${many} are created, corrected and deleted`, async ({ page }) => {
    await startSession(page);
    await page.goto(`/aliens/${resource}`);
    await button(page, `New ${one}`).click();
    const dialog = page.getByRole('dialog');
    await fill(dialog, { 'First Name': 'முருகன்', Phone: '+65 8000 0004' });
    await dialog.getByLabel('Unit').first().pressSequentially('#04-12');
    await expect(dialog.getByLabel('Floor').first()).toHaveValue('04');
    await expect(dialog.getByLabel('Unit').first()).toHaveValue('12');
    await button(dialog, `Create ${one}`).click();
    await expectToast(page, `${one} created successfully!`);
    await expect(page.getByRole('link', { name: '+65 8000 0004' })).toHaveAttribute(
      'href',
      'tel:+6580000004',
    );

    await button(page, `Edit ${one}`).click();
    await fill(dialog, { Industry: 'Plumbing' });
    await button(dialog, 'Save Changes').click();
    await expect(fact(page, 'Industry')).toHaveText('Plumbing');

    await button(page, 'Delete').click();
    await button(page.getByRole('alertdialog'), 'Delete').click();
    await expect(page.getByText(`No ${many} found.`)).toBeVisible();
  });
}

test('an agent shows their agency and only the properties they brought', async ({ page, api }) => {
  await api.createProperty({
    agent: { contact_first_name: 'Dawn', company_agency_name: 'Example Realty' },
  });
  await api.createProperty({ property_code: 'TB1', property_name: 'Tiong Bahru Flat' });
  await startSession(page);
  await page.goto('/aliens/agents');
  await rows(page).getByText('Example Realty').click();
  await expect(fact(page, 'Agency Name')).toHaveText('Example Realty');
  await expect(fact(card(page, 'Properties Brought'), 'Code')).toHaveText(['JC2']);
});
