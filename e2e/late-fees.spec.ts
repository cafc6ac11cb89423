import { dayInSingapore } from '../common/calendar.js';
import { firstDayOf, lastDayOf, monthOf, shiftMonth } from '../common/months.js';
import { submit } from './support/books.js';
import { expect, testWithOwnProduct } from './support/fixtures.js';
import { button, card, fill, rows, startSession } from './support/steps.js';

const test = testWithOwnProduct();

const LAST = shiftMonth(monthOf(dayInSingapore()), -1);
const PERIOD = { start_date: firstDayOf(LAST), end_date: lastDayOf(shiftMonth(LAST, 11)) };

test('late fees are previewed, charged, and waived before or after', async ({ page, api }) => {
  const property = await api.createProperty({ lease: { ...PERIOD, monthly_rent: 4200 } });
  const rooms = await api.createRooms(property);
  for (const [index, name] of ['Wei', 'Siti'].entries()) {
    const terms = { tenants: [{ contact_first_name: name }], monthly_rent: 1200, ...PERIOD };
    await api.send('POST', 'tenancies', { room_id: rooms[index].id, ...terms });
  }
  await api.send('POST', 'rent-runs', { month: LAST });
  const dialog = page.getByRole('dialog');
  await startSession(page);

  await page.goto('/aliens/settings');
  await button(page, 'Edit Settings').click();
  await fill(dialog, { 'Late Fee Percent': '2.5', 'Grace Days': '7' });
  await submit(page, 'Save Changes');
  await expect(card(page, 'Billing')).toContainText('2.5% of the overdue rent');

  await page.goto('/aliens/arrears');
  await button(page, 'Charge Late Fees').click();
  await button(rows(dialog).filter({ hasText: 'Siti' }), 'Waive').click();
  await fill(dialog, { Reason: 'In hospital' });
  await button(dialog, 'Waive Fee').click();
  await button(dialog, 'Charge 1 Fee').click();
  await expect(dialog.getByRole('status')).toHaveText('Charged 1 late fee, $30.00 in all.');

  await page.goto('/aliens/invoices/INV-000003');
  await button(card(page, 'Late Fee'), 'Waive').click();
  await expect(dialog).toContainText('The tenant owes less$30.00');
  await fill(dialog, { Reason: 'The bank was at fault' });
  await submit(page, 'Waive Fee');

  await page.goto('/aliens/late-fees');
  await expect(page.getByRole('main')).toContainText('Charged$0.00Outstanding$0.00Waived$60.00');
});
