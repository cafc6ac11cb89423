import { expectAccessible } from './support/accessibility.js';
import { inDays } from './support/days.js';
import { expect, testWithOwnProduct } from './support/fixtures.js';
import { button, card, choose, fact, fill, rows, startSession } from './support/steps.js';

const test = testWithOwnProduct();

test('a renewal is offered from Vacancies, and accepted on the tenancy', async ({ page, api }) => {
  const lease = { start_date: inDays(-400), end_date: inDays(400), monthly_rent: 4000 };
  const [room, studio] = await api.createRooms(await api.createProperty({ lease }));
  const letTo = (contact_first_name: string, room_id: string, terms: object) =>
    api.send('POST', 'tenancies', {
      room_id,
      tenants: [{ contact_first_name, contact_last_name: 'Lim' }],
      start_date: inDays(-200),
      monthly_rent: 1200,
      ...terms,
    });
  const tenancy = await letTo('Wei', room.id, { end_date: inDays(40) });
  await letTo('Jun', studio.id, { rolling: true });
  const change = { from: inDays(-5), monthly_rent: 1300 };
  await api.send('POST', `tenancies/${tenancy.id}/change-rent`, change);

  await startSession(page);
  await page.goto('/aliens/tenant-vacancies');
  await expectAccessible(page, 'Rolling, until notice');
  await page.getByRole('button', { name: 'Not Asked. Update the renewal state' }).click();
  const dialog = page.getByRole('dialog');
  await choose(dialog, 'Renewal State', 'Offered');
  await expect(dialog).toContainText('Now $1,300.00 a month');
  await fill(dialog, { 'Offered Rent': '1400' });
  await button(dialog, 'Save Changes').click();
  await expect(page.getByRole('button', { name: 'Offered $1,400.00' })).toBeVisible();

  await page.goto('/aliens/tenancies');
  await expect(rows(page)).toContainText([/Jun Lim.*Rolling/, /\$1,300\.00.*Offered \$1,400\.00/]);

  await page.goto(`/aliens/tenancies/${tenancy.id}`);
  await button(page, 'Update renewal state').click();
  await choose(dialog, 'Renewal State', 'Accepted');
  await button(dialog, 'Save Changes').click();
  await expect(fact(card(page, 'Renewal'), 'State')).toHaveText('Accepted');
  await expect(fact(card(page, 'Renewal'), 'Offered Rent')).toHaveText('$1,400.00');
});
