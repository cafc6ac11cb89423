import { AxeBuilder } from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';

export const DESKTOP = { colorScheme: 'light', width: 1440 } as const;
export const PHONE = { colorScheme: 'dark', width: 390 } as const;
export const DISPLAYS = [DESKTOP, PHONE];

/** A long test runs on one display, or on both with TEST_DISPLAYS=all. */
export function displaysFor(preferred: (typeof DISPLAYS)[number]) {
  return process.env.TEST_DISPLAYS === 'all' ? DISPLAYS : [preferred];
}

/** The builder sends axe's 1.3 MB twice for each check, even to a page that has it already. */
async function axeSourceFor(page: Page) {
  const hasAxe = page.frames().length === 1 && (await page.evaluate(() => 'axe' in window));
  return hasAxe ? '// Already loaded' : undefined;
}

/** Checks the screen with axe, and that it fits its window. */
export async function expectAccessible(page: Page, onceShowing: string) {
  await expect(page.getByText(onceShowing).filter({ visible: true }).first()).toBeVisible();
  // Contrast is only meaningful once everything has faded in.
  await page.waitForFunction(() => document.getAnimations().length === 0);

  const { violations } = await new AxeBuilder({ page, axeSource: await axeSourceFor(page) })
    // Describing every element that passes takes longer than checking it.
    .options({ resultTypes: ['violations'] })
    .setLegacyMode()
    .analyze();
  const serious = violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  expect.soft(serious, onceShowing).toEqual([]);

  const overflow = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
  expect.soft(overflow, `${onceShowing} scrolls sideways`).toBeLessThanOrEqual(0);
}
