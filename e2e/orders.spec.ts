import { expectAccessible, PHONE } from './support/accessibility.js';
import { pick, submit } from './support/books.js';
import { addAccount } from './support/colleague.js';
import { inDays } from './support/days.js';
import { expect, testWithOwnProduct } from './support/fixtures.js';
import { button, card, fact, fill, group, input, rows, startSession } from './support/steps.js';

const test = testWithOwnProduct();

test("a renovation's order is received in part, closed and repeated", async ({ page, api }) => {
  const lease = { start_date: inDays(-100), end_date: inDays(600), monthly_rent: 4200 };
  const flat = { lease, specs_total_stu: 0 };
  const property = await api.createProperty({ ...flat, specs_total_cmr: 4 });
  const next = { property_code: 'KT1', property_name: 'Katong Court', specs_total_cmr: 2 };
  await api.createRooms(property);
  await api.createRooms(await api.createProperty({ ...flat, ...next }));
  await api.send('POST', 'vendors', { contact_first_name: 'Seng Huat' });
  const dialog = page.getByRole('dialog');
  const budget = card(page, 'Budget');
  await startSession(page);

  await test.step("a renovation starts with all of its property's rooms", async () => {
    await page.goto('/aliens/renovations');
    await button(page, 'New Renovation').click();
    await fill(dialog, { Title: 'Fit-out', 'End Date': inDays(30), Budget: '10000' });
    await pick(dialog, 'Property', 'Joo Chiat');
    await expect(dialog.getByRole('checkbox', { checked: true })).toHaveCount(4);
    await submit(page, 'Create Renovation');
  });

  await test.step('one line furnishes four rooms, and a new supply needs no other form', async () => {
    await button(page, 'New Order').click();
    await pick(dialog, 'Vendor', 'Seng Huat');
    await fill(group(dialog, 'Line 1'), { Description: 'Bed', 'Unit Price': '350' });
    await expect(group(dialog, 'Line 1')).toContainText('1 each for 4 rooms, 4 in all');
    await button(dialog, 'Add Supply').click();
    await button(dialog, 'New Supply').click();
    await fill(dialog, { 'Name of the New Supply': 'Bulb', Unit: 'piece' });
    await page.keyboard.press('Enter');
    await expect(input(group(dialog, 'Line 2'), 'Description')).toHaveValue('Bulb');
    await fill(group(dialog, 'Line 2'), { Quantity: '10', 'Unit Price': '4.50' });
    await expectAccessible(page, 'Total $1,445.00');
    await submit(page, 'Create Order');

    await button(page, 'Approve').click();
    const confirmation = page.getByRole('alertdialog');
    await expect(confirmation).toContainText('will have $8,555.00 of its budget left');
    await button(confirmation, 'Approve').click();
  });

  const [order] = await api.list('procurements');

  await test.step('of two people who enter one delivery, the second is told', async () => {
    await button(page, 'Receive').click();
    await fill(group(dialog, 'Bed'), { Quantity: '2' });
    await fill(group(dialog, 'Bulb'), { Quantity: '' });
    await fill(dialog, { Reference: 'SH-77' });
    await expect(dialog).toContainText('2 × Bed: new assets in CMR01, CMR02');

    // The colleague is quicker by a moment, so no live update can warn this form.
    const account = await addAccount(api, 'Devi', 'staff');
    const data = { grant_type: 'password', ...account };
    const session = await (await page.request.post('/api/auth/token', { data })).json();
    await page.route(
      '**/receive',
      async (route) => {
        await page.request.post(route.request().url(), {
          headers: { Authorization: `Bearer ${session.access_token}` },
          data: { date: inDays(0), lines: [{ line: 1, quantity: 2 }] },
        });
        await route.continue();
      },
      { times: 1 },
    );
    await button(dialog, 'Receive').click();
    await expect(dialog).toContainText('Devi has just received 2 × Bed (DEL-0001)');
    await expect(button(dialog, 'Receive')).toBeDisabled();
    await expect(input(dialog, 'Reference')).toHaveValue('SH-77');
    expect(await api.list('assets')).toHaveLength(2);

    await button(dialog, 'Mine Is Another Delivery').click();
    await fill(group(dialog, 'Bed'), { Quantity: '1' });
    await expect(dialog).toContainText('1 × Bed: a new asset in CMR03');
    await api.send('POST', `deliveries/${(await api.list('deliveries'))[0].id}/void`, {
      reason: 'Twice',
    });
    await button(dialog, 'Continue').click();
  });

  await test.step('three beds and the bulbs arrive, as the preview says', async () => {
    await fill(group(dialog, 'Bed'), { Quantity: '3' });
    await fill(group(dialog, 'Bulb'), { Quantity: '10' });
    await expect(dialog).toContainText('3 × Bed: new assets in CMR01, CMR02, CMR03');
    await expect(fact(dialog, 'You owe more')).toHaveText('$1,095.00');
    await expectAccessible(page, '10 × Bulb: added to stock');
    await submit(page, 'Receive');

    const assets = (await api.list('assets')).map(
      (one) => `${one.category} ${one.room.room_number}`,
    );
    expect(assets.sort()).toEqual(['bed CMR01', 'bed CMR02', 'bed CMR03']);
    expect(await api.list('supplies')).toMatchObject([{ in_stock: 10 }]);
    await expect(rows(card(page, 'Deliveries'))).toHaveCount(2);
    await expectAccessible(page, '$350.00 of it is still to come');

    await card(page, 'Renovation').getByRole('link').click();
    await expect(budget.locator('dt + dd')).toHaveText([
      '$10,000.00',
      '$1,095.00',
      '$350.00',
      '$8,555.00',
    ]);
  });

  await test.step('closing the order frees what it had committed', async () => {
    await page.setViewportSize({ width: PHONE.width, height: 844 });
    await page.emulateMedia({ colorScheme: PHONE.colorScheme });
    await card(page, 'Orders').getByRole('link').click();
    await button(page, 'Close Order').click();
    await submit(page, 'Close Order');
    await card(page, 'Renovation').getByRole('link').click();
    await expect(fact(budget, 'Remaining')).toHaveText('$8,905.00');
    await expectAccessible(page, 'Next Step');
  });

  await test.step('repeated for another property, it is for the rooms of that one', async () => {
    await page.goto(`/aliens/procurements/${order.id}`);
    await button(page, 'Repeat').click();
    await expect(group(dialog, 'Line 1')).toContainText('CMR04');
    await pick(dialog, 'Property', 'Katong');
    await button(dialog, 'Add Asset').click();
    await fill(group(dialog, 'Line 3'), { Description: 'Sofa', 'Unit Price': '800' });
    await input(group(dialog, 'Line 3'), 'For').click();
    await page.getByRole('option', { name: 'Common area' }).click();
    await page.keyboard.press('Escape');
    await expectAccessible(page, '1 each for 2 rooms');
    await submit(page, 'Create Order');
    const repeated = (await api.list('procurements')).find(({ id }) => id !== order.id);
    expect(repeated).toMatchObject({ total: 2 * 350 + 45 + 800, renovation_id: null });
  });

  await test.step('the lists add up what they show', async () => {
    const totals = page.getByRole('region', { name: 'Totals' });
    await page.goto('/aliens/renovations');
    await expect(fact(totals, 'Remaining')).toHaveText('$8,905.00');
    await page.goto('/aliens/procurements');
    await expect(totals).toContainText('$2,990.00Of 2 orders');
  });

  await test.step("the property's page says where its payback stands", async () => {
    await page.goto(`/aliens/properties/${property.id}`);
    await expect(fact(card(page, 'Payback'), 'Cumulative Margin')).toHaveText('-$1,095.00');
    await expect(card(page, 'Payback')).toContainText('It is too early to say');
  });
});
