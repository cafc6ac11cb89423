import { dayInSingapore } from '../common/calendar.js';
import { monthOf } from '../common/months.js';
import { expectAccessible } from './support/accessibility.js';
import { submit } from './support/books.js';
import { inDays } from './support/days.js';
import { expect, testWithOwnProduct } from './support/fixtures.js';
import { button, card, fact, fill, input, startSession } from './support/steps.js';

const test = testWithOwnProduct();

test("a repair is shared and voided, and a vendor's visits are billed", async ({ page, api }) => {
  const month = monthOf(dayInSingapore());
  const period = { start_date: inDays(-200), end_date: inDays(200), bill_from: `${month}-01` };
  const lease = { ...period, monthly_rent: 4200, minor_repair_cap: 200 };
  const property = await api.createProperty({ lease });
  const [room] = await api.createRooms(property);
  const tenancy = await api.send('POST', 'tenancies', {
    ...period,
    room_id: room.id,
    tenants: [{ contact_first_name: 'Wei' }],
    monthly_rent: 1200,
    minor_repair_cap: 100,
  });
  await api.send('POST', 'rent-runs', { month });
  const vendor = await api.send('POST', 'vendors', { contact_first_name: 'Cool Air' });
  const job = { title: 'Aircon drips', property_id: property.id, category: 'aircon' };
  const ticket = await api.send('POST', 'tickets', { ...job, tenancy_id: tenancy.id });
  const order = await api.send('POST', 'maintenance', {
    ...job,
    ticket_id: ticket.id,
    vendor_id: vendor.id,
  });
  const dialog = page.getByRole('dialog');
  const whoPays = card(page, 'Who Pays');
  await startSession(page);

  await test.step('the shares follow the amount, and can be changed', async () => {
    await page.goto(`/aliens/maintenance/${order.id}`);
    await button(whoPays, 'Enter Cost').click();
    await fill(dialog, { Amount: '480' });
    await expect(input(dialog, "Landlord's Share")).toHaveAccessibleDescription(/\$280\.00/);
    await expect(fact(dialog, 'You bear')).toHaveText('$100.00');
    await expectAccessible(page, 'What this will do');

    await fill(dialog, { Date: inDays(-201) });
    await expect(dialog).toContainText(`${tenancy.tenancy_id} starts only on`);
    await fill(dialog, { Date: inDays(0) });

    await fill(dialog, { "Tenant's Share": '500' });
    await expect(dialog).toContainText('cannot exceed the cost of $480.00');
    await fill(dialog, { "Tenant's Share": '50' });
    await expect(fact(dialog, 'You bear')).toHaveText('$150.00');
    await submit(page, 'Enter Cost');
    await expect(fact(whoPays, 'You bear')).toHaveText('$150.00');
    await expectAccessible(page, '$280.00 is taken off the rent');
  });

  await test.step("the landlord's rent is reduced, and says why", async () => {
    await page.goto('/aliens/bills/due');
    const rent = page.getByRole('row', { name: `Landlord's share of ${order.work_order_number}` });
    await expect(rent).toContainText('$3,920.00');
  });

  await test.step('the cost is voided', async () => {
    await page.goto(`/aliens/maintenance/${order.id}`);
    await button(whoPays, 'Void Cost').click();
    await expect(dialog).toContainText('is no longer set against');
    await fill(dialog, { Reason: 'Wrong job' });
    await submit(page, 'Void Cost');
    await expect(whoPays).toContainText('No cost has been entered');
  });

  await test.step("a vendor's visits are billed from their page", async () => {
    const dates = { every: 1, unit: 'month', first_date: inDays(1) };
    await api.send('POST', 'services', { ...job, ...dates, vendor_id: vendor.id, price: 85 });
    const visit = (await api.list('maintenance')).find((one) => one.visit_date);
    await api.send('POST', `maintenance/${visit.id}/complete`, {});

    await page.goto(`/aliens/vendors/${vendor.id}`);
    await card(page, 'Visits to Bill').getByRole('button').click();
    await expectAccessible(page, 'Total of 1 bill');
    await submit(page, 'Enter Bills');
    await expect(card(page, 'Visits to Bill')).toBeHidden();
    await expect(card(page, 'Bills')).toContainText('$85.00');
  });
});
