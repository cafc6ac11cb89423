import { dayInSingapore } from '../common/calendar.js';
import { firstDayOf, lastDayOf, monthOf, shiftMonth } from '../common/months.js';
import { issueRun, previewRun, submit } from './support/books.js';
import { expect, testWithOwnProduct } from './support/fixtures.js';
import { button, card, fill, input, openHistory, startSession } from './support/steps.js';

const test = testWithOwnProduct();

const NOW = monthOf(dayInSingapore());
const LAST = shiftMonth(NOW, -1);
const PERIOD = { start_date: firstDayOf(LAST), end_date: lastDayOf(shiftMonth(NOW, 11)) };

test('mistakes in a lease and in a rent run are shown first, and undone', async ({ page, api }) => {
  const property = await api.createProperty({ lease: { ...PERIOD, monthly_rent: 4200 } });
  const rooms = await api.createRooms(property);
  const letRoom = (room, name, terms = {}) =>
    api.send('POST', 'tenancies', {
      room_id: room.id,
      tenants: [{ contact_first_name: name }],
      monthly_rent: 1200,
      ...PERIOD,
      ...terms,
    });
  const tenancy = await letRoom(rooms[0], 'Wei');
  const mistyped = await letRoom(rooms[1], 'Siti', { start_date: '1926-01-01' });
  await api.send('POST', 'rent-runs', { month: LAST });
  const [paid] = await api.list('bills');
  await api.send('POST', 'payments', { bill_id: paid.id, date: paid.date, amount: 4200 });
  const dialog = page.getByRole('dialog');
  const effects = page.getByRole('status', { name: 'What this will do' });
  await startSession(page);

  await test.step('a lease shows what its correction does, and warns of a far date', async () => {
    await page.goto(`/aliens/property-leases/${property.lease.id}`);
    await button(page, 'Edit Lease').click();
    await fill(dialog, { 'End Date': '2162-01-31' });
    await expect(input(dialog, 'End Date')).toHaveAccessibleDescription(/over 15 years ahead/);
    await fill(dialog, { 'End Date': lastDayOf(NOW), 'Monthly Rent': '4000' });
    await expect(effects).toContainText('You owe less$200.00');
    await expect(effects).toContainText(`no lease covers: ${tenancy.tenancy_id}`);
    await submit(page, 'Save Changes');
  });

  await test.step('Revert shows the money that it would move', async () => {
    await button(await openHistory(page), 'Revert').click();
    await expect(effects).toContainText('You owe more$200.00');
    await button(page.getByRole('alertdialog'), 'Cancel').click();
  });

  await test.step('the bills that are due lead to the overpaid one', async () => {
    await page.goto('/aliens/bills/due');
    await expect(page.getByRole('note')).toContainText('overpaid by $200.00');
    await page.getByRole('link', { name: 'Show Bills' }).click();
    await expect(page.getByRole('row', { name: paid.bill_number })).toContainText('Overpaid');
  });

  await test.step('a run names what it passes over, and sets off the overpayment', async () => {
    await previewRun(page, NOW);
    await expect(dialog.getByRole('note')).toContainText(mistyped.tenancy_id);
    await expect(dialog).toContainText('$200.00 that was overpaid');
    await issueRun(dialog);

    await page.goto(`/aliens/bills/${paid.id}`);
    await card(page, 'Overpayment Set Against').getByRole('link').click();
    await expect(card(page, 'Amount')).toContainText('Outstanding$3,800.00');
  });

  await test.step('a run is voided, unless one of its bills is paid', async () => {
    await page.goto('/aliens/rent-runs/RUN-0001');
    await button(page, 'Void Run').click();
    await expect(dialog.getByRole('alert')).toContainText(`on ${paid.bill_number}`);

    await api.send('POST', 'receipts', { tenancy_id: tenancy.id, date: paid.date, amount: 1500 });
    await page.goto('/aliens/rent-runs/RUN-0002');
    await button(page, 'Void Run').click();
    await expect(dialog).toContainText('Tenants have paid $300.00');
    await fill(dialog, { Reason: 'Run too early' });
    await submit(page, 'Void Run');
    await expect(page.getByText(/^Voided on .*: Run too early$/)).toBeVisible();
  });
});
