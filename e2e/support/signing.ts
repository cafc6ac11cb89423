import { expect, type Page } from '@playwright/test';
import { button, input } from './steps.js';

/* Steps through electronic signing: for staff, and for the holder of a link. */

export const signerRow = (staff: Page, name: string) =>
  staff.getByRole('dialog').getByRole('listitem', { name, exact: true });

/** From the open Request Signatures dialog, with the signers that it has ticked. Returns their links. */
export async function makeLinks(staff: Page): Promise<string[]> {
  await button(staff, 'Make the Links').click();
  const links = staff.getByRole('dialog').locator('code');
  await expect(links.first()).toBeVisible({ timeout: 30_000 });
  return links.allInnerTexts();
}

export async function openToSign(page: Page, link: string) {
  await page.goto(link);
  await expect(page.getByRole('img', { name: /^Page 1 of/ })).toBeVisible({ timeout: 30_000 });
}

export async function drawSignature(page: Page) {
  const pad = page.getByRole('img', { name: 'Space to draw your signature' });
  await pad.hover({ position: { x: 40, y: 60 } });
  const { x = 0, y = 0 } = (await pad.boundingBox()) ?? {};

  await page.mouse.down();
  for (let step = 1; step <= 50; step++) {
    await page.mouse.move(
      x + 25 + step * 4 + 15 * Math.cos(step / 2),
      y + 60 - 30 * Math.sin(step / 2),
    );
  }
  await page.mouse.up();
  await expect(page.getByRole('img', { name: 'Your drawn signature' })).toBeVisible();
}

export async function signAs(page: Page, name: string) {
  await input(page, 'Full name').fill(name);
  await button(page, 'Sign').click();
  await expect(page.getByRole('heading', { name: 'You have signed' })).toBeVisible();
}
