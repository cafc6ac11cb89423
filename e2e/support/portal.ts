import { expect, type Page } from '@playwright/test';
import jsQR from 'jsqr';
import sharp from 'sharp';
import { aProperty, aRoom, aTenancy, termsFor } from '../../backend/test/examples.js';
import { aPicture } from '../../backend/test/photos.js';
import { aResident } from '../../backend/test/portal.js';
import type { Api } from './api.js';
import { inDays } from './days.js';
import { button, fill, input } from './steps.js';

/* Steps through the tenant portal, and what they need arranged. */

export const link = (page: Page, name: string) => page.getByRole('link', { name, exact: true });

export const heading = (page: Page) => page.getByRole('heading', { level: 1 });

/** Lets a room in a home of its own to a tenant who has an email address. */
export async function moveIn(api: Api, name: string, terms = {}) {
  const property = await api.send('POST', 'properties', aProperty({ lease: termsFor(-999, 999) }));
  const room = await api.send('POST', 'rooms', aRoom(property));
  const resident = aResident(name, 'Tan');
  const tenancy = await api.send(
    'POST',
    'tenancies',
    aTenancy(room, { tenants: [resident], ...terms }),
  );
  return { tenancy, tenant: tenancy.tenants[0], email: resident.personal_email };
}

export function charge(api: Api, tenancy: { id: string }, amount: number, dueIn = 7) {
  const dates = { date: inDays(Math.min(dueIn, 0)), due_date: inDays(dueIn) };
  const lines = [{ description: 'Parking', amount }];
  return api.send('POST', 'invoices', { tenancy_id: tenancy.id, ...dates, lines });
}

export function pay(api: Api, tenancy: { id: string }, amount: number) {
  const receipt = { tenancy_id: tenancy.id, date: inDays(0), amount, payment_method: 'PayNow' };
  return api.send('POST', 'receipts', receipt);
}

export async function linkFor(api: Api, tenant: { id: string }, page = '') {
  const { token } = await api.send('POST', `tenants/${tenant.id}/portal-link`, {});
  return `/portal${page}#${token}`;
}

export async function enter(page: Page, address: string) {
  await page.goto(address);
  await button(page, 'Open My Account').click();
  await expect(button(page, 'Sign Out')).toBeVisible();
}

/** What the page notices when the tenant comes back from another app. */
export const comeBack = (page: Page) =>
  page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));

export async function scan(picture: Buffer) {
  const { data, info } = await sharp(picture)
    .ensureAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true });
  return jsQR(new Uint8ClampedArray(data), info.width, info.height, {
    inversionAttempts: 'dontInvert',
  })?.data;
}

export async function addPhotos(page: Page, ...names: string[]) {
  const photos = names.map(async (name, index) => {
    const buffer = await aPicture(640 + index)
      .jpeg()
      .toBuffer();
    return { name, mimeType: 'image/jpeg', buffer };
  });
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    button(page, 'Add Photo').click(),
  ]);
  await chooser.setFiles(await Promise.all(photos));
}

export async function describeProblem(page: Page, title: string) {
  await fill(page, { 'What is wrong\\?': title, 'Details (optional)': 'Since <b>Monday</b>' });
  await page.getByLabel('Category').selectOption('Aircon');
  await input(page, 'You may enter my room when I am out').check();
}
