import { dayInSingapore } from '../common/calendar.js';
import { firstDayOf, lastDayOf, monthOf, shiftMonth } from '../common/months.js';
import { textOf } from '../backend/test/pdf.js';
import { download, submit } from './support/books.js';
import { inDays } from './support/days.js';
import { expect, testWithOwnProduct } from './support/fixtures.js';
import { drawSignature, makeLinks, openToSign } from './support/signing.js';
import { button, card, fill, group, input, startSession } from './support/steps.js';

const test = testWithOwnProduct();

const NEXT = shiftMonth(monthOf(dayInSingapore()), 1);
const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true };
const COUPLE = ['Kavya Raman', '陈伟'];

test('a couple go from the public form to their keys, and their names are typed once', async ({
  page,
  browser,
  api,
}, testInfo) => {
  test.slow();
  await api.send('PUT', 'settings', {
    operator_name: 'Example Co-Living Pte Ltd',
    operator_address: '1 Example Street, #05-01, Singapore 018989',
    operator_uen: '202699999E',
    publish_rooms: true,
  });
  const property = await api.createProperty({
    property_street_address: '12 Example Road',
    property_postal_code: '427001',
    lease: { start_date: inDays(-100), end_date: inDays(900), monthly_rent: 4200 },
  });
  const [room] = await api.createRooms(property);
  await api.send('PUT', `rooms/${room.id}`, { asking_rent: 1500 });

  const dialog = page.getByRole('dialog');
  const checklist = card(page, 'Move-In Checklist');
  const step = (name: string) => checklist.getByRole('checkbox', { name });
  const phones = [await browser.newPage(PHONE), await browser.newPage(PHONE)];

  await test.step('they enquire on a phone', async () => {
    const [phone] = phones;
    await phone.goto('/rooms');
    await phone.getByRole('button', { name: /^Enquire: / }).click();
    await fill(phone, {
      'Your name': COUPLE[0],
      Phone: '8000 0741',
      'Move-in date': firstDayOf(NEXT),
    });
    await phone.getByLabel('Moving in with someone? Their name').fill(COUPLE[1]);
    await button(phone, 'Send Enquiry').click();
    await expect(phone.getByRole('heading', { name: 'Thank you' })).toBeVisible();
  });

  await test.step('staff show them the room, and hold it for a fee', async () => {
    await startSession(page);
    await page.goto('/aliens/enquiries');
    await card(page, 'New')
      .getByRole('link', { name: COUPLE.join(' & ') })
      .click();
    const enquiry = page.url();

    await button(page, 'Schedule Viewing').click();
    await fill(dialog, { Date: inDays(0), Time: '18:30' });
    await submit(page, 'Schedule Viewing');
    await page.goto('/aliens/calendar');
    await page.getByRole('link', { name: /6:30 pm.*Kavya Raman/ }).click();
    await expect(page).toHaveURL(enquiry);

    await button(page, 'Hold Room').click();
    await fill(dialog, { 'Agreed Rent': '1450', 'Fee Received': '300' });
    await submit(page, 'Hold Room');
    await phones[0].goto('/rooms');
    await expect(phones[0].getByRole('main')).toContainText(/no rooms/i);
  });

  await test.step('the hold becomes their tenancy', async () => {
    await button(page, 'Make Tenancy').click();
    await expect(input(group(dialog, 'Tenant 2'), 'First Name')).toHaveValue(COUPLE[1]);
    await fill(dialog, { 'End Date': lastDayOf(shiftMonth(NEXT, 11)), 'Deposit Months': '1' });
    await submit(page, 'Make Tenancy');
    await expect(checklist).toBeVisible();
  });
  const tenancyPage = page.url();

  await test.step('both sign an agreement from the template', async () => {
    await button(checklist, 'Draft Agreement').click();
    await expect(button(dialog, 'Make Draft')).toBeEnabled({ timeout: 30_000 });
    await submit(page, 'Make Draft');
    await button(card(page, 'Documents'), 'Request Signatures').click();
    const links = await makeLinks(page);

    for (const [index, phone] of phones.entries()) {
      await openToSign(phone, links[index]);
      await drawSignature(phone);
      await expect(input(phone, 'Full name')).toHaveValue(COUPLE[index]);
      await button(phone, 'Sign').click();
      await expect(phone.getByRole('heading', { name: 'You have signed' })).toBeVisible();
    }
    await button(page, 'Done').click();
    await expect(step('Agreement signed')).toBeChecked();

    const { content } = await download(button(phones[1], 'Download Signed Copy'));
    await testInfo.attach('signed.pdf', { body: content, contentType: 'application/pdf' });
    const pages = await textOf(content);
    expect(pages[0]).toMatch(/Kavya Raman.*陈伟/);
    expect(pages.join()).toContain('S$1,450.00');

    const [agreement] = await api.list('documents');
    expect(pages.at(-1)).toMatch(/Kavya Raman.*陈伟/);
    expect(pages.at(-1).replaceAll(' ', '')).toContain(agreement.checksum);
  });

  await test.step('the move-in invoice is less the fee', async () => {
    await button(checklist, 'Issue First Invoice').click();
    await expect(dialog).toContainText('$2,900.00');
    await button(dialog, 'Issue Invoice').click();
    await dialog.getByRole('link', { name: 'View Invoice' }).click();
    const invoice = await download(button(page, 'Download PDF'));
    expect((await textOf(invoice.content))[0]).toMatch(
      /Total \$2,900\.00 Less the booking fee.*\$300\.00 Outstanding \$2,600\.00/,
    );

    await page.goto(tenancyPage);
    await button(checklist, 'Enter Payment').click();
    await expect(dialog).toContainText('$2,600.00');
    await fill(dialog, { Amount: '2600' });
    await submit(page, 'Record Receipt');
    await expect(step('First payment')).toBeChecked();
  });

  await test.step('the room is inspected, and the keys are handed over', async () => {
    await button(checklist, 'Arrange Inspection').click();
    await submit(page, 'Create Inspection');
    await page.getByRole('button', { name: /^Mark the Rest as Fine/ }).click();
    await button(page, 'Complete').click();
    await submit(page, 'Complete');

    await page.goto(tenancyPage);
    await expect(step('Inspection')).toBeChecked();
    await step('Keys handed over').click();
    await expect(checklist).toContainText('4 of 7');
  });
});
