import type { Page } from '@playwright/test';
import { aProperty, aRoom, termsFor } from '../backend/test/examples.js';
import { expectAccessible } from './support/accessibility.js';
import type { Api } from './support/api.js';
import { inDays } from './support/days.js';
import { expect, testWithOwnProduct } from './support/fixtures.js';
import { aPicture } from '../backend/test/photos.js';
import { button, card, expectToast, fact, fill, input, startSession } from './support/steps.js';

const test = testWithOwnProduct();

const rooms = (page: Page) => page.getByRole('listitem').filter({ has: page.getByRole('heading') });

async function aHome(api: Api, ...offers: object[]) {
  const address = { property_name: 'Kopi Court #08-03', property_postal_code: '238858' };
  const property = await api.send(
    'POST',
    'properties',
    aProperty({ ...address, lease: termsFor(-99, 999) }),
  );
  const created = [];
  for (const offer of offers) created.push(await api.send('POST', 'rooms', aRoom(property, offer)));
  return created;
}

test('staff price a room, choose its cover, and publish and unpublish the page', async ({
  page,
  browser,
  api,
}) => {
  const [room] = await aHome(api, {});
  const visitor = await browser.newPage();
  await visitor.goto('/rooms');
  await expect(visitor.getByRole('heading')).toHaveText('Oops! Page not found');

  await startSession(page);
  await page.goto('/aliens/tenant-vacancies');
  await expect(card(page, 'Lost rent')).toContainText('Left out of both figures: 1 room');
  await page.getByRole('link', { name: 'Set Up the Public Page' }).click();
  await button(page, 'Publish Page').click();
  await button(page.getByRole('dialog'), 'Publish').click();
  await expect(card(page, 'Public Page of Rooms')).toContainText(
    new URL('/rooms', page.url()).href,
  );

  await page.goto(`/aliens/rooms/${room.id}`);
  await expect(card(page, 'Public Page')).toContainText('It has no asking rent');
  await button(page, 'Edit Room').click();
  await fill(page, { 'Asking Rent': '1350' });
  await page.getByRole('checkbox', { name: 'Aircon' }).check();
  await expectAccessible(page, 'Room Details');
  await button(page, 'Save Changes').click();
  await expect(fact(page, 'Amenities')).toHaveText('Aircon');
  await expect(card(page, 'Public Page')).toContainText('It is offered from today');

  const photo = {
    name: 'Bed.jpg',
    mimeType: 'image/jpeg',
    buffer: await aPicture().jpeg().toBuffer(),
  };
  await card(page, 'Photos').locator('input[type=file]').last().setInputFiles(photo);
  await page.getByRole('button', { name: /^Use as Cover/ }).click();
  await expectToast(page, 'Cover photo chosen');

  await button(page, 'Let Room').first().click();
  await expect(input(page, 'Monthly Rent')).toHaveValue('1350');
  await page.goto('/aliens/tenant-vacancies');
  await expect(fact(page, 'Rent Lost Each Month')).toHaveText('$1,350.00');
  await expect(page.getByRole('link', { name: 'Public Page' })).toHaveAttribute('href', '/rooms');

  await visitor.reload();
  await expect(rooms(visitor)).toContainText(['$1,350 a month']);
  await expect(rooms(visitor).locator('img')).toHaveJSProperty('naturalWidth', 480);

  await page.goto('/aliens/settings');
  await button(page, 'Unpublish Page').click();
  await button(page.getByRole('dialog'), 'Unpublish').click();
  await expectToast(page, 'The page is unpublished');
  await visitor.reload();
  await expect(visitor.getByRole('heading')).toHaveText('Oops! Page not found');
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true });
  test.beforeEach(({ api }) =>
    api.send('PUT', 'settings', { publish_rooms: true, operator_name: 'Kopi Rooms' }),
  );

  const enquiriesOf = async (api: Api, name: string) =>
    (await api.list('enquiries')).filter((one) => one.name === name);

  test('a stranger finds a room and enquires once, through a mistake and a lost answer', async ({
    page,
    api,
  }) => {
    const [, studio] = await aHome(
      api,
      { asking_rent: 1100, amenities: ['Desk'] },
      { room_type: 'STU', asking_rent: 2100 },
    );
    await page.goto('/rooms');
    await expect(page).toHaveTitle('Rooms for Rent · Kopi Rooms');
    await expectAccessible(page, '2 rooms');
    await expect(page.locator('body')).not.toContainText(/Kopi Court|08-03|Roomledger/);

    await page.emulateMedia({ colorScheme: 'dark' });
    await page.getByLabel('Type of room').selectOption('Studio');
    await expectAccessible(page, '1 room');
    await page.getByRole('button', { name: /^Enquire: Studio/ }).click();
    await fill(page, {
      'Your name': 'Ines Example',
      'Move-in date': inDays(10),
    });
    await page.getByLabel('Monthly budget').fill('2200');
    await page.getByLabel('Moving in with someone? Their name').fill('Bo Example');
    await button(page, 'Send Enquiry').click();
    await expect(input(page, 'Email')).toBeFocused();
    await expectAccessible(page, 'Enter an email address or a phone number');

    await fill(page, { Phone: '9123 4567', Message: 'Is it quiet?' });
    await page.route(
      '**/api/listing/enquiries',
      (route) => route.fetch().then(() => route.abort()),
      { times: 1 },
    );
    await button(page, 'Send Enquiry').click();
    await expect(page.getByRole('alert')).toContainText('We could not connect');
    await button(page, 'Send Enquiry').click();
    await expectAccessible(page, 'Your enquiry has reached us');

    expect(await enquiriesOf(api, 'Ines Example')).toMatchObject([
      {
        room_id: studio.id,
        source: 'Website',
        budget: 2200,
        move_in_date: inDays(10),
        partner_name: 'Bo Example',
        notes: 'Is it quiet?',
      },
    ]);
  });

  test('a room that goes while the form is open costs the stranger nothing that they typed', async ({
    page,
    api,
  }) => {
    const [room] = await aHome(api, { asking_rent: 1100 });
    await page.goto('/rooms');
    await page.getByRole('button', { name: /^Enquire/ }).click();
    await fill(page, { 'Your name': 'Omar Example', Email: 'omar@example.com' });
    await api.send('PUT', `rooms/${room.id}`, { asking_rent: null });

    await button(page, 'Send Enquiry').click();
    await expect(page.getByRole('alert')).toContainText('That room is no longer available');
    await button(page, 'Send Enquiry').click();
    await expect(page.getByRole('heading', { name: 'Thank you' })).toBeVisible();
    expect(await enquiriesOf(api, 'Omar Example')).toMatchObject([
      { room_id: null, email: 'omar@example.com' },
    ]);
  });
});
