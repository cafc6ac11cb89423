import type { Page } from '@playwright/test';
import { linkIn, smtpReply } from '../backend/test/mail-server.js';
import { monthOf } from '../common/months.js';
import { DESKTOP, displaysFor, expectAccessible, PHONE } from './support/accessibility.js';
import type { Api } from './support/api.js';
import { addAccount } from './support/colleague.js';
import { formatDay, inDays } from './support/days.js';
import { expect } from './support/fixtures.js';
import { testWithMail } from './support/mail.js';
import {
  button,
  card,
  expectToast,
  fact,
  fill,
  group,
  input,
  rows,
  startSession,
  tab,
} from './support/steps.js';

const test = testWithMail();

test.afterEach(({ mail }) => mail.behave());

const link = (page: Page, name: string) => page.getByRole('link', { name, exact: true });

/** Three tenants with phones, of whom Chen has no email address. */
async function letHouse(api: Api, domain: string) {
  const lease = { start_date: inDays(-400), end_date: inDays(400), monthly_rent: 3000 };
  const property = await api.createProperty({ lease, specs_total_cmr: 2 });
  const rooms = await api.createRooms(property);
  const tenancies = [];
  for (const [index, name] of ['Aisha', 'Ben', 'Chen'].entries()) {
    const tenant = {
      contact_first_name: name,
      personal_email: name === 'Chen' ? null : `${name.toLowerCase()}@${domain}`,
      personal_phone: `9123456${index}`,
    };
    const terms = { start_date: inDays(-40), end_date: inDays(300), monthly_rent: 1000 };
    tenancies.push(
      await api.send('POST', 'tenancies', {
        room_id: rooms[index].id,
        tenants: [tenant],
        ...terms,
      }),
    );
  }
  const [{ tenant_id }] = tenancies[0].tenants;
  return { property, tenancies, aishaId: tenant_id as string };
}

for (const { colorScheme, width } of displaysFor(PHONE)) {
  test(`a notice keeps its text and reaches each tenant, ${colorScheme} at ${width} px`, async ({
    page,
    api,
    mail,
  }) => {
    const domain = `${colorScheme}.example.com`;
    await letHouse(api, domain);
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    await page.setViewportSize({ width, height: 900 });
    await startSession(page);
    await page.goto('/aliens/messages');
    const dialog = page.getByRole('dialog');

    await button(page, 'New Notice').click();
    await fill(dialog, { Subject: 'No water <b>today</b>', Text: 'It is off from 9 to 11.' });
    await button(dialog, 'Preview').click();
    await expectAccessible(page, 'Choose a property');
    await dialog.getByRole('checkbox', { name: /Joo Chiat House/ }).check();
    await button(dialog, 'Preview').click();
    await expectAccessible(page, '2 emails to send');

    await page.keyboard.press('Escape');
    await expect(input(dialog, 'Text')).toHaveValue('It is off from 9 to 11.');
    await button(dialog, 'Cancel').click();
    await button(page, 'Keep Editing').click();
    await button(dialog, 'Preview').click();
    await button(dialog, 'Send 2 Emails').click();
    await expectAccessible(page, '2 of 2 sent');
    expect(mail.to(`ben@${domain}`)).toMatchObject([{ subject: 'No water <b>today</b>' }]);

    await link(page, 'View Messages').click();
    await expectAccessible(page, 'Showing 1-2 of 2 messages');
    await page.getByRole('link', { name: 'No water <b>today</b>' }).first().click();
    await expectAccessible(page, 'It is off from 9 to 11.');
  });
}

for (const { colorScheme, width } of displaysFor(DESKTOP)) {
  test(`settings test the email and change its wording, ${colorScheme} at ${width} px`, async ({
    page,
    api,
    mail,
  }) => {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    await page.setViewportSize({ width, height: 900 });
    await startSession(page);
    await page.goto('/aliens/settings');
    const dialog = page.getByRole('dialog');

    await button(page, 'Edit Test wording').click();
    await input(dialog, 'Subject').fill('Hello ');
    await button(dialog, 'operator.name').click();
    await expect(group(dialog, 'Example')).toContainText('Hello Example Co-Living');
    await expectAccessible(page, 'always follow your wording');
    await button(dialog, 'Save Wording').click();
    await expect(card(page, 'Message Wording')).toContainText('Your wording');

    const to = `${colorScheme}@test.example.com`;
    await button(page, 'Send a Test').click();
    await fill(dialog, { To: to });
    await button(dialog, 'Send').click();
    await expect(dialog).toContainText('The mail server accepted the test');
    expect(mail.to(to)[0].subject).toMatch(/^Hello /);
    await button(dialog, 'Done').click();

    mail.on.to = () => Promise.reject(smtpReply(550, 'No such mailbox'));
    await button(page, 'Send a Test').click();
    await button(dialog, 'Send').click();
    await expectAccessible(page, 'No such mailbox');
    await button(dialog, 'Done').click();

    await button(page, 'Use Standard Test wording').click();
    await button(page.getByRole('alertdialog'), 'Delete').click();
    await expect(card(page, 'Message Wording')).not.toContainText('Your wording');

    await button(page, 'Edit Reminders').click();
    await fill(dialog, { 'Days After the Due Date': '100, 200' });
    await button(dialog, 'Save Changes').click();
    await expect(fact(page, 'Days After the Due Date')).toHaveText('100, 200');
    await button(page, 'Edit Email Settings').click();
    await dialog.getByLabel('Email staff the work assigned to them').uncheck();
    await button(dialog, 'Save Changes').click();
    await expect(fact(page, 'Assignments')).toHaveText('Not emailed');
    await expect(fact(page, 'Days After the Due Date')).toHaveText('100, 200');
    await expectAccessible(page, 'between 9 am and 8 pm');

    await api.send('PUT', 'settings', { mute_assignments: false, reminder_days_after: null });
  });
}

test("a forgotten password is emailed, and an assignment's link survives signing in", async ({
  page,
  api,
  mail,
}) => {
  const account = await addAccount(api, 'Devi Nair', 'staff');
  await page.goto('/login');
  await fill(page, { Email: account.email });
  await link(page, 'Forgot Password?').click();
  await expectAccessible(page, 'Forgot your password?');
  await button(page, 'Email Me a Link').click();
  await expect(page.getByRole('heading')).toHaveText('Check your email');
  await expect
    .poll(() => mail.to(account.email).map(linkIn))
    .toEqual([expect.stringContaining('/set-password#')]);

  const { id: assignee_id } = (await api.list('staff')).find(
    ({ email }: typeof account) => email === account.email,
  );
  await api.send('POST', 'tasks', { title: 'Collect the keys', assignee_id });
  await expect.poll(() => mail.to(account.email)).toHaveLength(2);
  await page.goto(linkIn(mail.to(account.email)[1]) ?? '');
  await fill(page, { Email: account.email, Password: account.password });
  await button(page, 'Sign In').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Collect the keys');
});

test('staff make a portal link, answer the tenant, and end their access', async ({
  page,
  api,
  mail,
}) => {
  const { aishaId } = await letHouse(api, 'portal.example.com');
  await startSession(page);
  await page.goto(`/aliens/tenants/${aishaId}`);
  await button(page, 'Make a Link').click();
  await expectAccessible(page, 'It works once, within 14 days');
  await expect(link(page, 'Open in WhatsApp')).toHaveAttribute(
    'href',
    /^https:\/\/wa.me\/6591234560\?.*portal/,
  );
  const token = (await page.getByRole('dialog').locator('code').innerText()).split('#')[1];
  await button(page, 'Done').click();

  const asTenant = async (path: string, data: object, bearer = '') => {
    const headers = { Authorization: `Bearer ${bearer}` };
    return (
      await page.request.post(`/api/portal/${path}`, { data, headers, failOnStatusCode: true })
    ).json();
  };
  const { access_token } = await asTenant('auth', { token });
  const ticket = await asTenant('tickets', { title: 'The tap drips' }, access_token);
  await asTenant(`tickets/${ticket.id}/comments`, { text: 'It is worse now' }, access_token);
  await expect(fact(page, 'Last Sign-In')).not.toHaveText('Never');

  await page.getByRole('button', { name: /^Notifications/ }).click();
  await page.getByRole('link', { name: /The tenant has replied/ }).click();
  await expect(fact(page, 'Reported By')).toHaveText('Aisha');
  await expect(card(page, 'Comments')).toContainText('From tenant');
  await button(page, 'Reply to Tenant').click();
  await page.keyboard.type('A plumber comes on Friday');
  await expectAccessible(page, 'It is emailed to them too');
  await button(page, 'Add Comment').click();
  await expect
    .poll(() => mail.to('aisha@portal.example.com'))
    .toMatchObject([{ text: expect.stringContaining('A plumber comes on Friday') }]);

  await button(page, 'Edit').click();
  await page.getByRole('dialog').getByLabel('Visible to tenant').uncheck();
  await button(page, 'Save Changes').click();
  await expect(fact(page, 'Visible to Tenant')).toHaveText('No');

  await fact(page, 'Reported By').getByRole('link').click();
  await expect(rows(card(page, 'Messages'))).toHaveText([/The tap drips.*Sent/]);
  await button(page, 'End Access').click();
  await button(page.getByRole('alertdialog'), 'End Access').click();
  await expect(fact(page, 'Access')).toHaveText('Ended');
});

// Last, because its invoices keep their property from being deleted.
test('invoices are sent once, and arrears are chased', async ({ page, context, api, mail }) => {
  test.slow();
  const { tenancies } = await letHouse(api, 'example.com');
  const invoices: { id: string }[] = [];
  for (const { id: tenancy_id } of tenancies) {
    const lines = [{ description: 'Lost key', amount: 50 }];
    const days = { date: inDays(-9), due_date: inDays(-5) };
    invoices.push(await api.send('POST', 'invoices', { tenancy_id, lines, ...days }));
  }
  await startSession(page);
  const dialog = page.getByRole('dialog');

  await test.step('a month is previewed and sent, and a refusal leads to its message', async () => {
    mail.on.to = (address: string) =>
      address.startsWith('ben') && Promise.reject(smtpReply(550, 'No such mailbox'));
    await page.goto('/aliens/invoices');
    await button(page, 'Send Invoices').click();
    await dialog.getByLabel('Month').selectOption(monthOf(inDays(-9)));
    await expect(group(dialog, 'Left out')).toContainText('No email address');
    await expect(dialog.getByRole('checkbox')).toHaveAccessibleName('Leave out paid invoices');
    await dialog.getByRole('button', { name: /^Read .* to Aisha/ }).click();
    await expect(fact(dialog, 'Attachment')).toHaveText(/\.pdf$/);
    await button(dialog, 'Send 2 Emails').dblclick();
    await expectAccessible(page, '1 of 2 sent, 1 failed');

    await expect(link(page, 'Ben')).toHaveAttribute('href', /\/messages\//);
    await page.keyboard.press('Escape');
    await page.getByRole('button', { name: /^Notifications/ }).click();
    await page.getByRole('link', { name: /An email could not be sent/ }).click();
    await expect(page.getByRole('alert').filter({ hasText: 'No such mailbox' })).toBeVisible();
    mail.behave();
    await button(page, 'Retry').click();
    await button(page.getByRole('alertdialog'), 'Retry').click();
    await expect(fact(page, 'Sent')).toBeVisible();
    expect(mail.to('aisha@example.com')).toHaveLength(1);
  });

  await test.step('one invoice goes again only by Send Again', async () => {
    await page.goto(`/aliens/invoices/${invoices[0]?.id}`);
    await button(page, 'Send').click();
    await expectAccessible(page, 'Already sent on');
    await button(dialog, 'Send Again').click();
    await expect(dialog).toContainText('1 of 1 sent');
    await page.keyboard.press('Escape');
    await expect(rows(card(page, 'Messages'))).toHaveText([/Sent/, /Sent/]);
  });

  await test.step('a promise holds a reminder back', async () => {
    await page.goto('/aliens/arrears');
    await button(page, 'Note Promise: Ben').click();
    await fill(dialog, { 'Will Pay By': inDays(3) });
    await button(dialog, 'Save Promise').click();
    await expect(button(page, `By ${formatDay(inDays(3))}: Ben`)).toBeVisible();
    await button(page, 'Remind Ben').click();
    await expect(dialog).toContainText('They promised to pay by');
    await page.keyboard.press('Escape');
  });

  await test.step('WhatsApp records what is opened, and nothing else', async () => {
    await context.route('https://wa.me/**', (route) => route.fulfill({ body: 'WhatsApp' }));
    await button(page, 'Send Reminders').click();
    await tab(dialog, 'WhatsApp').click();
    await expect(input(dialog, 'Message')).toHaveValue(/^Hi Aisha/);
    await expectAccessible(page, '1 of 2');
    await input(dialog, 'Message').fill('Please pay today');
    await button(dialog, 'Copy').click();
    const opening = context.waitForEvent('page');
    await link(page, 'Open in WhatsApp').click();
    await expect(await opening).toHaveURL('https://wa.me/6591234560?text=Please%20pay%20today');
    await (await opening).close();

    await expect(input(dialog, 'Message')).toHaveValue(/^Hi Chen/);
    await button(dialog, 'Skip').click();
    await expect(dialog).toContainText('1 message opened in WhatsApp, 1 skipped');
    await button(dialog, 'Done').click();
    await expect(rows(page).filter({ hasText: 'Opened in WhatsApp' })).toHaveText([/Aisha/]);
  });

  await test.step('without the promise the reminder is queued, and Stop cancels it', async () => {
    await page.goto(`/aliens/tenancies/${tenancies[1].id}`);
    await button(card(page, 'Promise to Pay'), 'Remove Promise').click();
    await button(page.getByRole('alertdialog'), 'Delete').click();
    await expect(card(page, 'Promise to Pay')).toBeHidden();

    mail.on.to = () => Promise.reject(smtpReply(451, 'Try later'));
    await page.goto('/aliens/arrears');
    await page.getByRole('checkbox', { name: /Ben/ }).check();
    await button(page, 'Remind Selected').click();
    await button(dialog, 'Send Email').click();
    await expect(dialog).toContainText('You can close this');
    await link(page, 'View Messages').click();
    await expect(dialog).toBeHidden();
    await expect(page.getByText('0 of 1 sent, 1 to be tried again')).toBeVisible();
    await button(page, 'Stop').click();
    await button(page.getByRole('alertdialog'), 'Stop Sending').click();
    await expectToast(page, 'Sending stopped');
    await expect(rows(page)).toHaveText([/Cancelled/]);
  });
});
