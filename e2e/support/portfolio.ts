import { join } from 'node:path';
import { expect, type Page } from '@playwright/test';
import { button, input, tab } from './steps.js';
import { expectAccessible } from './accessibility.js';

export const testFile = (path: string) => join(import.meta.dirname, '../../backend/test', path);

const PORTFOLIO = [
  ['1-landlords.csv', '2 landlords', 'Properties'],
  ['2-properties.csv', '2 properties', 'Rooms'],
  ['3-rooms.csv', '5 rooms', 'Tenants'],
  ['4-tenants.csv', '4 tenants', 'Tenancies'],
  ['5-tenancies.csv', '3 tenancies'],
] as const;

export const csvFile = (name: string, rows: string[]) => ({
  name,
  mimeType: 'text/csv',
  buffer: Buffer.from(rows.join('\n')),
});

/** Imports the sample files in their order. Three other tenancies can take the place of theirs. */
export async function importPortfolio(page: Page, tenancies?: ReturnType<typeof csvFile>) {
  await page.goto('/aliens/import?resource=landlords');

  for (const [name, records, next] of PORTFOLIO) {
    const file = testFile(`samples/import/${name}`);
    await input(page, 'File').setInputFiles(next ? file : (tenancies ?? file));
    if (!next) await expectAccessible(page, `Import ${records}`);
    await button(page, `Import ${records}`).click();
    await expect(page.getByText(`${records} imported`)).toBeVisible();
    if (!next) break;

    await page.getByRole('link', { name: `Next: ${next}` }).click();
    await expect(tab(page, next)).toHaveAttribute('aria-selected', 'true');
  }
}
