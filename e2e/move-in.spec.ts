import { termsFor } from '../backend/test/examples.js';
import { aPdf } from '../backend/test/sample-files.js';
import { expectAccessible } from './support/accessibility.js';
import { Api } from './support/api.js';
import { inDays } from './support/days.js';
import { expect, testWithOwnProduct } from './support/fixtures.js';
import { moveIn, pay } from './support/portal.js';
import { button, card, startSession } from './support/steps.js';

// A property that has money on it cannot be cleared between tests.
const test = testWithOwnProduct().extend({
  api: async ({ product }, use) => {
    const api = new Api(product.url);
    await api.signIn();
    await use(api);
  },
});

test('the checklist follows a move-in, and folds once it is complete', async ({ page, api }) => {
  const { tenancy, tenant } = await moveIn(api, 'Mei', termsFor(0, 364));
  await startSession(page);
  await page.goto(`/aliens/tenancies/${tenancy.id}`);
  const checklist = card(page, 'Move-In Checklist');
  const step = (name: string) => checklist.getByRole('checkbox', { name });
  await expectAccessible(page, '0 of 7');

  await api.send('PUT', `tenants/${tenant.id}`, { approved_date: inDays(0), visa_verified: true });
  await expect(step('Screened')).toBeChecked();
  await expect(step('Pass checked')).toBeDisabled();

  await button(checklist, 'Draft Agreement').click();
  await button(page.getByRole('dialog', { name: 'Make Agreement' }), 'Cancel').click();

  await button(checklist, 'Attach Certificate').click();
  const certificate = { name: 'Stamp.pdf', mimeType: 'application/pdf', buffer: await aPdf() };
  await page.getByRole('dialog').locator('input[type=file]').setInputFiles(certificate);
  await button(page.getByRole('dialog'), 'Upload').click();
  await expect(step('Stamp duty')).toBeChecked();

  await api.send('POST', 'rent-runs', { month: inDays(0).slice(0, 7), tenancy_id: tenancy.id });
  await expect(button(checklist, 'Enter Payment')).toBeVisible();
  await pay(api, tenancy, 5000);
  await expect(step('First payment')).toBeChecked();

  for (const name of ['Agreement signed', 'Inspection', 'Keys handed over']) {
    await step(name).click();
    await expect(step(name)).toBeChecked();
  }
  await expect(checklist.getByText(/^Ticked by .+ on /)).toHaveCount(3);

  await page.reload();
  await expect(checklist).toContainText('Complete');
  await expect(checklist.getByRole('checkbox')).toHaveCount(0);
  await button(checklist, 'Show Steps').click();
  await step('Keys handed over').click();
  await expect(checklist).toContainText('6 of 7');
});

test('it stays folded on a tenancy that began long ago, and a renewal has none', async ({
  page,
  api,
}) => {
  const { tenancy } = await moveIn(api, 'Raj', termsFor(-300, 20));
  const renewal = await api.send('POST', `tenancies/${tenancy.id}/renew`, termsFor(21, 300));
  await startSession(page);

  await page.goto(`/aliens/tenancies/${tenancy.id}`);
  await expect(card(page, 'Move-In Checklist')).toHaveText('Move-In ChecklistShow Steps');

  const answered = page.waitForResponse(`**/tenancies/${renewal.id}/move-in`);
  await page.getByRole('link', { name: 'View Next Tenancy' }).click();
  await answered;
  await expect(card(page, 'Lease Information')).toBeVisible();
  await expect(card(page, 'Move-In Checklist')).toHaveCount(0);
});
