import { monthOf } from '../common/months.js';
import { expectAccessible } from './support/accessibility.js';
import { submit } from './support/books.js';
import { inDays } from './support/days.js';
import { expect, testWithOwnProduct } from './support/fixtures.js';
import { button, card, fact, fill, rows, startSession } from './support/steps.js';

const test = testWithOwnProduct();

test('a deposit is lodged, handed back and returned', async ({ page, api }) => {
  const start_date = inDays(-200);
  const lease = { start_date, end_date: inDays(200), monthly_rent: 4200, security_deposit: 8400 };
  const month = monthOf(inDays(0));
  const property = await api.createProperty({ lease: { ...lease, bill_from: `${month}-01` } });
  await api.send('POST', 'rent-runs', { month });
  const [rent] = await api.list('bills');
  await api.send('POST', 'payments', { bill_id: rent.id, date: inDays(0), amount: rent.amount });
  const [room] = await api.createRooms(property);
  const tenancy = await api.send('POST', 'tenancies', {
    room_id: room.id,
    tenants: [{ contact_first_name: 'Wei' }],
    start_date,
    end_date: inDays(-5),
    monthly_rent: 1200,
  });
  const dialog = page.getByRole('dialog');
  const money = card(page, 'Deposit and Stamp Duty · L-0001');
  await startSession(page);
  await page.goto(`/aliens/properties/${property.id}`);

  await test.step('the deposit and the stamp duty come into the books', async () => {
    await button(page, 'Edit Lease').click();
    await fill(dialog, { 'Deposit Paid Date': start_date });
    await expect(fact(dialog, 'The deposit rises by')).toHaveText('$8,400.00');
    await submit(page, 'Save Changes');
    await expect(fact(money, 'Lodged')).toHaveText('$8,400.00');

    await button(money, 'Pay Stamp Duty').click();
    await fill(dialog, { Amount: '221' });
    await submit(page, 'Pay Stamp Duty');
    await expect(fact(money, 'Stamp Duty Bill')).toHaveText('$221.00, paid');
  });

  await test.step('the hand-back waits for the last tenant', async () => {
    await button(money, 'Hand Back').click();
    await button(dialog, 'Add Deduction').click();
    await fill(dialog, { Date: inDays(-6), Deduction: 'Repainting', Amount: '650' });
    await expect(dialog.getByRole('link', { name: tenancy.tenancy_id })).toBeVisible();
    await expect(fact(dialog, 'Due to you')).toHaveText('$7,750.00');
    await expectAccessible(page, 'Choose Give Notice or Move Out on it first');

    await fill(dialog, { Date: inDays(-5) });
    await submit(page, 'Hand Back');
    await expect(fact(card(page, 'Details'), 'Deposit Still Due')).toHaveText('$7,750.00');
    await expect(card(page, 'Also Owed by the Landlord').getByRole('link')).toHaveText([
      `Overpaid rent · ${rent.bill_number}`,
    ]);
  });

  await test.step('the landlord returns a part', async () => {
    await button(page, 'Record Receipt').first().click();
    await fill(dialog, { Amount: '7000' });
    await submit(page, 'Record Receipt');
    await expect(rows(card(page, 'Received From the Landlord'))).toContainText(['$7,000.00']);
    await expectAccessible(page, '$750.00');

    await page.goto(`/aliens/properties/${property.id}`);
    await expect(card(page, 'Owed by the Landlord')).toContainText('$750.00');
    await expectAccessible(page, 'Handed back');

    await page.goto('/aliens/reports/landlord-deposits');
    await expect(rows(page)).toContainText(['$750.00']);
  });
});
