import { formatDay } from '../common/calendar.js';
import { DISPLAYS, expectAccessible } from './support/accessibility.js';
import { submit } from './support/books.js';
import { inDays } from './support/days.js';
import { expect, testWithOwnProduct } from './support/fixtures.js';
import { button, card, fill, input, startSession } from './support/steps.js';

const test = testWithOwnProduct();

test('a room goes to one of two who want it, and a lost fee is part refunded', async ({
  page,
  api,
}) => {
  const property = await api.createProperty({
    lease: { start_date: inDays(-100), end_date: inDays(900), monthly_rent: 4200 },
  });
  const [room] = await api.createRooms(property);
  await api.send('PUT', `rooms/${room.id}`, { asking_rent: 1300 });
  const stay = { room_id: room.id, move_in_date: inDays(20) };
  const rival = await api.send('POST', 'enquiries', { name: 'Ingrid Solberg', ...stay });
  const dialog = page.getByRole('dialog');
  await startSession(page);

  await page.goto('/aliens/enquiries');
  await button(page, 'New Enquiry').click();
  await fill(dialog, { Name: 'Daniel Okafor', Budget: '1400', 'Move-In Date': inDays(10) });
  await submit(page, 'Create Enquiry');

  // A colleague holds the room while the dialog is open.
  await button(page, `Hold ${room.room_number}, Joo Chiat House`).click();
  await expect(input(dialog, 'Agreed Rent')).toHaveValue('1300');
  await fill(dialog, { 'Fee Received': '300' });
  await api.send('POST', `enquiries/${rival.id}/hold`, { hold_until: inDays(2) });
  await button(dialog, 'Hold Room').click();
  await expect(dialog).toContainText(`already held from ${formatDay(inDays(20))} onwards`);

  await fill(dialog, { 'Move-Out Date': inDays(19) });
  await submit(page, 'Hold Room');
  await expect(card(page, 'Booking Fees')).toContainText('$300.00');

  await page.goto('/aliens/enquiries');
  await button(page, 'Next step for Daniel Okafor').click();
  await page.getByRole('menuitem', { name: 'Mark as Lost' }).click();
  await fill(dialog, { Reason: 'Wanted longer' });
  await submit(page, 'Mark as Lost');
  await expect(card(page, 'Lost')).toContainText('Fee $300.00');

  await page.getByRole('link', { name: 'Daniel Okafor' }).click();
  await button(page, 'Refund').click();
  await fill(dialog, { Amount: '250' });
  await expect(dialog).toContainText('The other $50.00 is forfeited');
  await submit(page, 'Refund Fee');
  await expect(card(page, 'Booking Fees')).toContainText('$50.00 kept · Still to be paid out');

  for (const { width, colorScheme } of DISPLAYS) {
    await page.setViewportSize({ width, height: 900 });
    await page.emulateMedia({ colorScheme });
    await page.goto('/aliens/enquiries');
    await expectAccessible(page, 'Held');
    await page.goto(`/aliens/enquiries/${rival.id}`);
    await expectAccessible(page, 'is held for them');
    await button(page, 'Make Tenancy').click();
    await expectAccessible(page, 'Tenant Details');
    await page.goto('/aliens/booking-fees/BF-0001');
    await expectAccessible(page, 'To Be Paid On');
  }
});
