import { expectAccessible } from './support/accessibility.js';
import { inDays } from './support/days.js';
import { expect, testWithOwnProduct } from './support/fixtures.js';
import { ADMIN } from './support/product.js';
import { button, card, expectToast, fact, fill, group, input, rows } from './support/steps.js';

// Its low stock would show among the notifications of other tests.
const test = testWithOwnProduct();

test('a room is copied, labelled and repaired, and its supplies run low', async ({ page, api }) => {
  const property = await api.createProperty();
  const [furnished] = await api.createRooms(property);
  const items = [{ name: 'Bed' }, { name: 'Chair', quantity: 2 }];
  const [bed] = await api.send('POST', 'assets/bulk', { room_ids: [furnished.id], items });
  const dialog = page.getByRole('dialog');
  const pick = async (label: string, option: string) => {
    await input(dialog, label).fill(option);
    await page.getByRole('option', { name: option }).click();
  };

  await test.step('a label is scanned by somebody who has to sign in', async () => {
    await page.goto(`/aliens/assets/${bed.id}`);
    await fill(page, { Email: ADMIN.email, Password: ADMIN.password });
    await button(page, 'Sign In').click();
    await expectAccessible(page, 'Where It Is');
    await button(page, 'Repair').click();
    await expect(input(dialog, 'Where')).toHaveValue('Joo Chiat House · CMR01');
    await button(dialog, 'Create Work Order').click();
    await expect(card(page, 'Work Orders')).toContainText('Repair Bed');
  });

  await test.step('another room is furnished alike', async () => {
    await page.goto('/aliens/assets');
    await button(page, 'Furnish Rooms').click();
    await pick('Copy from a furnished room', 'CMR01');
    await expect(input(group(dialog, 'Item 2'), 'Each')).toHaveValue('2');
    await dialog.getByRole('checkbox', { name: /STU01/ }).check();
    await expectAccessible(page, 'This adds 3 assets');
    await button(dialog, 'Add Assets').click();
    await expect(rows(page)).toHaveCount(6);
  });

  await test.step('ticked assets are labelled, moved and disposed of', async () => {
    const tick = () => rows(page).first().getByRole('checkbox').check();
    await tick();
    await expectAccessible(page, '1 selected');
    await button(page, 'Print Labels').click();
    const download = page.waitForEvent('download');
    await button(dialog, 'Download PDF').click();
    expect((await download).suggestedFilename()).toBe('Asset labels.pdf');

    await button(page, 'Move').click();
    await button(dialog, 'Move').click();
    await expect(dialog).toContainText('Choose a room');
    await button(dialog, 'Store').click();
    await button(dialog, 'Move').click();
    await expect(rows(page).first()).toContainText('Store');

    await tick();
    await button(page, 'Dispose').click();
    await button(dialog, 'Dispose').click();
    await expect(rows(page)).toHaveCount(5);
  });

  await test.step('the second person to use the last of a supply loses nothing', async () => {
    await page.goto('/aliens/supplies');
    await button(page, 'New Supply').click();
    await fill(dialog, { Name: 'Bulb', Unit: 'piece', 'In stock now': '3', 'Reorder Level': '1' });
    await button(dialog, 'Create Supply').click();
    await button(page, 'Use Bulb').click();
    await fill(dialog, { Used: '2', Notes: 'Hall' });
    await pick('Used at', 'Joo Chiat');
    await expect(fact(dialog, 'Afterwards')).toHaveText('1');

    const [{ id: supply_id }] = await api.list('supplies');
    const use = { supply_id, date: inDays(0), kind: 'used', quantity: 2 };
    await api.send('POST', 'stock-movements', use);
    await button(dialog, 'Record Use').click();
    await expectAccessible(page, 'The stock of Bulb would be 1 short');
    await fill(dialog, { Used: '1' });
    await button(dialog, 'Record Use').click();
    await expectToast(page, 'Bulb: 1 used');
    await page.getByRole('link', { name: 'Bulb', exact: true }).click();
    await expectAccessible(page, 'Joo Chiat House · Hall');

    await page.getByRole('button', { name: /^Notifications/ }).click();
    await dialog.getByRole('button', { name: /^Order .*Bulb/ }).click();
    await expect(page.getByRole('dialog', { name: 'New Order' })).toBeVisible();
  });

  await page.goto(`/aliens/properties/${property.id}`);
  await expect(card(page, 'Assets')).toContainText('Bed · 2 × Chair');
  await expect(card(page, 'Supplies Used')).toContainText('Bulb');
});
