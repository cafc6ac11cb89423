import { dayInSingapore } from '../common/calendar.js';
import { daysIn, formatMonth, lastDayOf, monthOf, shiftMonth } from '../common/months.js';
import type { Api } from './support/api.js';
import {
  chooseAction,
  downloadPdf,
  enterBill,
  issueRun,
  pick,
  previewRun,
  receive,
  accountFigure,
  submit,
} from './support/books.js';
import { expect, testWithOwnProduct } from './support/fixtures.js';
import {
  button,
  card,
  expectToast,
  fact,
  fill,
  group,
  input,
  rows,
  signIn,
} from './support/steps.js';
import { expectAccessible } from './support/accessibility.js';

const test = testWithOwnProduct();

/** The last month of 31 days before one of 30, such as March. A property's page still shows it. */
function lastLongMonthBeforeShort(before = monthOf(dayInSingapore())): string {
  const month = shiftMonth(before, -1);
  return daysIn(month) === 31 && daysIn(before) === 30 ? month : lastLongMonthBeforeShort(month);
}

const MONTH = lastLongMonthBeforeShort();
const NEXT = shiftMonth(MONTH, 1);

async function createFlat(api: Api) {
  const running = {
    start_date: `${shiftMonth(MONTH, -2)}-01`,
    end_date: lastDayOf(shiftMonth(MONTH, 21)),
    bill_from: `${MONTH}-01`,
  };
  const property = await api.createProperty({
    specs_total_cmr: 4,
    specs_total_stu: 0,
    lease: { ...running, end_date: '2099-12-31', monthly_rent: 4200 },
  });
  const rooms = await api.createRooms(property);
  const letTo = (name: string, rent: number, terms: object = {}) =>
    api.send('POST', 'tenancies', {
      ...running,
      room_id: rooms.shift().id,
      tenants: [{ contact_first_name: name }],
      monthly_rent: rent,
      security_deposit: rent,
      deposit_paid_date: running.start_date,
      utility_cap: 50,
      payment_method: 'PayNow',
      ...terms,
    });

  await api.send('POST', 'agents', { contact_first_name: 'Ravi' });
  const newcomer = { start_date: `${MONTH}-15`, bill_from: null, deposit_paid_date: null };
  return {
    property,
    aisha: await letTo('Aisha', 1600),
    ben: await letTo('Ben', 1200),
    chen: await letTo('Chen', 1200),
    devi: await letTo('Devi', 1200, newcomer),
  };
}

test('a month in one flat adds up to the cent', async ({ page, api }) => {
  const { property, aisha, ben, chen } = await createFlat(api);
  const dialog = page.getByRole('dialog');
  const previewPanel = (name: string) => dialog.getByRole('status', { name });
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await signIn(page);

  await test.step('the run issues four invoices', async () => {
    await previewRun(page, MONTH);
    await expect(rows(dialog).filter({ hasText: 'Devi' })).toContainText('$1,858.06');
    await expectAccessible(page, '$5,858.06');
    await issueRun(dialog);
    await expect(group(dialog, 'Totals')).toContainText('$5,858.064 invoices');
  });

  await test.step('utilities are recharged above each cap', async () => {
    await page.goto(`/aliens/properties/${property.id}`);
    await enterBill(page, 'Repair', { Amount: '90', 'Bill Date': `${MONTH}-20` });
    const period = { 'Period Start': `${MONTH}-01`, 'Period End': `${MONTH}-31` };
    await enterBill(page, 'Utilities', { Amount: '440', 'Bill Date': `${MONTH}-31`, ...period });

    await rows(card(page, 'Bills')).filter({ hasText: 'Utilities' }).getByRole('link').click();
    await button(page, 'Recharge').click();
    await expect(rows(dialog)).toContainText([
      '31 days$124.00$50.00$74.00',
      '31 days$124.00$50.00$74.00',
      '31 days$124.00$50.00$74.00',
      '17 days$68.00$27.42$40.58',
    ]);
    await submit(page, 'Issue 4 Invoices');
    await expectAccessible(page, 'Charged to tenants');
  });

  await test.step('two part payments leave the utilities owed', async () => {
    await page.goto(`/aliens/tenancies/${ben.id}`);
    await receive(page, '700', `${MONTH}-02`);
    await receive(page, '500', `${MONTH}-09`);

    await expect(card(page, 'Statement')).toContainText('Received by PayNow');
    await expect(accountFigure(page, 'Balance')).toHaveText('$74.00');
    await expect(accountFigure(page, 'Deposit Held')).toHaveText('$1,200.00');
    await expect(rows(card(page, 'Statement')).locator('td:last-child')).toHaveText([
      '$1,200.00',
      '$500.00',
      '$0.00',
      '$74.00',
    ]);
    await expectAccessible(page, ben.payment_reference);
    expect(await downloadPdf(page)).toContain(ben.tenancy_id);
  });

  await test.step('with the commission, the month makes a loss', async () => {
    await page.goto('/aliens/commissions');
    await button(page, 'New Commission').click();
    await pick(dialog, 'Tenancy', 'Devi');
    await pick(dialog, 'Agent', 'Ravi');
    await fill(dialog, { Amount: '600', Date: `${MONTH}-15` });
    await submit(page, 'Create Commission');
    await rows(page).getByRole('link').click();
    await button(page, 'Approve').click();
    await button(page.getByRole('alertdialog'), 'Approve').click();
    await expectToast(page, 'approved');

    await page.goto(`/aliens/properties/${property.id}`);
    await expect(rows(card(page, 'Money')).last()).toHaveText(
      `${formatMonth(MONTH)}$4,920.64$5,330.00-$409.36`,
    );
  });

  await test.step('moving out on the 10th credits the rest of that month', async () => {
    await issueRun(await previewRun(page, NEXT));
    await page.goto(`/aliens/tenancies/${chen.id}`);
    await receive(page, '1200', `${MONTH}-01`);

    await chooseAction(page, 'Move Out');
    await fill(dialog, { 'Move-Out Date': `${NEXT}-10` });
    await expect(fact(previewPanel('Rent already billed'), 'Credited')).toHaveText('$800.00');
    await submit(page, 'Record Move-Out');
    await expect(accountFigure(page, 'Balance')).toHaveText('$474.00');
  });

  await test.step('the deposit pays the arrears and the cleaning', async () => {
    await button(page, 'Settle Deposit').click();
    await button(dialog, 'Add Deduction').click();
    await fill(group(dialog, 'Deduction 1'), { Deduction: 'Cleaning', Amount: '80' });
    await expect(fact(previewPanel('Settlement'), 'Refund')).toHaveText('$646.00');
    await expectAccessible(page, 'Add Deduction');
    await submit(page, 'Settle Deposit');

    await expect(card(page, 'Settlement').locator('dd')).toHaveText([
      '$1,200.00',
      '-$474.00',
      '-$80.00',
      '$646.00',
    ]);
    await expectAccessible(page, 'Pay Refund');
    expect(await downloadPdf(page)).toMatch(/SET-0001.*\.pdf$/);
    await button(page, 'Pay Refund').click();
    await submit(page, 'Record Payment');
    await page.getByRole('link', { name: chen.tenancy_id }).click();
    await expect(card(page, 'Account')).toContainText('Balance$0.00Deposit Held$0.00Refunded');
  });

  await test.step('a billed tenancy is corrected or renewed, never deleted', async () => {
    await page.goto(`/aliens/tenancies/${aisha.id}`);
    await button(page, 'Delete').click();
    await expect(page.getByRole('alertdialog')).toContainText('has invoices');
    await button(page, 'End Tenancy').click();
    await submit(page, 'Cancel');

    await button(page, 'Edit Tenancy').click();
    await expect(input(dialog, 'Security Deposit')).not.toBeEditable();
    await fill(dialog, { 'Monthly Rent': '1650' });
    await expect(fact(previewPanel('Rent already billed'), 'Charged')).toHaveText('$100.00');
    await submit(page, 'Save Changes');
    await expect(accountFigure(page, 'Balance')).toHaveText('$3,374.00');

    await chooseAction(page, 'Renew');
    await fill(dialog, { 'Monthly Rent': '1700', 'Security Deposit': '1700' });
    await expect(fact(previewPanel('First invoice'), 'Total')).toHaveText('$1,800.00');
    await submit(page, 'Renew Tenancy');
    await expect(card(page, 'Renewals & Room Changes').getByRole('link')).toHaveText(
      aisha.tenancy_id,
    );
  });
});
