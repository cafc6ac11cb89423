import { readFile } from 'node:fs/promises';
import { firstDayOf, lastDayOf, monthOf, shiftMonth } from '../common/months.js';
import { formatDay, inDays } from './support/days.js';
import { expect, testWithOwnProduct } from './support/fixtures.js';
import { button, card, fact, input, rows, startSession, tab } from './support/steps.js';
import { expectAccessible } from './support/accessibility.js';

const test = testWithOwnProduct();

const monthsAgo = (count: number) => shiftMonth(monthOf(inDays(0)), -count);
const wholeMonth = (ago: number) => ({
  start_date: firstDayOf(monthsAgo(ago)),
  end_date: lastDayOf(monthsAgo(ago)),
});

test('a tenant who renewed and changed room has one account on every screen', async ({
  page,
  api,
}) => {
  const lease = { start_date: inDays(-400), end_date: inDays(400), monthly_rent: 3000 };
  const [room, studio] = await api.createRooms(await api.createProperty({ lease }));
  const letRoom = ({ id }: { id: string }, name: string, terms: object) =>
    api.send('POST', 'tenancies', {
      room_id: id,
      tenants: [{ contact_first_name: name }],
      ...terms,
    });

  await letRoom(studio, 'Farid', { ...wholeMonth(3), monthly_rent: 900, security_deposit: 500 });
  const first = await letRoom(room, 'Rachel', { ...wholeMonth(3), monthly_rent: 1157.44 });
  const renewal = await api.send('POST', `tenancies/${first.id}/renew`, {
    end_date: inDays(200),
    monthly_rent: 1300,
  });
  await api.send('POST', `tenancies/${renewal.id}/change-room`, {
    room_id: studio.id,
    move_date: firstDayOf(monthsAgo(1)),
    monthly_rent: 851.61,
  });
  await api.send('POST', 'rent-runs', { month: monthsAgo(1) });

  const statement = new FormData();
  const lines = `Date,Description,Amount\n${inDays(0)},PAYNOW RACHEL,851.61\n`;
  statement.set('bank_account', 'Main');
  statement.set('file', new Blob([lines]), 'statement.csv');
  await api.send('POST', 'bank-statements', statement);

  const dialog = page.getByRole('dialog');
  await startSession(page);

  await test.step('the first tenancy and the new room', async () => {
    await page.goto(`/aliens/tenancies/${first.id}`);
    await expect(card(page, 'Account')).toContainText('$3,309.05');
    await expect(rows(card(page, 'Statement'))).toHaveCount(3);

    await page.goto(`/aliens/rooms/${studio.id}`);
    await expect(rows(card(page, 'Money')).first()).toHaveText(/Rachel.*\$3,309.05$/);
  });

  await test.step('the arrears, and a reminder that warns of the waiting line', async () => {
    await page.goto('/aliens/arrears');
    await expect(rows(page)).toHaveCount(2);
    await expect(rows(page).filter({ hasText: 'Former Tenant' })).toHaveText([/^Farid/]);

    await button(page, 'Remind Rachel').click();
    await expect(input(dialog, 'Message')).toHaveValue(
      new RegExp(`\\$3,309.05 is overdue for ${studio.room_number}`),
    );
    await expectAccessible(page, `$851.61 on ${formatDay(inDays(0))}`);

    await tab(dialog, 'Email').click();
    await expect(fact(dialog, 'Subject')).toContainText('$3,309.05 is overdue');
    await expect(dialog).toContainText('SMTP_URL');
    await expect(button(dialog, 'Send Email')).toBeHidden();
  });

  await test.step('the receipt form', async () => {
    await page.goto('/aliens/receipts');
    await button(page, 'Record Receipt').click();
    await input(dialog, 'Tenancy').fill('Rachel');
    await expect(page.getByRole('option', { name: /Rachel/ })).toHaveCount(1);
    await page.getByRole('option', { name: /Rachel/ }).click();
    await expect(dialog).toContainText('$3,309.05 is owed in all');
  });

  await test.step("the Rent Roll, which explains a former tenant's debt", async () => {
    await page.goto(`/aliens/reports/rent-roll?month=${monthsAgo(1)}`);
    await expect(fact(page, 'Account balance')).toHaveText('$3,309.05');
    await expectAccessible(page, 'Aged Arrears is $4,709.05. The difference of $1,400.00');
  });

  await test.step('a searched report, and its file', async () => {
    await page.getByRole('link', { name: 'Open Aged Arrears' }).click();
    await page.getByPlaceholder('Search balances...').fill('rachel');
    await expect(rows(page)).toHaveText([/^Rachel.*\$3,309.05$/]);

    const saved = page.waitForEvent('download');
    await button(page, 'Export').click();
    await page.getByRole('menuitem', { name: 'CSV (.csv)' }).click();
    const file = await readFile(await (await saved).path(), 'utf8');
    expect(file.trim().split('\r\n').slice(1)).toEqual([expect.stringMatching(/Rachel.*3309.05$/)]);
  });

  await test.step('Billed, from the overview', async () => {
    await page.goto('/aliens/financial');
    const chart = card(page, 'Billed and Collected');
    await button(chart, 'Table').click();
    await chart.getByRole('link', { name: '$2,557.44' }).click();
    await expect(fact(page, 'Billed')).toHaveText('$2,557.44');

    await page.goto(`/aliens/reports/trial-balance?month=${monthsAgo(1)}`);
    await expect(page.getByRole('note')).toContainText('$500.00 is deposits that were invoiced');
  });
});
