import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { parse } from 'csv-parse/sync';
import { bankLines, issueRun, previewRun } from './support/books.js';
import { expect, testWithOwnProduct } from './support/fixtures.js';
import { importPortfolio, testFile } from './support/portfolio.js';
import { button, expectToast, fact, group, input, signIn, tab } from './support/steps.js';
import { expectAccessible } from './support/accessibility.js';

const test = testWithOwnProduct();

async function exported(page: Page, columns: string[]) {
  const download = page.waitForEvent('download');
  await button(page, 'Export').click();
  await page.getByRole('menuitem', { name: 'CSV (.csv)' }).click();

  const content = await readFile(await (await download).path());
  const rows = parse<Record<string, string>>(content, { bom: true, columns: true });
  return rows.map((row) => columns.map((column) => row[column])).sort();
}

test('an operator imports a portfolio, runs March, reconciles it and exports the result', async ({
  page,
  api,
}) => {
  const { keyboard } = page;
  const dialog = page.getByRole('dialog');
  const lines = bankLines(page);
  const line = (number: number) => lines.filter({ hasText: `BL-00000${number}` });
  await signIn(page);

  await test.step('imports the portfolio', () => importPortfolio(page));

  await test.step('runs March', async () => {
    await issueRun(await previewRun(page, '2026-03'));
    await expect(group(dialog, 'Totals')).toContainText('$7,101.613 invoices to tenants');
  });

  await test.step('imports the statement, having entered one of its transfers by hand', async () => {
    await api.send('POST', 'receipts', {
      tenancy_id: (await api.send('GET', 'tenancies/T-0001')).id,
      amount: 500,
      date: '2026-03-11',
      payment_method: 'PayNow',
    });

    await page.goto('/aliens/bank-lines');
    await button(page, 'Import Statement').click();
    await input(dialog, 'File').setInputFiles(testFile('fixtures/bank/dbs-2026.csv'));
    await expect(fact(dialog, 'Money In')).toHaveText('$2,450.00');
    await expect(fact(dialog, 'Money Out')).toHaveText('$241.80');
    await expectAccessible(page, 'Import 4 Lines');

    await button(dialog, 'Import 4 Lines').click();
    await expect(fact(dialog, 'Matched by Reference')).toHaveText('1');
    await keyboard.press('Enter');
  });

  await test.step('reconciles it by keyboard', async () => {
    await expect(line(2)).toBeFocused();
    await keyboard.press('ArrowDown');
    await expectAccessible(page, 'Names the tenant · owes $1,900.00');

    await keyboard.press('a');
    await expect(line(4)).toBeFocused();
    await expectToast(page, 'Linked to RCT-000001, which was entered by hand');

    await expect(line(4)).not.toContainText('Link RCT-000001');
    await keyboard.press('a');
    await expectToast(page, 'RCT-000003 recorded for José Muñoz');
    await expect(button(page, 'Undo BL-000004')).toBeVisible();
    await keyboard.press('z');
    await expectToast(page, 'BL-000004 is open again');
    await expect(line(4)).toBeFocused();

    await keyboard.press('s');
    await expect(input(group(dialog, 'Part 1'), 'Tenancy')).toHaveValue(/^José Muñoz/);
    await expect(input(group(dialog, 'Part 1'), 'Tenancy')).toBeFocused();
    await keyboard.press('Tab');
    await keyboard.type('300');
    await keyboard.press('Tab');
    await keyboard.press('Tab');
    await keyboard.type('Kavitha');
    await expect(page.getByRole('option', { name: /·/ })).toHaveText([/^Kavitha/]);
    await keyboard.press('ArrowDown');
    await keyboard.press('Enter');
    await expectAccessible(page, '$200.00 if left empty');
    await keyboard.press('Enter');

    await expect(line(2)).toBeFocused();
    await keyboard.press('i');
    await keyboard.type('Paid by the landlord');
    await keyboard.press('Enter');
    await expect(page.getByText('Every line is matched or ignored.')).toBeVisible();

    for (const view of ['Suggested 0', 'Unmatched 0', 'Matched 3']) {
      await keyboard.press('ArrowRight');
      await expect(tab(page, view)).toHaveAttribute('aria-selected', 'true');
    }
    await expect(line(3)).toContainText('Entered by hand, and linked');
  });

  await test.step('exports the result', async () => {
    expect(await exported(page, ['Line number', 'Date', 'Amount', 'Status'])).toEqual([
      ['BL-000001', '2026-03-03', '1450.00', 'matched'],
      ['BL-000003', '2026-03-12', '500.00', 'matched'],
      ['BL-000004', '2026-03-12', '500.00', 'matched'],
    ]);

    await page.setViewportSize({ width: 390, height: 844 });
    await page.emulateMedia({ colorScheme: 'dark' });
    await expectAccessible(page, 'RCT-000005');

    await page.goto('/aliens/tenancies');
    expect(await exported(page, ['Room number', 'Balance'])).toEqual([
      ['CMR01', '325.50'],
      ['MBR01', '1600.00'],
      ['STU01', '3051.61'],
    ]);
  });
});
