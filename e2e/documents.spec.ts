import { readFile } from 'node:fs/promises';
import type { Locator, Page } from '@playwright/test';
import { aDocx, aPdf, aPng, formWith } from '../backend/test/sample-files.js';
import type { Api } from './support/api.js';
import { FULL_BROWSER } from './support/browsers.js';
import { expect, test } from './support/fixtures.js';
import {
  button,
  card,
  choose,
  expectToast,
  group,
  input,
  rows,
  startProperty,
  startSession,
} from './support/steps.js';
import { expectAccessible, PHONE, displaysFor } from './support/accessibility.js';

const file = (name: string, buffer: Buffer) => ({
  name,
  buffer,
  mimeType: 'application/octet-stream',
});

const LEASE = file('租约 #12-03.pdf', await aPdf());
const PLAN = file('Floor plan.png', aPng());
const LETTER = file('Letter of intent.docx', aDocx());
const RENAMED = file('Not really.pdf', aPng());

test.use({ launchOptions: FULL_BROWSER });

test.beforeEach(async ({ api }) => {
  for (const { id } of await api.list('documents')) await api.send('DELETE', `documents/${id}`);
});

async function startUpload(page: Page) {
  await page.goto('/aliens/agreements');
  await button(page, 'Upload Agreement').click();
  return page.getByRole('dialog', { name: 'Upload Agreement Documents' });
}

async function linkToProperty(dialog: Locator) {
  await choose(dialog, 'Document Type', 'Landlord TA');
  await choose(dialog, 'Entity Type', 'Property');
  await input(dialog, 'Entity').fill('joo');
  await dialog.page().getByRole('option', { name: 'Joo Chiat House (JC2)' }).click();
}

/** Uploads as an API client can, without the check that would refuse the file at once. */
function uploadUnchecked(api: Api, property: { id: string }, { name, buffer }: typeof PLAN) {
  const fields = { document_type: 'Landlord TA', entity_type: 'property', entity_id: property.id };
  return api.send('POST', 'documents', formWith(name, buffer, fields));
}

async function drop(zone: Locator, { name, buffer }: typeof PLAN) {
  const dataTransfer = await zone.page().evaluateHandle(
    ({ name, bytes }) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], name));
      return transfer;
    },
    { name, bytes: [...buffer] },
  );
  await zone.dispatchEvent('drop', { dataTransfer });
}

/** Chromium's viewer counts the pages once it has opened the file. Its headless shell has none. */
async function expectPdfPages(page: Page, count: number) {
  if (!(await page.evaluate(() => navigator.pdfViewerEnabled))) {
    return expect(page.getByText('This browser cannot show PDF files.')).toBeVisible();
  }
  const viewer = () => page.frames().find((frame) => frame.url().startsWith('chrome-extension:'));
  await expect.poll(() => viewer() !== undefined).toBe(true);
  await expect(viewer().locator('#pagelength')).toHaveText(String(count));
}

test('agreements are uploaded, downloaded, signed, deleted and restored', async ({ page, api }) => {
  const property = await api.createProperty();
  await startSession(page);
  const dialog = await startUpload(page);
  await expect(page.getByText('No agreements found.')).toBeVisible();
  await expect(button(dialog, 'Upload')).toBeDisabled();

  await input(dialog, 'Files').setInputFiles([LEASE, RENAMED]);
  await page.keyboard.press('Escape');
  await button(page, 'Keep Editing').click();
  await drop(input(dialog, 'Files'), PLAN);
  await button(dialog, 'Upload').click();
  await expect(dialog).toContainText('Document type required');
  await expect(dialog).toContainText('Must link to an entity');

  await linkToProperty(dialog);
  await choose(dialog, 'Entity Type', 'Landlord');
  await expect(input(dialog, 'Entity')).toHaveValue('');
  await linkToProperty(dialog);

  await test.step('a file that fails is sent again, and the others are not', async () => {
    await page.route('**/api/documents?check=true', (route) => route.abort(), { times: 1 });
    await button(dialog, 'Upload').click();
    await expectToast(page, 'Failed to upload documents');
    await expect(group(dialog, LEASE.name)).toContainText('The server could not be reached.');
    await expect(group(dialog, PLAN.name).getByRole('img', { name: 'Uploaded' })).toBeVisible();
    await expect(group(dialog, RENAMED.name)).toContainText('its content is PNG');

    await button(dialog, `Remove ${RENAMED.name}`).click();
    await button(dialog, 'Upload').click();
    await expectToast(page, 'Documents uploaded successfully!');
    await expect(rows(page)).toHaveCount(2);
  });

  await test.step('"Skip to content" opens no document', async () => {
    await page.getByRole('link', { name: 'Skip to content' }).press('Enter');
    await expect(page.getByRole('main')).toBeFocused();
    await expect(page).toHaveURL('/aliens/agreements');
  });

  await uploadUnchecked(api, property, RENAMED);
  const rejected = rows(page).filter({ hasText: RENAMED.name });
  await expect(rejected).toContainText('The file is named as a PDF, but its content is PNG');
  await expect(button(rejected, 'Download')).toBeHidden();

  const lease = rows(page).filter({ hasText: LEASE.name });
  const downloading = page.waitForEvent('download');
  await lease.getByRole('link', { name: LEASE.name }).click();
  const download = await downloading;
  expect(download.suggestedFilename()).toBe(LEASE.name);
  expect(await readFile(await download.path())).toEqual(LEASE.buffer);

  await button(lease, 'DRAFT').click();
  await expect(page.getByRole('menuitem')).toHaveText([
    'Mark as Pending Signature',
    'Mark as Cancelled',
  ]);
  await page.getByRole('menuitem').first().click();
  await expect(lease).toContainText('PENDING SIGNATURE');

  await button(lease, 'Delete').click();
  await button(page.getByRole('alertdialog'), 'Delete').click();
  await expectToast(page, 'Document deleted successfully!');
  await expect(rows(page)).toHaveCount(2);

  await page.goto('/aliens/deleted');
  await rows(page).filter({ hasText: LEASE.name }).first().getByRole('button').click();
  await button(page.getByRole('alertdialog'), 'Restore').click();
  await expect.poll(() => api.list('documents')).toHaveLength(3);
});

test('a refused file creates no property, and a valid one shows on its page', async ({
  page,
  api,
}) => {
  await startSession(page);
  await page.goto('/aliens/properties');
  const dialog = await startProperty(page, 'MC1', 'Marina Court');

  await input(dialog, 'Document').setInputFiles(PLAN);
  await expect(dialog).toContainText('The file must be a PDF, DOC or DOCX');
  await input(dialog, 'Replace document').setInputFiles(RENAMED);
  await expect(dialog).toContainText('its content is PNG');
  await button(dialog, 'Create Property').click();
  await expect(dialog).toContainText('Replace or remove this file before saving.');
  await expectAccessible(page, 'Replace or remove this file');
  expect(await api.list('properties')).toEqual([]);

  await input(dialog, 'Replace document').setInputFiles(LEASE);
  await expect(dialog.getByRole('img', { name: 'Uploaded' })).toBeVisible();
  await expect(dialog).toContainText(`${(LEASE.buffer.length / 1024).toFixed(2)} KB`);
  await button(dialog, 'Create Property').click();

  const documents = card(page, 'Documents');
  await expect(documents).toContainText('Landlord TA · PDF');
  await button(documents, 'Edit').click();
  await input(page.getByRole('dialog'), 'Title').fill('Head lease');
  await button(page, 'Save Changes').click();
  await expect(documents.getByRole('link', { name: 'Head lease' })).toBeVisible();
});

for (const { colorScheme, width } of displaysFor(PHONE)) {
  test(`documents are previewed, and their screens pass axe, ${colorScheme} at ${width} px`, async ({
    page,
    api,
  }) => {
    const property = await api.createProperty();
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    await page.setViewportSize({ width, height: 900 });
    await startSession(page);

    const dialog = await startUpload(page);
    await input(dialog, 'Files').setInputFiles([LEASE, PLAN, LETTER, file('a.exe', aPng())]);
    await linkToProperty(dialog);
    await expectAccessible(page, 'The file must be a PDF, DOC, DOCX, JPG or PNG');
    await button(dialog, 'Remove a.exe').click();
    await button(dialog, 'Upload').click();
    await expect(dialog).toBeHidden();
    await uploadUnchecked(api, property, RENAMED);
    await expectAccessible(page, 'REJECTED');

    await page.goto(`/aliens/properties/${property.id}`);
    await expectAccessible(page, 'Landlord TA · PNG');
    await button(group(page, PLAN.name), 'Preview').click();
    await expect(page.getByRole('img', { name: PLAN.name })).toHaveJSProperty('naturalWidth', 320);
    await expectAccessible(page, 'Linked to');

    const [lease] = await api.list('documents');
    await page.goto(`/aliens/documents/${lease.document_id}`);
    await expectPdfPages(page, 1);
  });
}
