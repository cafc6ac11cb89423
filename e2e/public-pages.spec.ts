import { gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import { expect, test } from './support/fixtures.js';
import { ADMIN } from './support/product.js';
import { button, expectToast, fill, signIn } from './support/steps.js';

/** Starts counting the scripts a page downloads; the result reads their gzipped kilobytes. */
function measureScripts(page: Page) {
  const sizes: Promise<number>[] = [];
  page.on('response', (response) => {
    if (!response.url().endsWith('.js')) return;
    sizes.push(response.body().then((body) => gzipSync(body).length));
  });
  return async () => (await Promise.all(sizes)).reduce((sum, size) => sum + size) / 1000;
}

test('the landing page shows the features and leads to the login', async ({ page }) => {
  await page.goto('/');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(
    'Professional Co-Living Management',
  );
  await expect(page.getByRole('listitem')).toHaveCount(6);

  await page.getByRole('link', { name: 'Learn More' }).click();
  await expect(page.getByRole('heading', { name: 'Real-time Updates' })).toBeInViewport();

  await expect(page.getByRole('link', { name: 'Access Platform' })).toHaveCount(2);
  await page.getByRole('link', { name: 'Access Platform' }).last().click();
  await expect(page.getByText('Sign in to your account')).toBeVisible();
});

test('the landing page needs under 100 kB of script', async ({ page }) => {
  const kilobytes = measureScripts(page);
  await page.goto('/', { waitUntil: 'networkidle' });
  expect(await kilobytes()).toBeLessThan(100);
});

test('the first signed-in screen needs under 300 kB of script', async ({ page }) => {
  const kilobytes = measureScripts(page);
  await signIn(page);
  expect(await kilobytes()).toBeLessThan(300);
});

test('an unknown address shows the 404 page', async ({ page }) => {
  await page.goto('/no/such/page');
  await expect(page.getByText('Oops! Page not found')).toBeVisible();
  await page.getByRole('link', { name: 'Return to Home' }).click();
  await expect(page).toHaveURL('/');
});

test('a visitor is sent to the login, which refuses a wrong password', async ({ page }) => {
  await page.goto('/aliens/properties');
  await expect(page).toHaveURL('/login');

  await fill(page, { Email: ADMIN.email, Password: 'not the password' });
  await button(page, 'Sign In').click();
  await expectToast(page, 'Error');
  await expect(page).toHaveURL('/login');

  await signIn(page);
  await page.goto('/login');
  await expect(page).toHaveURL('/aliens/home');
});
