import { expectAccessible } from './support/accessibility.js';
import { download, statementRow } from './support/books.js';
import { expect, testWithOwnProduct } from './support/fixtures.js';
import { button, fact, startSession } from './support/steps.js';

const test = testWithOwnProduct();

test('the statements lead to their journal lines, and to the file for the accountant', async ({
  page,
  api,
}) => {
  const property = await api.createProperty({
    property_code: 'MAR',
    property_name: 'Marina Court',
    lease: {
      start_date: '2026-01-01',
      end_date: '2027-12-31',
      monthly_rent: 4200,
      bill_from: '2027-01-01',
    },
  });
  const [room] = await api.createRooms(property);
  const tenancy = await api.send('POST', 'tenancies', {
    room_id: room.id,
    tenants: [{ contact_first_name: 'Devi' }],
    start_date: '2026-02-01',
    end_date: '2026-03-31',
    monthly_rent: 1200,
  });
  await api.send('POST', 'rent-runs', { month: '2026-03' });
  await api.send('POST', 'receipts', {
    tenancy_id: tenancy.id,
    date: '2026-03-02',
    amount: 2500,
    payment_method: 'PayNow',
  });
  const repair = { property_id: property.id, category: 'repair', amount: 90 };
  await api.send('POST', 'bills', { ...repair, date: '2026-03-09' });
  for (const date of ['2026-02-01', '2026-03-01']) {
    await api.send('POST', 'bills', { overhead: true, account: 'office', amount: 1500, date });
  }
  const line = (name: string) => statementRow(page, name);

  await startSession(page);
  await page.goto('/aliens/financial?month=2026-03');
  await page.getByRole('link', { name: /^Profit/ }).click();
  await expect(line('Profit')).toContainText('-$390.00');

  await page.getByLabel('Range').selectOption('2026-02');
  await expect(line('Office').getByRole('link')).toHaveText([
    '$1,500.00',
    '$1,500.00',
    '$3,000.00',
  ]);
  await expectAccessible(page, 'Total overheads');
  await line('Office').getByRole('link', { name: '$3,000.00' }).click();
  await expect(fact(page, 'Debits')).toHaveText('$3,000.00');

  await page.goBack();
  await page.getByRole('combobox', { name: 'Property' }).fill('marina');
  await page.getByRole('option', { name: 'Marina Court (MAR)' }).click();
  await expect(line('Office')).toHaveCount(0);
  await expect(line('Margin').getByRole('link').last()).toHaveText('$2,310.00');

  await page.goto('/aliens/reports/balance-sheet?month=2026-03');
  await expect(line('Tenants in credit')).toContainText('$100.00');
  await expect(line('Total liabilities and equity')).toContainText('$2,500.00');

  await page.getByRole('link', { name: 'Back to Reports' }).click();
  await button(page, "Accountant's File").click();
  await expectAccessible(page, 'No Xero code for Bank, Office, Receivable, Rent income, Repairs.');
  expect((await download(button(page, 'Download ZIP'))).name).toBe('books-2026-03.zip');
});
