import { firstDayOf, monthOf, shiftMonth } from '../common/months.js';
import { expectAccessible } from './support/accessibility.js';
import { formatDay, inDays } from './support/days.js';
import { expect, testWithOwnProduct } from './support/fixtures.js';
import {
  button,
  card,
  expectToast,
  fact,
  fill,
  input,
  rows,
  startSession,
} from './support/steps.js';

const test = testWithOwnProduct();

const monthsOn = (months: number) => firstDayOf(shiftMonth(monthOf(inDays(0)), months));

test('a recurring bill is set up by itself, and another from the form of a bill', async ({
  page,
}) => {
  await startSession(page);
  await page.goto('/aliens/recurring-bills');
  const dialog = page.getByRole('dialog');
  async function chooseAccount(name: string) {
    await input(dialog, 'Account').fill(name);
    await page.getByRole('option', { name }).click();
  }

  await button(page, 'New Recurring Bill').click();
  await chooseAccount('Office');
  await fill(dialog, { Description: 'Office rent', Amount: '1500', 'First Date': monthsOn(-2) });
  await expect(fact(dialog, '3 bills raised now')).toContainText('4,500.00');
  await expectAccessible(page, '3 bills raised now');
  await button(dialog, 'Create Recurring Bill').click();
  await expectToast(page, 'RB-0001 created');

  await rows(page).getByRole('link').click();
  await expect(rows(card(page, 'Bills'))).toHaveCount(3);
  await button(page, 'Edit Recurring Bill').click();
  await fill(dialog, { Amount: '1600' });
  await expect(dialog).toContainText('No bill is raised now');
  await button(dialog, 'Save Changes').click();
  await expect(fact(card(page, 'Terms'), 'Amount')).toContainText('1,600.00');
  await expectAccessible(page, 'Every month on the 1st');

  await page.goto('/aliens/bills');
  await button(page, 'Enter Bill').click();
  await button(dialog, 'The Company').click();
  await chooseAccount('Marketing');
  await fill(dialog, { Description: 'Listings', Amount: '300', 'Bill Date': monthsOn(0) });
  await dialog.getByLabel('Repeat Monthly').check();
  await button(dialog, 'Enter Bill').click();
  await expect(dialog).toContainText('No bill is raised now');
  await button(dialog, 'Repeat Monthly').click();
  await expectToast(page, 'RB-0002 created');

  await rows(page).filter({ hasText: 'Listings' }).getByRole('link').click();
  await expect(fact(card(page, 'Recurring Bill'), 'Next Bill')).toHaveText(formatDay(monthsOn(1)));
});
