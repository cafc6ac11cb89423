import type { Page } from '@playwright/test';
import { aProperty, aRoom, aTenancy, termsFor } from '../backend/test/examples.js';
import { linkIn } from '../backend/test/mail-server.js';
import { textOf } from '../backend/test/pdf.js';
import { aResident } from '../backend/test/portal.js';
import { aPdf, formWith } from '../backend/test/sample-files.js';
import { expectAccessible } from './support/accessibility.js';
import type { Api } from './support/api.js';
import { download } from './support/books.js';
import { expect } from './support/fixtures.js';
import { testWithMail } from './support/mail.js';
import { drawSignature, makeLinks, openToSign, signAs, signerRow } from './support/signing.js';
import { button, card, fill, group, input, startSession } from './support/steps.js';

const test = testWithMail();

test.use({ viewport: { width: 390, height: 844 }, hasTouch: true });

const CLAUSES = 'The tenant pays the rent on the first day of each month. '.repeat(14);

/** Opens Request Signatures on an agreement of a couple's tenancy. */
async function startRequest(staff: Page, api: Api) {
  await api.send('PUT', 'settings', { operator_name: 'Kopi Rooms' });
  const property = await api.send('POST', 'properties', aProperty({ lease: termsFor(-999, 999) }));
  const room = await api.send('POST', 'rooms', aRoom(property));
  const tenants = [aResident('Mei', 'Tan'), aResident('Raj', 'Nair')];
  const tenancy = await api.send('POST', 'tenancies', aTenancy(room, { tenants }));
  const fields = { entity_type: 'tenancy', entity_id: tenancy.id, document_type: 'Tenant TA' };
  await api.send('POST', 'documents', formWith('Agreement.pdf', await aPdf(CLAUSES), fields));

  await startSession(staff);
  await staff.goto(`/aliens/tenancies/${tenancy.id}`);
  await button(card(staff, 'Documents'), 'Request Signatures').click();
}

test('a couple read and sign on their phones, and everybody gets the signed copy', async ({
  page: staff,
  context,
  api,
  mail,
}) => {
  await startRequest(staff, api);
  await expectAccessible(staff, 'Who is to sign');
  const [meis = ''] = await makeLinks(staff);
  await expectAccessible(staff, 'Waiting for signatures');
  const phone = await context.newPage();

  await test.step('one reads, and draws a signature', async () => {
    await openToSign(phone, meis);
    await expect(phone).toHaveTitle('Tenancy agreement · Kopi Rooms');
    await expect(phone.locator('body')).not.toContainText('Raj');
    await button(phone, 'Zoom In').click();
    await expectAccessible(phone, 'Page 2 of 2');
    await button(phone, 'Text Only').click();
    await expect(phone.locator('.page-text').first()).toContainText('The tenant pays the rent');
    await button(phone, 'Whole Page').click();

    await drawSignature(phone);
    await expectAccessible(phone, 'Your signature');
    await signAs(phone, 'Tan Mei');
    await expectAccessible(phone, 'Once everybody has signed');
    await expect(signerRow(staff, 'Mei Tan')).toContainText('as Tan Mei');
  });

  await test.step('the other is emailed, types a name, and the answer is lost', async () => {
    const row = signerRow(staff, 'Raj Nair');
    const address = await row.getByText('@example.com').innerText();
    await button(row, 'Email').click();
    await expect.poll(() => mail.to(address)).toHaveLength(1);
    await openToSign(phone, linkIn(mail.to(address)[0]));
    await phone.route('**/signing/sign', (route) => route.fetch().then(() => route.abort()));
    await signAs(phone, 'Raj Nair');

    const copy = await download(button(phone, 'Download Signed Copy'));
    expect(copy.name).toBe('Tenancy agreement (signed).pdf');
    expect((await textOf(copy.content)).at(-1)).toMatch(/Tan Mei.*Drawn.*Raj Nair.*Typed/);
  });

  await test.step('staff get the signed copy first', async () => {
    await expectAccessible(staff, 'Everybody has signed');
    await button(staff, 'Done').click();
    await expect(card(staff, 'Documents')).toContainText('SIGNED');
    const copy = await download(button(group(staff, 'Agreement.pdf'), 'Download'));
    expect([copy.name, (await textOf(copy.content)).length]).toEqual(['Agreement (signed).pdf', 3]);

    await group(staff, 'Agreement.pdf')
      .getByRole('button', { name: /^(Preview|History)$/ })
      .click();
    await expectAccessible(staff, 'Download Signed Copy');
    const original = await download(button(staff, 'Download Original'));
    expect([original.name, (await textOf(original.content)).length]).toEqual(['Agreement.pdf', 2]);
    await button(staff, 'Signatures').click();
    await expect(signerRow(staff, 'Raj Nair')).toContainText('Signed');
  });
});

test('a guarantor declines, and a withdrawn link stops working', async ({
  page: staff,
  context,
  api,
}) => {
  await startRequest(staff, api);
  await button(staff, 'Add Another Signer').click();
  await button(staff, 'Make the Links').click();
  await expectAccessible(staff, 'Name is required');
  await fill(group(staff, 'Other signer 1'), { Name: 'Gil <b>Guarantor</b>' });
  const [guarantors = ''] = await makeLinks(staff);

  const phone = await context.newPage();
  await phone.emulateMedia({ colorScheme: 'dark' });
  await openToSign(phone, guarantors);
  await phone.getByText('I do not want to sign').click();
  await input(phone, 'Reason (optional)').fill('The dates are wrong');
  await expectAccessible(phone, 'For Gil <b>Guarantor</b> to sign');
  await button(phone, 'Decline to Sign').click();
  await expectAccessible(phone, 'You have declined to sign');
  await expectAccessible(staff, 'The dates are wrong');

  await button(staff, 'Request Again').click();
  await makeLinks(staff);
  await button(staff, 'Done').click();
  await expectAccessible(staff, '0 of 2 signed');
  await button(staff, 'Signatures').click();
  await button(signerRow(staff, 'Mei Tan').first(), 'Show Link').click();
  await openToSign(phone, await staff.locator('code').innerText());

  await button(staff, 'Withdraw').click();
  await button(staff.getByRole('alertdialog'), 'Withdraw').click();
  await expect(staff.getByRole('heading', { name: 'Withdrawn' })).toBeVisible();
  await input(phone, 'Full name').fill('Mei Tan');
  await button(phone, 'Sign').click();
  await expectAccessible(phone, 'This link has expired or is no longer valid');
});
