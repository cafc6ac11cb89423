import { expectAccessible } from './support/accessibility.js';
import { expect, testWithOwnProduct } from './support/fixtures.js';
import { csvFile } from './support/portfolio.js';
import { button, card, expectToast, fact, group, input, signIn } from './support/steps.js';

const test = testWithOwnProduct();

test('a sheet is put right on screen, imported and undone', async ({ page, api }) => {
  const rooms = Array.from(
    { length: 22 },
    (_, n) => `,,,,,R${n + 2},Junior,Tenant ${n},1000,1/1/2026,${n === 21 ? 'tbc?' : 'monthly'}`,
  );
  const sheet = csvFile('rooms.csv', [
    'Unit,Owner,LL Start,LL End,Deposit,Room,Room Type,Tenant,Room Rent,Move In,Move Out',
    'Elm Court #02-03,Una Low,1/1/2026,31/12/2040,9000,R1,Master,VACANT,1500,,',
    ...rooms,
    ',,,,,Store,Master,Boxes,0,,',
  ]);
  await signIn(page);
  await page.goto('/aliens/import');
  await input(page, 'File').setInputFiles(sheet);

  await test.step('says whose deposit it is', async () => {
    await expectAccessible(page, 'Whose is "Deposit"?');
    await button(page, "Landlord's").click();
  });

  await test.step('sees every wrong row, and maps a value once', async () => {
    await expect(page.getByText('Showing 1-20 of 23 wrong rows')).toBeVisible();
    await button(page, 'Go to page 2').click();
    await expect(card(page, 'Preview')).toContainText('"tbc?" is not a date');
    await page.getByLabel('Row 24, Move Out').fill('31/12/2039');
    await expectAccessible(page, 'It is in 22 rows');
    await page.getByLabel('Meaning of Junior').selectOption('CMR');
    await expect(group(page, 'Corrections')).toContainText('Row 24, Move Out: 31/12/2039');
    await button(page, 'Leave out row 25').click();
    await expect(group(page, 'Corrections')).toContainText('Row 25: left out');
  });

  await test.step('adds the column that the sheet lacks', async () => {
    await button(page, 'Add Column').click();
    await page.getByLabel('Row 2, Landlord monthly rent').fill('4,500');
    await page.keyboard.press('Enter');

    await expect(fact(page, 'Total rent')).toHaveText('$22,000.00');
    await expect(fact(page, 'Rent to landlords')).toHaveText('$4,500.00');
    await expect(group(page, 'Totals')).toContainText('Their deposits: $9,000.00');
  });

  await button(page, 'Import 23 rows').click();
  await expect(page.getByText('23 rows imported')).toBeVisible();
  expect(await api.list('properties')).toHaveLength(1);

  await button(page, 'Undo Import').click();
  await expectAccessible(page, 'This deletes 1 property, 23 rooms, 22 tenancies and 23 contacts');
  await button(page.getByRole('alertdialog'), 'Undo Import').click();
  await expectToast(page, 'The import is undone');
  await expect(card(page, 'Recent Imports')).toContainText('Undone');
  expect(await api.list('properties')).toEqual([]);
});
