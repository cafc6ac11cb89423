import { monthOf } from '../common/months.js';
import type { Api } from './support/api.js';
import { formatDay, inDays } from './support/days.js';
import { expect, testWithOwnProduct } from './support/fixtures.js';
import { button, card, fact, group, input, rows, startSession } from './support/steps.js';
import { expectAccessible } from './support/accessibility.js';

const test = testWithOwnProduct();

const EMPTY_PAGES = {
  operational: 'No rooms to let yet.',
  'financial?month=2026-03': 'No money in the year to March 2026.',
  'tenant-vacancies': 'No rooms found.',
  reports: 'Rent Roll',
  'reports/rent-roll?month=2026-03': 'No tenancies in March 2026.',
};

test('an empty installation says what its overviews and reports will show', async ({ page }) => {
  await startSession(page);

  for (const [path, text] of Object.entries(EMPTY_PAGES)) {
    await page.goto(`/aliens/${path}`);
    await expectAccessible(page, text);
  }
});

const termsFor = (from: number, to: number, monthly_rent = 1000) => ({
  start_date: inDays(from),
  end_date: inDays(to),
  monthly_rent,
});

/** A home of two rooms, which can also be let as a whole. */
async function createHome(api: Api, code: string, lease: object = termsFor(-400, 400)) {
  const property = await api.createProperty({
    property_code: code,
    property_name: `House ${code}`,
    lease,
  });
  const [room, studio] = await api.createRooms(property);
  const whole = await api.send('POST', 'rooms', {
    property_id: property.id,
    room_type: 'Whole Unit',
    room_number: 'All',
    room_condition: 'Good',
    vacant: true,
  });
  return { property, room, studio, whole };
}

const letRoom = (api: Api, room: { id: string }, name: string, terms: object) =>
  api.send('POST', 'tenancies', {
    room_id: room.id,
    tenants: [{ contact_first_name: name }],
    ...terms,
  });

test('Let Room suggests a day after the Whole Unit is let, and within the lease', async ({
  page,
  api,
}) => {
  await letRoom(api, (await createHome(api, 'A')).whole, 'Aisha', termsFor(-10, 100));
  await createHome(api, 'B', termsFor(20, 400));
  const dialog = page.getByRole('dialog');
  await startSession(page);
  await page.goto('/aliens/tenant-vacancies');

  await button(page, 'Let Room CMR01 of House A').click();
  await expect(input(dialog, 'Start Date')).toHaveValue(inDays(101));
  await expect(dialog).toContainText(`The Whole Unit's tenancy ends on ${formatDay(inDays(100))}`);
  await button(dialog, 'Cancel').click();

  await button(page, 'Let Room CMR01 of House B').click();
  await expect(input(dialog, 'Start Date')).toHaveValue(inDays(20));
});

test('the rooms of a let Whole Unit are occupied, and a partner who left is not', async ({
  page,
  api,
}) => {
  const { room, whole } = await createHome(api, 'E');
  const tenancy = await letRoom(api, whole, 'Farah', {
    ...termsFor(-100, 100),
    tenants: [
      { contact_first_name: 'Farah' },
      { contact_first_name: 'Gopal', relationship_end_date: inDays(-1) },
    ],
  });
  await startSession(page);

  await page.goto('/aliens/operational');
  await page.getByRole('link', { name: 'Occupancy Today' }).click();
  const listed = page.getByRole('list', { name: 'Rooms' }).getByRole('listitem');
  await expect(listed.filter({ hasText: 'House E' })).toContainText(['Occupied', 'Occupied']);

  await page.goto('/aliens/rooms');
  await page.getByRole('combobox', { name: 'Occupancy' }).selectOption('Occupied');
  const covered = /OccupiedLet as a whole-?$/;
  await expect(rows(page).filter({ hasText: 'House E' })).toHaveText([
    covered,
    covered,
    /Farah.*OccupiedCounted as its roomsLet Room/,
  ]);

  await page.goto(`/aliens/rooms/${room.id}`);
  await button(page, 'Book for Later').click();
  await expect(input(page.getByRole('dialog'), 'Start Date')).toHaveValue(inDays(101));
  await button(page.getByRole('dialog'), 'Cancel').click();

  await page.getByRole('link', { name: tenancy.tenancy_id }).click();
  await expect(group(card(page, 'Tenants'), 'Gopal')).toContainText('Ended');
  await card(page, 'Tenants').getByRole('link', { name: 'Gopal' }).click();
  await expect(group(page, 'House E · All')).toContainText('Ended');
});

test('a figure leads to just the records behind it', async ({ page, api }) => {
  const month = monthOf(inDays(0));
  const lease = { ...termsFor(-400, 400, 3000), bill_from: `${month}-01` };
  const [first, second] = [await createHome(api, 'C', lease), await createHome(api, 'D', lease)];
  const billed = { ...termsFor(-200, 200), bill_from: `${month}-01` };
  await letRoom(api, first.room, 'Chen', billed);
  await letRoom(api, second.room, 'Devi', { ...billed, bill_from: null });
  await letRoom(api, second.studio, 'Eve', termsFor(40, 200));
  await api.send('POST', 'rent-runs', { month });
  await startSession(page);

  await test.step('the empty rooms', async () => {
    await page.goto('/aliens/operational');
    await page.getByRole('link', { name: 'Empty Rooms 2 1 vacant, 1 reserved' }).click();
    const listed = page.getByRole('list', { name: 'Rooms' }).getByRole('listitem');
    await expect(listed).toContainText(['House CVacant', 'House DReserved']);
    await expect(listed).toHaveCount(2);

    await page.getByRole('button', { name: 'Vacant now 1 ' }).click();
    await expect(listed).toHaveCount(1);
  });

  await test.step("a property's margin", async () => {
    await page.goto('/aliens/financial');
    await card(page, 'Margin by Property')
      .getByRole('link', { name: 'House C -$2,000.00' })
      .click();
    await expect(fact(page, 'Income less costs')).toHaveText('-$2,000.00');
    await expect(rows(page)).toHaveCount(4);
    await expectAccessible(page, 'House C only');
  });

  await test.step('the arrears of one age', async () => {
    await page.goBack();
    await card(page, 'Arrears by Age').getByRole('link', { name: 'Over 90 days' }).click();
    await expect(rows(page)).toHaveText([/^Devi/]);

    await button(page, 'Over 90 Days only').click();
    await expect(rows(page)).toHaveText([/^Devi/, /^Chen/]);
  });

  await test.step('a report in another order, and searched', async () => {
    await button(page, 'Tenant').click();
    await expect(rows(page)).toHaveText([/^Chen/, /^Devi/]);

    const search = page.getByPlaceholder('Search balances...');
    await search.fill('house c chen');
    await expect(rows(page)).toHaveText([/^Chen/]);
    await expect(fact(page, 'Over 90 Days')).toHaveText('$0.00');

    await search.fill('nobody');
    await expect(page.getByText('No balances match your filters.')).toBeVisible();
  });

  await test.step('the pages of a report, from an address that asks for what is not there', async () => {
    for (let count = 0; count < 26; count++) {
      const bill = { property_id: first.room.property_id, category: 'repair', date: `${month}-01` };
      await api.send('POST', 'bills', { ...bill, amount: count + 1 });
    }
    await page.goto('/aliens/reports/journal?account=none');
    await button(page, 'Show all').click();

    await button(page, 'Debit').click();
    await button(page, 'Go to page 2').click();
    await expect(page.getByText(/^Showing 51-/)).toBeVisible();
    await button(page, 'Debit').dblclick({ delay: 100 });
    await expect(page.getByRole('columnheader', { name: 'Debit' })).toHaveAttribute(
      'aria-sort',
      'ascending',
    );
    await expect(page.getByText(/^Showing 1-50/)).toBeVisible();
  });
});
