import { aPicture } from '../backend/test/photos.js';
import { dayInSingapore } from '../common/calendar.js';
import { monthOf } from '../common/months.js';
import { DESKTOP, DISPLAYS, PHONE } from './support/accessibility.js';
import { pick, submit } from './support/books.js';
import { addAccount } from './support/colleague.js';
import { inDays } from './support/days.js';
import { expect, testWithOwnProduct } from './support/fixtures.js';
import { button, card, choose, fact, fill, input, startSession } from './support/steps.js';

const buffer = await aPicture().jpeg().toBuffer();
const takePhoto = (scope) =>
  scope
    .locator('input[capture]')
    .setInputFiles({ name: 'image.jpg', mimeType: 'image/jpeg', buffer });

async function pageOf(browser, { colorScheme, width }, account?) {
  const context = await browser.newContext({ colorScheme, viewport: { width, height: 844 } });
  const page = await context.newPage();
  await startSession(page, account);
  return page;
}

for (const display of DISPLAYS) {
  const { width } = display;
  const test = testWithOwnProduct();

  test(`a leak goes from its report to the books, with the office at ${width} px`, async ({
    browser,
    api,
  }) => {
    const month = monthOf(dayInSingapore());
    const period = { start_date: inDays(-200), end_date: inDays(200), bill_from: `${month}-01` };
    const property = await api.createProperty({
      property_street_address: '8 Example Boulevard',
      lease: { ...period, monthly_rent: 4200, minor_repair_cap: 200 },
    });
    const [room] = await api.createRooms(property);
    const tenancy = await api.send('POST', 'tenancies', {
      ...period,
      room_id: room.id,
      tenants: [{ contact_first_name: 'Wei Ling' }],
      monthly_rent: 1200,
      minor_repair_cap: 100,
    });
    await api.send('POST', 'vendors', { contact_first_name: 'Cool Air' });
    // The landlord's share goes to an unpaid rent bill at one width, and waits for one at the other.
    const runRent = () => api.send('POST', 'rent-runs', { month });
    if (display === DESKTOP) await runRent();

    const manager = await pageOf(browser, display, await addAccount(api, 'Farah', 'operations'));
    const handyman = await pageOf(browser, PHONE, await addAccount(api, 'Ravi', 'field'));
    const bookkeeper = await pageOf(browser, display);

    await test.step('operations logs it with a photo, and gives the handyman a job', async () => {
      const dialog = manager.getByRole('dialog');
      await manager.goto('/aliens/tickets');
      await button(manager, 'New Ticket').click();
      await fill(dialog, { 'What is wrong': 'Aircon is leaking', Where: 'Wei Ling' });
      await manager.getByRole('option', { name: 'Wei Ling' }).click();
      await takePhoto(dialog);
      await button(dialog, 'Urgent').click();
      await submit(manager, 'Create Ticket');

      // Loading a page would cut off the photo's upload.
      await manager.getByRole('link', { name: 'Aircon is leaking' }).first().click();
      await expect(card(manager, 'Photos').locator('img')).toBeVisible();
      await button(card(manager, 'Work Orders'), 'New Work Order').click();
      await fill(dialog, { 'What is to be done': 'Clear the drain', Checklist: 'Flush the pipe' });
      await pick(dialog, 'Vendor', 'Cool Air');
      await choose(dialog, 'Assignee', 'Ravi');
      await button(dialog, 'Today').click();
      await submit(manager, 'Create Work Order');
    });

    await test.step('the handyman does it on a phone', async () => {
      const dialog = handyman.getByRole('dialog');
      await handyman.goto('/aliens');
      await expect(handyman.getByText('8 Example Boulevard')).toBeVisible();
      await button(handyman, 'Start Clear the drain').click();
      await expect(button(handyman, 'Complete Clear the drain')).toBeVisible();
      await handyman.getByRole('link', { name: 'Clear the drain' }).click();

      await expect(card(handyman, "Ticket's Photos").locator('img')).toBeVisible();
      await expect(handyman.locator('body')).not.toContainText('Wei Ling');
      await handyman.getByLabel('Flush the pipe').check();
      await button(handyman, 'Complete').click();
      await fill(dialog, { 'What Was Done': 'Replaced the pump' });
      await takePhoto(dialog);
      await submit(handyman, 'Complete');
      await expect(card(handyman, 'Photos After').locator('img')).toBeVisible();
    });

    await test.step('operations sees that it is done, and resolves the ticket', async () => {
      await manager.goto('/aliens/tickets/TK-0001');
      await expect(card(manager, 'Work Orders')).toContainText('Done');
      await manager.getByRole('button', { name: /^Resolve/ }).click();
      await submit(manager, 'Resolve');
      await expect(manager.getByRole('button', { name: /^Reopen/ })).toBeVisible();
    });

    const [order] = await api.list('maintenance');
    const whoPays = card(bookkeeper, 'Who Pays');

    await test.step('the bookkeeper enters the cost', async () => {
      await bookkeeper.goto(`/aliens/maintenance/${order.id}`);
      await button(whoPays, 'Enter Cost').click();
      await input(bookkeeper.getByRole('dialog'), 'Amount').fill('480');
      await expect(fact(bookkeeper.getByRole('dialog'), 'You bear')).toHaveText('$100.00');
      await submit(bookkeeper, 'Enter Cost');
      await runRent();
    });

    await test.step("the vendor's bill, the tenant's invoice and the landlord's rent follow", async () => {
      const bills = await api.list('bills');
      const rent = bills.find(({ category }) => category === 'rent');
      const { bill_id, invoice_id } = await api.send('GET', `maintenance/${order.id}`);
      expect((await api.send('GET', `invoices/${invoice_id}`)).tenancy_id).toBe(tenancy.id);

      for (const [path, name, outstanding] of [
        [`bills/${bill_id}`, 'Cool Air', '$480.00'],
        [`invoices/${invoice_id}`, 'Wei Ling', '$100.00'],
        [`bills/${rent.id}`, 'Siti Rahmah', '$3,920.00'],
      ]) {
        await bookkeeper.goto(`/aliens/${path}`);
        await expect(fact(bookkeeper, 'Outstanding')).toHaveText(outstanding);
        await expect(bookkeeper.getByRole('main')).toContainText(name);
        await expect(bookkeeper.getByRole('main')).toContainText(order.work_order_number);
      }
    });

    for (const page of [manager, handyman, bookkeeper]) await page.context().close();
  });
}
