import { expect, testWithOwnProduct } from './support/fixtures.js';
import { button, expectToast, fact, group, input, startSession } from './support/steps.js';
import { expectAccessible } from './support/accessibility.js';

const test = testWithOwnProduct();

const statement = (...rows: string[]) => ({
  name: 'penyata.csv',
  mimeType: 'text/csv',
  buffer: Buffer.from(['Tarikh,Butiran,Jumlah,Status,Balance', ...rows].join('\n')),
});

test('staff map a statement and answer its question once, and see its warnings', async ({
  page,
}) => {
  const dialog = page.getByRole('dialog');
  await startSession(page);
  await page.goto('/aliens/bank-lines');

  await button(page, 'Import Statement').first().click();
  await input(dialog, 'File').setInputFiles(
    statement('1/3/26,Sewa,100,Selesai,1100', '2/3/26,Caj,-5,Selesai,1090', '2/3/26,Caj,-7,Failed'),
  );
  await dialog.getByLabel('Tarikh').selectOption('Date');
  await dialog.getByLabel('Butiran').selectOption('Description');
  await dialog.getByLabel('Jumlah').selectOption('Amount, in or out');
  await dialog.getByLabel('Yes, import these rows').check();
  await expect(fact(dialog, 'Money Out')).toHaveText('$5.00');
  await expectAccessible(page, 'Import 2 Lines');

  await button(dialog, 'Import 2 Lines').click();
  await expect(dialog.getByRole('status')).toHaveText('2 lines imported to Main account.');
  await expect(dialog).toContainText('stop agreeing with the balance at row 3');
  await button(dialog, 'Done').click();

  await page.getByRole('checkbox', { name: 'Caj' }).check();
  await button(group(page, 'Bulk actions'), 'Ignore').click();
  await input(dialog, 'Reason').fill('Charged back');
  await button(dialog, 'Ignore').click();
  await expectToast(page, '1 bank line ignored');
  await expect(page.getByText('Showing 1-1 of 1 open lines')).toBeVisible();

  await button(page, 'Import Statement').click();
  await input(dialog, 'File').setInputFiles(statement('1/3/26,Sewa Mac,100,Selesai,1100'));
  await expect(dialog).toContainText('As last time for this account');
  await expect(dialog).toContainText('Row 2 may repeat BL-000001');
});
