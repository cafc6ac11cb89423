import sharp from 'sharp';
import { aPicture, photoForm } from '../backend/test/photos.js';
import { MAX_FILE_BYTES } from '../common/files.js';
import { expectAccessible, PHONE } from './support/accessibility.js';
import { expect, test } from './support/fixtures.js';
import { button, card, expectToast, startSession } from './support/steps.js';

const file = (name: string, buffer: Buffer) => ({ name, buffer, mimeType: 'image/jpeg' });
const SMALL = await aPicture().jpeg().toBuffer();

test.afterEach(async ({ api }) => {
  for (const { id } of await api.list('documents')) await api.send('DELETE', `documents/${id}`);
});

test('the gallery loads each thumbnail once, and a whole photo only in the viewer', async ({
  page,
  api,
}) => {
  const property = await api.createProperty();
  const [room] = await api.createRooms(property);
  const add = (type: string, record: { id: string }, name: string) =>
    api.send('POST', 'documents', photoForm(type, record, name, SMALL));
  await add('property', property, 'Front.jpg');
  await add('room', room, 'Window.jpg');
  const requested: string[] = [];
  page.on('request', (request) => {
    const [, part] = /\/api\/documents\/[\w-]+\/([\w-]+)/.exec(request.url()) ?? [];
    if (part) requested.push(part);
  });
  await startSession(page);

  await page.goto('/aliens/home');
  await page.getByRole('link', { name: 'Media Files 2' }).click();
  const thumbnails = page.getByRole('button', { name: /^View / }).locator('img');
  await expect(thumbnails).toHaveCount(2);
  await add('room', room, 'Desk.jpg');
  await expect(thumbnails).toHaveCount(3);
  await expectAccessible(page, 'Showing 1-3 of 3 photos');

  await page.getByRole('combobox', { name: 'Property' }).selectOption('Joo Chiat House (JC2)');
  await page.getByRole('combobox', { name: 'Room' }).selectOption(room.id);
  await expect(thumbnails).toHaveCount(2);
  expect(requested).toEqual(['thumbnail', 'thumbnail', 'thumbnail']);

  await thumbnails.first().click();
  await expect(page.getByRole('dialog', { name: 'Desk.jpg' })).toBeVisible();
  await page.goBack();
  await expect(page.getByRole('dialog')).toBeHidden();
  await thumbnails.first().click();
  await expect(page.getByRole('dialog', { name: 'Desk.jpg' })).toBeVisible();
  await page.keyboard.press('ArrowRight');
  const viewer = page.getByRole('dialog', { name: 'Window.jpg' });
  await expect(viewer.getByRole('img', { name: 'Window.jpg' })).toHaveJSProperty(
    'naturalWidth',
    640,
  );
  await expectAccessible(page, '2 of 2');
  await button(viewer, 'Delete').click();
  await button(page.getByRole('alertdialog'), 'Delete').click();
  await expectToast(page, 'Photo deleted');

  await thumbnails.click();
  await page.getByRole('dialog').getByRole('link', { name: room.room_number }).click();
  await expect(card(page, 'Photos').getByRole('listitem')).toHaveCount(1);
  await expect(card(page, 'Documents')).toContainText('No documents uploaded');
});

test('a photo of over 10 MB is scaled down, and arrives once though its answer is lost', async ({
  page,
  api,
}) => {
  const property = await api.createProperty();
  const sideways = await aPicture(5000, 2500).withMetadata({ orientation: 6 }).jpeg().toBuffer();
  const large = Buffer.concat([sideways, Buffer.alloc(MAX_FILE_BYTES)]);
  await page.emulateMedia({ colorScheme: PHONE.colorScheme });
  await page.setViewportSize({ width: PHONE.width, height: 844 });
  await startSession(page);
  await page.goto(`/aliens/properties/${property.id}`);
  await page.route(
    '**/api/documents?check=true',
    async (route) => {
      await route.fetch();
      await route.abort();
    },
    { times: 1 },
  );

  const photos = card(page, 'Photos');
  await photos
    .locator('input[multiple]')
    .setInputFiles([file('Notes.jpg', Buffer.from('Some text')), file('Hall.jpg', large)]);
  await expect(photos).toContainText('Notes.jpg: A photo must be a JPEG or PNG');
  await expectAccessible(page, 'Hall.jpg was not uploaded');
  await button(photos, 'Try Again').click();

  await expect(button(photos, 'View Hall.jpg')).toBeVisible();
  await expect(photos.getByRole('listitem')).toHaveCount(1);
  const [stored, ...others] = await api.list('documents');
  expect(others).toEqual([]);
  const { url } = await api.send('GET', `documents/${stored.id}/link`);
  const content = await (await page.request.get(url)).body();
  expect(await sharp(content).metadata()).toMatchObject({ width: 2048, height: 4096 });

  await page.context().setOffline(true);
  await photos.locator('input[multiple]').setInputFiles(file('Basement.jpg', SMALL));
  await expect(photos).toContainText('Basement.jpg was not uploaded');
  await page.context().setOffline(false);
  await expect(button(photos, 'View Basement.jpg')).toBeVisible();
});
