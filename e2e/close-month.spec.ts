import { dayInSingapore } from '../common/calendar.js';
import { firstDayOf, formatMonth, lastDayOf, monthOf, shiftMonth } from '../common/months.js';
import { expectAccessible } from './support/accessibility.js';
import { issueRun, submit } from './support/books.js';
import { expect, testWithOwnProduct } from './support/fixtures.js';
import { button, card, expectToast, fact, fill, input, startSession } from './support/steps.js';

const test = testWithOwnProduct();

const NOW = monthOf(dayInSingapore());
const LAST = shiftMonth(NOW, -1);
const PERIOD = { start_date: firstDayOf(shiftMonth(LAST, -1)), end_date: lastDayOf(NOW) };
const COUNTS_LATER = `${formatMonth(LAST)} is closed, so this counts in ${formatMonth(NOW)}`;

test('a month is closed, keeps its figures, and is reopened', async ({ page, api }) => {
  const property = await api.createProperty({ lease: { ...PERIOD, monthly_rent: 900 } });
  const [room] = await api.createRooms(property);
  const tenancy = await api.send('POST', 'tenancies', {
    room_id: room.id,
    tenants: [{ contact_first_name: 'Wei' }],
    monthly_rent: 1200,
    utilities_included: 'No',
    ...PERIOD,
  });
  await api.send('POST', 'bills', {
    property_id: property.id,
    category: 'utilities',
    amount: 80,
    date: lastDayOf(LAST),
    period_start: firstDayOf(LAST),
    period_end: lastDayOf(LAST),
  });
  const dialog = page.getByRole('dialog');
  const [month, checklist] = [card(page, formatMonth(LAST)), card(page, 'Checklist')];
  await startSession(page);

  await test.step('the checklist leads to what is left', async () => {
    await page.goto('/aliens/months');
    await expect(checklist).toContainText('2 invoices to issue to tenants');
    await expectAccessible(page, '1 utilities bill to recharge');

    await button(checklist, 'Run Rent').click();
    await issueRun(dialog);
    await button(dialog, 'Done').click();
    await expect(checklist).toContainText('All rent is billed');
    await expect(fact(month, 'Profit')).toHaveText('$220.00');
  });

  await test.step('closing with work left takes a confirmation', async () => {
    await button(month, `Close ${formatMonth(LAST)}`).click();
    await expect(button(dialog, 'Close Month')).toBeDisabled();
    await dialog.getByLabel('Close it with these still open').check();
    await submit(page, 'Close Month');
    await expect(card(page, 'Closings')).toContainText('1 utilities bill to recharge');
  });

  await test.step('a late change says where it counts, before and after', async () => {
    await page.goto(`/aliens/tenancies/${tenancy.id}`);
    await button(page, 'Record Receipt').click();
    await fill(dialog, { Amount: '500', 'Date Received': lastDayOf(LAST) });
    await expect(input(dialog, 'Date Received')).toHaveAccessibleDescription(`${COUNTS_LATER}.`);
    await submit(page, 'Record Receipt');
    await expectToast(page, `count in ${formatMonth(NOW)}`);

    const invoice = (await api.list('invoices')).find((one) => one.month === LAST);
    await page.goto(`/aliens/invoices/${invoice.id}`);
    await page.getByRole('button', { name: /Credit/ }).click();
    await expect(dialog).toContainText(COUNTS_LATER);
    await fill(dialog, { Amount: '100', Reason: 'No hot water' });
    await submit(page, 'Add Credit Note');
    await expect(card(page, 'Counted in a Later Month')).toContainText('No hot water');
  });

  await test.step('reopening takes a reason, and moves nothing back', async () => {
    await page.setViewportSize({ width: 390, height: 800 });
    await page.emulateMedia({ colorScheme: 'dark' });
    await page.goto(`/aliens/months/${LAST}`);
    await button(month, 'Reopen').click();
    await fill(dialog, { Reason: 'A bill was missing' });
    await submit(page, 'Reopen Month');
    await expectAccessible(page, 'reopened it: A bill was missing');
    await expect(fact(month, 'Profit')).toHaveText('$220.00');
  });
});
