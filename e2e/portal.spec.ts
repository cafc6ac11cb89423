import { gzipSync } from 'node:zlib';
import type { Locator, Page } from '@playwright/test';
import { termsFor } from '../backend/test/examples.js';
import { linkIn } from '../backend/test/mail-server.js';
import { dayInSingapore } from '../common/calendar.js';
import { firstDayOf, monthOf, shiftMonth } from '../common/months.js';
import { counted } from '../common/terms.js';
import { expectAccessible } from './support/accessibility.js';
import { Api } from './support/api.js';
import { download, issueRun, previewRun } from './support/books.js';
import { formatDay, inDays } from './support/days.js';
import { expect } from './support/fixtures.js';
import { testWithMail } from './support/mail.js';
import {
  addPhotos,
  charge,
  comeBack,
  describeProblem,
  enter,
  heading,
  link,
  linkFor,
  moveIn,
  pay,
  scan,
} from './support/portal.js';
import { button, fill, group, input, startSession } from './support/steps.js';

// The tenants here have money on their accounts, so their properties cannot be cleared between tests.
const test = testWithMail().extend({
  api: async ({ product }, use) => {
    const api = new Api(product.url);
    await api.signIn();
    await api.send('PUT', 'settings', { operator_name: 'Kopi Rooms', paynow_proxy: '202699999E' });
    await use(api);
  },
});

test.use({ viewport: { width: 390, height: 844 }, hasTouch: true });

const LAST_MONTH = shiftMonth(monthOf(dayInSingapore()), -1);
const SPENT = 'This link has expired or has already been used';

const balance = (page: Page) => page.locator('.headline');
const photos = (page: Page) => page.getByRole('img', { name: /^Photo \d/ });
const loseAnswer = (page: Page, url: string) =>
  page.route(url, (route) => route.fetch().then(() => route.abort()), { times: 1 });

async function sendFrom(staff: Page, opener: Locator, count: number) {
  await opener.click();
  await button(staff, `Send ${counted(count, 'Email')}`).click();
  await expect(staff.getByText(`${count} of ${count} sent`)).toBeVisible();
}

const aTicket = (api: Api, { id, property_id }: Record<string, string>) =>
  api.send('POST', 'tickets', { title: 'Lost key', tenancy_id: id, property_id });

const ticketsOf = async (api: Api, { id }: { id: string }) =>
  (await api.list('tickets')).filter(({ tenancy_id }) => tenancy_id === id);

test('a tenant gets an invoice, sees how to pay, and reports a problem', async ({
  page,
  browser,
  api,
  mail,
}) => {
  const terms = { start_date: firstDayOf(LAST_MONTH), monthly_rent: 1234.5 };
  const mei = await moveIn(api, 'Mei', terms);
  const raj = await moveIn(api, 'Raj', terms);
  const staff = await browser.newPage({ viewport: { width: 1440, height: 900 } });

  await test.step('staff run the rent and send the invoices', async () => {
    await startSession(staff);
    const run = await previewRun(staff, LAST_MONTH);
    await issueRun(run);
    await sendFrom(staff, button(run, 'Send Invoices'), 2);
    await expect.poll(() => [mei, raj].map(({ email }) => mail.to(email).length)).toEqual([1, 1]);
  });

  await test.step("the email's link leads to the balance, and a QR code for it", async () => {
    await enter(page, linkIn(mail.to(mei.email)[0]));
    await expect(page).toHaveTitle('Home · Kopi Rooms');
    await expect(balance(page)).toHaveText('You owe $1,234.50');

    const payment = new RegExp(`202699999E.*54071234\\.50.*${mei.tenancy.payment_reference}6304`);
    const code = page.getByRole('img', { name: 'PayNow QR code' });
    await page.emulateMedia({ colorScheme: 'dark' });
    await code.evaluate((element) => element.scrollIntoView({ block: 'center' }));
    expect(await scan(await code.screenshot())).toMatch(payment);
    expect(await scan((await download(button(page, 'Save QR Code'))).content)).toMatch(payment);

    await page.context().grantPermissions(['clipboard-read']);
    await button(page, 'Copy Amount').click();
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe('1234.50');
  });

  await test.step('the invoice and the statement download', async () => {
    await link(page, 'Billing').click();
    await expect(heading(page)).toBeFocused();
    const invoice = await download(page.getByRole('button', { name: /^Download.*INV-/ }));
    await link(page, 'Statement').click();
    const statement = await download(button(page, 'Download PDF'));
    for (const { content } of [invoice, statement]) expect(String(content)).toMatch(/^%PDF/);

    await page.goBack();
    await expect(page).toHaveTitle('Invoices · Kopi Rooms');
  });

  await test.step('the tenant reports a problem with a photo', async () => {
    await page.clock.install();
    await link(page, 'Problems').click();
    await link(page, 'Report a Problem').click();
    await describeProblem(page, 'The aircon drips');
    await addPhotos(page, 'drip.jpg');
    await button(page, 'Send Report').click();

    await expect(heading(page)).toHaveText('The aircon drips');
    await expect(page.getByText('Since <b>Monday</b>')).toBeVisible();
    await expect(photos(page)).toHaveJSProperty('naturalWidth', 480);
  });

  await test.step('staff reply, and the open page picks up only what they shared', async () => {
    const [ticket] = await ticketsOf(api, mei.tenancy);
    expect(ticket).toMatchObject({ category: 'aircon', may_enter: true });
    await api.send('POST', 'comments', {
      entity_type: 'ticket',
      entity_id: ticket.id,
      text: 'Internal',
    });
    await staff.goto(`/aliens/tickets/${ticket.id}`);
    await fill(staff, { 'New comment': 'We will come on Friday' });
    await staff.getByRole('checkbox', { name: 'Visible to tenant' }).check();
    await button(staff, 'Add Comment').click();
    await expect(input(staff, 'New comment')).toBeEmpty();

    await expect
      .poll(() => page.clock.fastForward('01:00').then(() => page.getByRole('log').textContent()))
      .toMatch(/^Kopi RoomsWe will come on Friday/);
    await expect(page.getByRole('log')).not.toContainText('Internal');
  });

  await test.step('only the tenant who has not paid is reminded', async () => {
    await pay(api, mei.tenancy, 1234.5);
    await staff.goto('/aliens/arrears');
    await sendFrom(staff, button(staff, 'Send Reminders'), 1);
    await staff.close();
    const remindersTo = ({ email }) =>
      mail.to(email).filter(({ subject }) => subject.startsWith('Reminder'));
    await expect.poll(() => remindersTo(raj).length).toBe(1);

    // An empty inbox alone could mean that the email is still on its way.
    const queued = (await api.list('messages')).filter(({ kind }) => kind === 'reminder');
    expect(queued.map(({ entity_id }) => entity_id)).not.toContain(mei.tenancy.id);
    expect(queued).not.toHaveLength(0);
    expect(remindersTo(mei)).toEqual([]);

    await link(page, 'Home').click();
    await expect(balance(page)).toHaveText('Nothing to pay $0.00');
  });
});

test('a link is used up by its button, and not by opening it', async ({ page, browser, api }) => {
  const { tenant } = await moveIn(api, 'Aisha');
  const address = await linkFor(api, tenant, '/tickets');
  const other = await browser.newPage();
  await other.goto(address);
  await expect(button(other, 'Open My Account')).toBeVisible();

  await enter(page, address);
  await expect(heading(page)).toHaveText('Problems');
  await expect(page).toHaveURL('/portal/tickets');
  await page.goBack();
  expect(page.url()).toBe('about:blank');

  await page.goto(address);
  await expect(heading(page)).toHaveText('Problems');
  await expect(page).toHaveURL('/portal/tickets');

  await button(other, 'Open My Account').click();
  await expect(heading(other)).toHaveText(SPENT);
  await expect(button(other, 'Email Me a Link')).toBeVisible();
  await other.close();
});

test('a new link replaces the session, and a used one leaves it be', async ({ page, api }) => {
  const [first, second] = [await moveIn(api, 'Ben'), await moveIn(api, 'Chloe')];
  const used = await linkFor(api, first.tenant, '/tickets/new');
  await startSession(page);
  await enter(page, used);
  await describeProblem(page, 'Private to Ben');

  await enter(page, await linkFor(api, second.tenant, '/tickets/new'));
  await expect(page.getByLabel('What is wrong?')).toBeEmpty();

  await page.goto(used);
  await button(page, 'Open My Account').click();
  await expect(heading(page)).toHaveText(SPENT);
  await button(page, 'Carry On').click();
  await link(page, 'Home').click();
  await expect(heading(page)).toHaveText('Hello, Chloe Tan');

  const loggedOut = page.waitForResponse('**/api/portal/logout');
  await button(page, 'Sign Out').click();
  expect((await loggedOut).ok()).toBe(true);
  await expect(heading(page)).toHaveText('Sign in');
  const kept = await page.evaluate(() => JSON.stringify(localStorage));
  expect(kept).toContain('roomledger.session');
  expect(kept).not.toMatch(/rlp_|Ben/);
});

test('a tenant asks for a link by email', async ({ page, api, mail }) => {
  const { email } = await moveIn(api, 'Dinesh');
  await page.goto('/portal');
  await fill(page, { Email: email });
  await button(page, 'Email Me a Link').click();
  await expect(page.getByRole('status')).toContainText('a link is on its way');

  await expect.poll(() => mail.to(email).length).toBe(1);
  await enter(page, linkIn(mail.to(email)[0]));
  await expect(heading(page)).toHaveText('Hello, Dinesh Tan');
});

test('ended access signs the tenant out, and a new link finds their draft', async ({
  page,
  api,
}) => {
  const { tenant } = await moveIn(api, 'Elena');
  await enter(page, await linkFor(api, tenant, '/tickets/new'));
  await describeProblem(page, 'No hot water');
  await api.send('POST', `tenants/${tenant.id}/end-portal-access`, {});
  await button(page, 'Send Report').click();
  await expect(heading(page)).toHaveText('You have been signed out');

  await enter(page, await linkFor(api, tenant, '/tickets/new'));
  await expect(page.getByLabel('What is wrong?')).toHaveValue('No hot water');
});

test('each account has its own balance, which is never shown out of date', async ({
  page,
  api,
}) => {
  const { tenant, tenancy } = await moveIn(api, 'Farid');
  const earlier = await moveIn(api, 'Farid', {
    tenants: [{ id: tenant.id }],
    ...termsFor(-100, -10),
  });
  await charge(api, tenancy, 500);
  await charge(api, earlier.tenancy, 70, -20);
  await enter(page, await linkFor(api, tenant));
  await expect(balance(page)).toHaveText(['You owe $500.00', 'You owe $70.00']);
  await expect(page.getByRole('region')).toContainText([
    `Next due date: ${formatDay(inDays(7))}`,
    '$70.00 is overdue',
  ]);

  await page.route('**/api/portal/account', (route) => route.abort());
  await comeBack(page);
  await expect(page.getByRole('alert')).toContainText('Check your connection');
  await expect(page.getByRole('main')).not.toContainText('$');

  await pay(api, tenancy, 520);
  await page.unrouteAll();
  await comeBack(page);
  await expect(balance(page)).toHaveText([/in credit by \$20\.00/, 'You owe $70.00']);
  await expect(page.getByRole('img', { name: 'PayNow QR code' })).toHaveCount(1);
});

test('lost answers and a failed photo lose nothing, and repeat nothing', async ({ page, api }) => {
  const { tenant, tenancy } = await moveIn(api, 'Grace');
  await enter(page, await linkFor(api, tenant, '/tickets/new'));
  await describeProblem(page, 'The aircon rattles');
  await addPhotos(page, 'first.jpg', 'second.jpg');

  await loseAnswer(page, '**/api/portal/tickets');
  await button(page, 'Send Report').click();
  await expect(page.getByRole('alert')).toContainText('Check your connection');

  await loseAnswer(page, '**/api/portal/tickets/*/comments');
  await page.route('**/api/portal/tickets/*/photos', (route) => route.abort(), { times: 1 });
  await button(page, 'Send Report').click();
  await expect(page.getByRole('alert')).toContainText('first.jpg was not sent');
  await expect(photos(page)).toHaveCount(1);
  await button(group(page, 'first.jpg'), 'Try Again').click();
  await expect(photos(page)).toHaveCount(2);
  expect(await ticketsOf(api, tenancy)).toHaveLength(1);

  await fill(page, { 'Your reply': 'It is louder today' });
  await button(page, 'Send Reply').click();
  await expect(page.getByRole('alert')).toContainText('Check your connection');
  await page.reload();
  await button(page, 'Send Reply').click();
  await expect(input(page, 'Your reply')).toHaveValue('');
  await expect(page.getByRole('log').getByText('It is louder today')).toHaveCount(1);
});

test('notice is a request, which makes a task for staff', async ({ page, api }) => {
  const { tenant, tenancy } = await moveIn(api, 'Hana');
  await enter(page, await linkFor(api, tenant));
  await link(page, 'Give Notice').click();
  await fill(page, { 'Last day': inDays(40), 'Message (optional)': 'I am moving abroad' });
  await button(page, 'Send Notice').click();
  await expect(heading(page)).toHaveText('We have your request');

  await link(page, 'Back to Home').click();
  await expect(page.getByText('You gave notice on')).toBeVisible();
  await expect(link(page, 'Give Notice')).toBeHidden();
  const tasks = (await api.list('tasks')).filter(({ entity_id }) => entity_id === tenancy.id);
  expect(tasks).toMatchObject([{ description: expect.stringContaining(formatDay(inDays(40))) }]);
});

test('a reply that was changed after a lost answer is not sent twice unasked', async ({
  page,
  api,
}) => {
  const { tenant, tenancy } = await moveIn(api, 'Gopal');
  const { id } = await aTicket(api, tenancy);
  await enter(page, await linkFor(api, tenant, `/tickets/${id}`));
  await loseAnswer(page, '**/api/portal/tickets/*/comments');
  await fill(page, { 'Your reply': 'Come at 6' });
  await button(page, 'Send Reply').click();
  await expect(page.getByRole('alert')).toContainText('Check your connection');

  await fill(page, { 'Your reply': 'Come at 7' });
  await button(page, 'Send Reply').click();
  await expect(page.getByRole('alert')).toContainText('did reach us');
  await button(page, 'Send Reply').click();
  await expect(page.getByRole('log').getByRole('paragraph')).toHaveText(['Come at 6', 'Come at 7']);
});

test('a tenant with two rooms says which has the problem', async ({ page, api }) => {
  const { tenant } = await moveIn(api, 'Hui');
  const { tenancy } = await moveIn(api, 'Hui', { tenants: [{ id: tenant.id }] });
  await enter(page, await linkFor(api, tenant, '/tickets/new'));
  await page.getByLabel('Room', { exact: true }).selectOption(tenancy.id);
  await describeProblem(page, 'The aircon is warm');
  await button(page, 'Send Report').click();
  await expect(heading(page)).toHaveText('The aircon is warm');
  expect(await ticketsOf(api, tenancy)).toHaveLength(1);
});

test('a former tenant can read and reply, but not report or renew', async ({ page, api }) => {
  const { tenant, tenancy } = await moveIn(api, 'Ivan', termsFor(-100, -10));
  await aTicket(api, tenancy);
  const receipt = await pay(api, tenancy, 80);
  await api.send('POST', `receipts/${receipt.id}/void`, { reason: 'Entered twice' });
  await enter(page, await linkFor(api, tenant));
  await expect(page.getByText('Your tenancy has ended')).toBeVisible();
  await expect(link(page, 'Ask to Renew')).toBeHidden();

  await page.goto('/portal/receipts');
  await expect(page.getByRole('listitem')).toContainText(/Void.*does not count as a payment/);

  await link(page, 'Problems').click();
  await expect(page.getByText('please contact the office')).toBeVisible();
  await expect(link(page, 'Report a Problem')).toBeHidden();
  await page.getByRole('link', { name: 'Lost key' }).click();
  await fill(page, { 'Your reply': 'I found it' });
  await button(page, 'Send Reply').click();
  await expect(page.getByRole('log')).toContainText('I found it');
});

for (const [colorScheme, width] of [
  ['light', 320],
  ['dark', 390],
] as const) {
  test(`every page is accessible in ${colorScheme}, at ${width} px`, async ({ page, api }) => {
    const { tenant, tenancy } = await moveIn(api, 'Jun');
    await charge(api, tenancy, 1450, -3);
    await pay(api, tenancy, 100);
    await page.setViewportSize({ width, height: 844 });
    await page.emulateMedia({ colorScheme });

    await page.goto('/portal');
    await expectAccessible(page, 'Email Me a Link');
    await page.goto(await linkFor(api, tenant, '/tickets/new'));
    await expectAccessible(page, 'Open My Account');
    await button(page, 'Open My Account').click();
    await describeProblem(page, 'The aircon drips');
    await addPhotos(page, 'drip.jpg');
    await expectAccessible(page, 'Send Report');
    await button(page, 'Send Report').click();
    await fill(page, { 'Your reply': 'Thank you' });
    await button(page, 'Send Reply').click();
    await expect(page.getByRole('log')).toContainText('Thank you');
    await expect(photos(page)).toBeVisible();
    await expectAccessible(page, 'Conversation');

    for (const [name, showing] of [
      ['Problems', 'TK-'],
      ['Billing', 'INV-'],
      ['Receipts', 'RCT-'],
      ['Statement', 'Download PDF'],
      ['Documents', 'No documents yet'],
      ['Home', 'Save QR Code'],
      ['Ask to Renew', 'Send Request'],
      ['Home', 'Save QR Code'],
      ['Give Notice', 'Send Notice'],
    ]) {
      await link(page, name).first().click();
      await expectAccessible(page, showing);
    }
  });
}

test("the first screen needs under 150 kB of script, and none of the staff's", async ({
  page,
  api,
}) => {
  const { tenant, tenancy } = await moveIn(api, 'Kiran');
  await charge(api, tenancy, 90);
  const scripts: Promise<Buffer>[] = [];
  page.on('response', (response) => {
    if (response.url().endsWith('.js')) scripts.push(response.body());
  });
  await enter(page, await linkFor(api, tenant));
  await expect(button(page, 'Save QR Code')).toBeVisible();

  const bodies = await Promise.all(scripts);
  expect(bodies.reduce((sum, body) => sum + gzipSync(body).length, 0)).toBeLessThan(150_000);
  expect(/Mui[A-Z]|QueryClient|roomledger\.session/.exec(bodies.join())?.[0]).toBeUndefined();
  await expect(page.locator('body')).not.toContainText('Roomledger');
  expect(await (await page.request.get('/portal')).text()).not.toMatch(
    /<title>Roomledger|back office/,
  );
});
