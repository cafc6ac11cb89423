import type { Page } from '@playwright/test';
import { textOf } from '../backend/test/pdf.js';
import { dayInSingapore } from '../common/calendar.js';
import { daysIn, formatMonth, lastDayOf, monthOf, shiftMonth } from '../common/months.js';
import { expectAccessible, PHONE } from './support/accessibility.js';
import { accountFigure, chooseAction, download, pick, submit } from './support/books.js';
import { formatDay, inDays } from './support/days.js';
import { expect, testWithOwnProduct } from './support/fixtures.js';
import {
  button,
  card,
  choose,
  fact,
  fill,
  group,
  input,
  rows,
  startSession,
} from './support/steps.js';

const test = testWithOwnProduct();

/** The last month of 30 days whose rent is well overdue. */
function lastShortMonth(month = shiftMonth(monthOf(dayInSingapore()), -1)): string {
  return daysIn(month) === 30 ? month : lastShortMonth(shiftMonth(month, -1));
}

const MONTH = lastShortMonth();
const NEXT = shiftMonth(MONTH, 1);
const LONG_LEASE = { start_date: '2020-01-01', end_date: '2099-12-31', monthly_rent: 5000 };

const previewOf = (page: Page) => page.getByRole('status', { name: 'What this will do' });

async function startLetting(page: Page, roomId: string, name: string) {
  await page.goto(`/aliens/rooms/${roomId}`);
  await button(page, 'Let Room').click();
  const dialog = page.getByRole('dialog');
  await button(group(dialog, 'Tenant 1'), 'New').click();
  await fill(dialog, { 'First Name': name });
}

async function pdfText(page: Page) {
  const file = await download(button(page, 'Download PDF').last());
  return (await textOf(file.content)).join(' ');
}

test('a tenant with a discount and parking is billed, raised and let off a late fee', async ({
  page,
  api,
}) => {
  await api.send('PUT', 'settings', { late_fee_amount: 50, late_fee_grace_days: 7 });
  const [room, otherRoom] = await api.createRooms(await api.createProperty({ lease: LONG_LEASE }));
  const dialog = page.getByRole('dialog');
  const schedule = card(page, 'Schedule');
  await startSession(page);

  await test.step('letting the room leads to its charges', async () => {
    await startLetting(page, room.id, 'Priya');
    await fill(dialog, {
      'Start Date': `${MONTH}-01`,
      'End Date': lastDayOf(shiftMonth(MONTH, 11)),
      'Monthly Rent': '1200',
      'Security Deposit': '1200',
      'Bill From': '',
    });
    await submit(page, 'Create Tenancy');
    await expect(card(page, 'Account')).toContainText('It has not been billed yet');

    await button(page, 'Add Discount').click();
    await fill(dialog, { Description: 'Welcome discount', 'Amount Off': '200' });
    await expect(input(dialog, 'Date')).toHaveValue(`${MONTH}-01`);
    await expectAccessible(page, 'No money moves');
    await submit(page, 'Add Discount');

    await button(page, 'Add Charge').click();
    await fill(dialog, { Description: 'Parking', Amount: '-80', 'Start Date': `${MONTH}-16` });
    await button(dialog, 'Add Charge').click();
    await expect(input(dialog, 'Amount')).toHaveAccessibleDescription(/Use Add Discount/);
    await fill(dialog, { Amount: '80' });
    await submit(page, 'Add Charge');
    await expect(rows(card(page, 'Charges & Discounts'))).toHaveText([
      /Welcome discount.*-\$200\.00 once/,
      /Parking.*\$80\.00 a month/,
    ]);
  });
  const tenancyUrl = page.url();

  await test.step('the schedule runs to the end of the term', async () => {
    await expect(rows(schedule).first()).toContainText('$2,240.00To come');
    await expect(rows(schedule).nth(1)).toContainText('$1,280.00To come');
    await button(schedule, 'Show 6 later invoices').click();
    await expect(rows(schedule)).toHaveCount(12);
    await expect(fact(schedule, 'Whole term')).toHaveText('$16,320.00');
  });

  await test.step('the move-in is billed at once', async () => {
    await button(card(page, 'Account'), 'Bill Now').click();
    await expect(dialog).toContainText('for earlier months');
    await dialog.getByLabel('Month').selectOption(MONTH);
    await expect(dialog.getByRole('group')).toHaveText([/\$2,240\.00.*Welcome discount-\$200\.00/]);
    await expectAccessible(page, 'Issue Invoice');
    await button(dialog, 'Issue Invoice').click();
    await expectAccessible(page, 'View Invoice');

    const text = await pdfText(page);
    expect(text).toContain(`Rent for ${formatMonth(MONTH)}`);
    expect(text).toContain('$80.00 a month × 15 ÷ 30');
    expect(text).toMatch(/Welcome discount .?\$200\.00/);
    expect(text).toContain('$2,240.00');

    await dialog.getByRole('link', { name: 'View Invoice' }).click();
    const lines = card(page, 'Lines');
    await expect(lines.getByRole('listitem').filter({ hasText: 'Parking' })).toContainText(
      '(15 of 30 days)$80.00 a month × 15 ÷ 30$40.00',
    );
    await expect(lines).toContainText('Welcome discount-$200.00');
    await expect(fact(lines, 'Total')).toHaveText('$2,240.00');
  });

  await test.step('a rise from the middle of the month bills the difference', async () => {
    await page.goto(tenancyUrl);
    await chooseAction(page, 'Change Rent');
    await fill(dialog, { From: `${MONTH}-16`, 'Monthly Rent': '1300' });
    await expect(fact(previewOf(page), 'The tenant owes more')).toHaveText('$50.00');
    await expectAccessible(page, 'Afterwards the tenant owes $2,290.00');
    await submit(page, 'Change Rent');

    await expect(accountFigure(page, 'Balance')).toHaveText('$2,290.00');
    await expect(fact(card(page, 'Lease Information'), 'Monthly Rent')).toHaveText('$1,300.00');
    await expect(rows(schedule).nth(2)).toContainText('$1,380.00To come');

    await button(page, `Withdraw the change on ${formatDay(`${MONTH}-16`)}`).click();
    await expect(fact(previewOf(page), 'The tenant owes less')).toHaveText('$50.00');
    await submit(page, 'Cancel');

    await rows(schedule).nth(1).getByRole('link').click();
    await expect(fact(card(page, 'Lines'), 'Total')).toHaveText('$50.00');
    expect(await pdfText(page)).toContain('$650.00, at $1,300.00 a month');
  });

  await test.step('a late fee is charged and waived', async () => {
    await page.goto('/aliens/late-fees');
    await button(page, 'Charge Late Fees').click();
    await button(dialog, 'Charge 1 Fee').click();
    await submit(page, 'Done');
    await page.goto(tenancyUrl);
    await expect(accountFigure(page, 'Balance')).toHaveText('$2,340.00');

    await rows(schedule).first().getByRole('link').click();
    await button(page, 'Waive').click();
    await fill(dialog, { Reason: 'The first time' });
    await submit(page, 'Waive Fee');
    await page.goto(tenancyUrl);
    await expect(accountFigure(page, 'Balance')).toHaveText('$2,290.00');
  });

  await test.step('parking that ends early is credited', async () => {
    await button(page, 'Actions for Parking').click();
    await page.getByRole('menuitem', { name: 'End' }).click();
    await fill(dialog, { 'End Date': `${MONTH}-21` });
    await expect(fact(previewOf(page), 'The tenant owes less')).toHaveText('$24.00');
    await submit(page, 'End Charge');
    await expect(accountFigure(page, 'Balance')).toHaveText('$2,266.00');

    await page.getByRole('link', { name: 'Welcome discount' }).click();
    await button(page, 'Edit').click();
    await expect(input(dialog, 'Amount Off')).toHaveValue('200');
    await fill(dialog, { 'Amount Off': '250' });
    await expect(previewOf(page)).toContainText(/\$50\.00 .* comes off the next rent invoice/);
    await submit(page, 'Save Changes');
    await expect(fact(card(page, 'Discount'), 'Amount')).toHaveText('-$250.00 once');

    await page.goto('/aliens/charges');
    await page.getByRole('combobox', { name: 'Type' }).selectOption('Discounts');
    await expect(rows(page)).toHaveText([/Priya.*Welcome discount.*-\$250\.00/]);
  });

  await test.step('a rolling tenancy by anniversary goes on until notice, on a phone', async () => {
    await page.emulateMedia({ colorScheme: PHONE.colorScheme });
    await page.setViewportSize({ width: PHONE.width, height: 844 });
    await startLetting(page, otherRoom.id, 'Omar');
    await fill(dialog, {
      'Start Date': `${MONTH}-15`,
      'End Date': `${NEXT}-20`,
      'Monthly Rent': '1500',
      'Payment Day': '1',
    });
    await dialog.getByLabel('Rolling, with no end date').check();
    await choose(dialog, 'Billing Cycle', 'Anniversary');
    await expect(input(dialog, 'Payment Day')).toBeHidden();
    const running = monthOf(inDays(-14));
    await expect(input(dialog, 'Bill From')).toHaveValue(running > MONTH ? `${running}-15` : '');
    await fill(dialog, { 'Bill From': '' });
    await expectAccessible(page, `The next starts on ${formatDay(`${NEXT}-15`)}`);
    await submit(page, 'Create Tenancy');
    await expectAccessible(page, 'so it goes on until notice is given');
    await expect(fact(card(page, 'Lease Information'), 'End Date')).toHaveText('Rolling');

    await chooseAction(page, 'Give Notice');
    await fill(dialog, { 'Notice Date': `${MONTH}-16`, 'Move-Out Date': `${MONTH}-29` });
    await expect(previewOf(page)).toContainText('No money moves');
    await submit(page, 'Record Notice');
    await expect(fact(schedule, 'Whole term')).toHaveText('$750.00');

    await chooseAction(page, 'Renew');
    await dialog.getByLabel('Rolling, with no end date').check();
    await choose(dialog, 'Billing Cycle', 'Calendar month');
    await expectAccessible(page, 'No money moves');
    await submit(page, 'Renew Tenancy');
    await expect(card(page, 'Account')).toContainText('It is rolling');
    await expect(schedule.getByRole('listitem').first()).toContainText('$50.00');
  });
});

// Money cannot be deleted, so this test needs a product without the first one's.
testWithOwnProduct()(
  'utilities wait for the rent, and changed rents reach a new room and a lease',
  async ({ page, api }) => {
    await api.send('PUT', 'settings', { utilities_with_rent: true });
    const property = await api.createProperty({
      property_code: 'KH',
      property_name: 'Katong House',
      lease: LONG_LEASE,
    });
    const rise = inDays(40);
    const [room] = await api.createRooms(property);
    const { id } = await api.send('POST', 'tenancies', {
      room_id: room.id,
      tenants: [{ contact_first_name: 'Wen' }],
      start_date: `${MONTH}-01`,
      rolling: true,
      monthly_rent: 900,
      utilities_included: 'No',
    });
    await api.send('POST', 'charges', {
      tenancy_id: id,
      description: 'First month free',
      amount: -900,
      frequency: 'once',
      start_date: `${MONTH}-01`,
    });
    await api.send('POST', 'rent-runs', { month: MONTH, tenancy_id: id });
    await api.send('POST', `tenancies/${id}/change-rent`, { from: rise, monthly_rent: 950 });
    const bill = await api.send('POST', 'bills', {
      property_id: property.id,
      category: 'utilities',
      date: `${NEXT}-01`,
      amount: 45,
      period_start: `${MONTH}-01`,
      period_end: `${MONTH}-30`,
    });
    const dialog = page.getByRole('dialog');
    await startSession(page);

    await page.goto(`/aliens/bills/${bill.id}`);
    await button(page, 'Recharge').click();
    await submit(page, 'Charge 1 Tenancy');
    await page.getByRole('link', { name: 'On the next rent invoice' }).click();
    await expect(page.getByRole('note')).toContainText('cannot be edited');
    await expect(button(page, 'Edit')).toBeHidden();
    await button(page, 'Delete').click();
    await button(page.getByRole('alertdialog'), 'Delete').click();
    await expect(page).toHaveURL(/charges$/);
    await page.goto(`/aliens/bills/${bill.id}`);
    await expect(button(page, 'Recharge Again')).toBeVisible();
    await expect(fact(page, 'Charged to tenants')).toHaveText('$0.00');

    await page.goto(`/aliens/tenancies/${id}`);
    await chooseAction(page, 'Change Room');
    await expect(input(dialog, 'Monthly Rent')).toHaveValue('900');
    await fill(dialog, { 'Move Date': rise });
    await expect(input(dialog, 'Monthly Rent')).toHaveValue('950');
    await fill(dialog, { 'Move Date': `${NEXT}-02` });
    await pick(dialog, 'New Room', 'STU01 · Katong');
    await expect(previewOf(page)).toContainText('No money moves');
    await submit(page, 'Change Room');
    await expect(card(page, 'Account')).toContainText('It is rolling');
    await expect(card(page, 'Lease Information')).toContainText(
      `$950.00 a month from ${formatDay(rise)}`,
    );

    await page.goto(`/aliens/tenancies/${id}`);
    await rows(card(page, 'Schedule')).first().getByRole('link').click();
    await expect(card(page, 'Settled By')).toContainText('there is nothing to pay');
    await expect(button(page, 'Credit')).toBeHidden();

    await page.goto(`/aliens/properties/${property.id}`);
    await button(page, 'Change Rent').click();
    await fill(dialog, { From: `${MONTH}-01`, 'Monthly Rent': '0', Until: `${MONTH}-14` });
    await submit(page, 'Change Rent');
    await expect(
      page.getByRole('list', { name: 'Rent Changes' }).getByRole('listitem'),
    ).toContainText([
      '$5,000.00 a month at the start',
      `Rent-free from ${formatDay(`${MONTH}-01`)}`,
      `$5,000.00 a month from ${formatDay(`${MONTH}-15`)}`,
    ]);
  },
);
