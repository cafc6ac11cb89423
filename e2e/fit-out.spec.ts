import { expectAccessible } from './support/accessibility.js';
import { pick, submit } from './support/books.js';
import { addAccount } from './support/colleague.js';
import { inDays } from './support/days.js';
import { expect, testWithOwnProduct } from './support/fixtures.js';
import { addPhoto } from './support/inspections.js';
import { button, card, choose, fact, fill, group, input, startSession } from './support/steps.js';

const test = testWithOwnProduct();

test('a bed is ordered, let, found damaged, deducted for and repaired', async ({
  page,
  context,
  api,
}) => {
  const lease = { start_date: inDays(-200), end_date: inDays(200), monthly_rent: 4200 };
  const property = await api.createProperty({ lease });
  const [room] = await api.createRooms(property);
  await api.send('POST', 'vendors', { contact_first_name: 'Sleepwell' });
  const handyman = await addAccount(api, 'Ravi', 'field');
  const tenancy = await api.send('POST', 'tenancies', {
    room_id: room.id,
    tenants: [{ contact_first_name: 'Wei' }],
    ...{ start_date: inDays(-10), end_date: inDays(100), monthly_rent: 1200 },
  });
  const dialog = page.getByRole('dialog');
  const bed = group(page, 'Bed');
  const saveStatus = page.locator('.step-bar').getByRole('status');
  const openTenancy = () => page.goto(`/aliens/tenancies/${tenancy.id}`);
  await startSession(page);

  await test.step("a renovation's order arrives as a bed in each room", async () => {
    await page.goto('/aliens/renovations');
    await button(page, 'New Renovation').first().click();
    await pick(dialog, 'Property', 'Joo Chiat');
    await expect(dialog.getByRole('checkbox', { checked: true })).toHaveCount(2);
    const days = { 'Start Date': inDays(-20), 'End Date': inDays(-15) };
    await fill(dialog, { Title: 'Fit-out', ...days, Budget: '10000' });
    await submit(page, 'Create Renovation');

    await button(page, 'New Order').click();
    await pick(dialog, 'Vendor', 'Sleepwell');
    await fill(group(dialog, 'Line 1'), { Description: 'Bed', 'Unit Price': '350' });
    await expect(dialog.getByRole('status', { name: 'Total' })).toContainText('$700.00');
    await submit(page, 'Create Order');

    await button(card(page, 'Next Step'), 'Approve').click();
    await button(page.getByRole('alertdialog'), 'Approve').click();
    await button(card(page, 'Next Step'), 'Receive').click();
    await submit(page, 'Receive');
    await expect(card(page, 'Next Step')).toContainText('Everything has arrived');
  });

  await test.step('the move-in lists the bed', async () => {
    await openTenancy();
    await button(page, 'Plan Inspection').click();
    await submit(page, 'Create Inspection');
    await button(bed, 'Add a note or a photo').click();
    await fill(bed, { Note: 'Still in its wrapping' });
    await addPhoto(bed, 'tan');
    await button(page, 'Mark the Rest as Fine (8)').click();
    await expect(button(bed, 'View photo 1 of Bed')).toBeVisible();
    await button(page, 'Complete').click();
    await submit(page, 'Complete');
  });

  await test.step('a handyman is given the move-out', async () => {
    await api.send('POST', `tenancies/${tenancy.id}/end`, { move_out_date: inDays(0) });
    await openTenancy();
    await expectAccessible(page, 'The move-out inspection is not planned yet');
    await button(page, 'Plan Inspection').click();
    await choose(dialog, 'Assignee', 'Ravi');
    await submit(page, 'Create Inspection');

    await startSession(page, handyman);
    await page.setViewportSize({ width: 390, height: 844 });
    await page.emulateMedia({ colorScheme: 'dark' });
    await page.goto('/aliens/personal');
    await page.getByRole('link', { name: 'Inspect: Move-out inspection' }).click();
    await expect(bed).toContainText('Still in its wrapping');
    await expect(button(bed, 'View photo 1 of Bed at move-in')).toBeVisible();
  });

  await test.step('nothing is lost without a connection, or by a reload', async () => {
    const address = page.url();
    const mirror = group(page, 'Mirror');
    await context.setOffline(true);
    await button(bed, 'Damaged').click();
    await addPhoto(bed, 'sienna');
    await fill(page, { 'Another Item': 'Mirror' });
    await button(page, 'Add').click();
    await button(mirror, 'Poor').click();
    await addPhoto(mirror, 'silver');
    await button(page, 'Mark the Rest as Fine (7)').click();
    await expect(saveStatus).toHaveText('Offline. 4 changes and 2 photos kept on this device');
    await expectAccessible(page, '9 of 9 checked');

    await button(page, 'Complete').click();
    await expect(button(dialog, 'Complete')).toBeDisabled();
    await button(dialog, 'Cancel').click();
    await fill(bed, { Note: 'Two slats snapped' });
    await expect(page.reload()).rejects.toThrow('ERR_INTERNET_DISCONNECTED');

    // The first photo reaches the server, but its answer is lost in another reload.
    await page.addInitScript(() => {
      if (location.hash) Object.defineProperty(XMLHttpRequest.prototype, 'onload', { set() {} });
    });
    await context.setOffline(false);
    await page.goto('/favicon.svg');
    await Promise.all([
      page.waitForResponse(/documents\?check/),
      page.goto(`${address}#unanswered`),
    ]);
    await page.evaluate(() => history.replaceState(null, '', location.pathname));
    await page.reload();

    await expect(saveStatus).toHaveText('All saved');
    await expect(input(bed, 'Note')).toHaveValue('Two slats snapped');
    await expect(button(mirror, 'View photo 1 of Mirror')).toBeVisible();
    expect(await api.list('documents')).toHaveLength(3);
    await button(page, 'Complete').click();
    await submit(page, 'Complete');

    await startSession(page);
    await page.setViewportSize({ width: 1440, height: 900 });
    await page.emulateMedia({ colorScheme: 'light' });
    await page.goto(address);
  });

  await test.step('the office prices the damage, and orders its repair and the turnover', async () => {
    await fill(bed, { 'Amount to Deduct': '120.50' });
    await button(bed, 'Make Work Order').click();
    await submit(page, 'Create Work Order');
    await button(page, 'Order Turnover').click();
    await submit(page, 'Create Work Order');
    await expectAccessible(page, 'Settle Deposit will offer to deduct $120.50');

    await bed.getByRole('link', { name: /^Work order/ }).click();
    await expect(card(page, 'Photos from the Inspection').getByRole('listitem')).toHaveCount(1);
    await expect(fact(page, 'Asset')).toContainText('Bed');
    await expectAccessible(page, 'Two slats snapped');
    await page.goto('/aliens/tenant-vacancies');
    await expectAccessible(page, 'Being prepared');
  });

  await test.step('the damage is deducted from the deposit', async () => {
    const description = `Damage: Bed (${room.room_number})`;
    await openTenancy();
    await button(page, 'Settle Deposit').click();
    await expect(input(group(dialog, 'Deduction 1'), 'Deduction')).toHaveValue(description);

    // A deduction that takes its place must not count as this damage.
    await button(dialog, 'Remove Deduction 1').click();
    await button(dialog, 'Add Deduction').click();
    await fill(group(dialog, 'Deduction 1'), { Deduction: 'Cleaning', Amount: '80' });
    await button(dialog, `${description}, $120.50`).click();
    await expectAccessible(page, 'From the inspection INS-0002');

    // A colleague's change shows while the dialog is open.
    const [offer] = await api.send('GET', `tenancies/${tenancy.id}/offered-deductions`);
    const price = (amount: number) =>
      api.send('PUT', `inspection-items/${offer.source_id}`, { amount });
    await price(400);
    await expect(dialog).toContainText(`INS-0002 has $400.00 to deduct for “${description}”`);
    await price(120.5);
    await expect(dialog).not.toContainText('$400.00');
    await submit(page, 'Settle Deposit');

    const [settlement] = await api.list('settlements');
    expect(settlement.deductions).toEqual([
      { description: 'Cleaning', amount: 80 },
      { description, amount: 120.5, source_id: expect.any(String) },
    ]);
    await page.goto('/aliens/inspections');
    await expectAccessible(page, '2 items, $120.50');
    await page.getByRole('link', { name: 'Move-out inspection' }).click();
    await expect(bed).toContainText('$120.50 deducted in SET-0001');
  });
});
