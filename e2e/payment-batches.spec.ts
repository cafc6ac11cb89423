import { readFile } from 'node:fs/promises';
import { addDays, dayInSingapore } from '../common/calendar.js';
import { expectAccessible, PHONE } from './support/accessibility.js';
import { submit } from './support/books.js';
import { expect, testWithOwnProduct } from './support/fixtures.js';
import { button, card, fill, startSession } from './support/steps.js';

const test = testWithOwnProduct();

test('due bills are paid with one approval and one file', async ({ page, api }) => {
  const date = dayInSingapore();
  const addVendor = (contact_first_name: string, banking_account_number?: string) =>
    api.send('POST', 'vendors', {
      contact_first_name,
      banking_bank_name: 'DBS',
      banking_account_number,
    });
  const addBill = ({ id }: { id: string }, amount: number) =>
    api.send('POST', 'bills', { overhead: true, account: 'office', payee_id: id, date, amount });

  const [air, gas] = [await addVendor('Cool Air', '001-2345-678'), await addVendor('City Gas')];
  await api.send('POST', 'payments', { bill_id: (await addBill(air, 1)).id, date, amount: 1 });
  await api.send('PUT', `vendors/${air.id}`, { banking_account_number: '009-8765-432' });
  await Promise.all([addBill(air, 1200), addBill(air, 80.5), addBill(gas, 45)]);

  await page.setViewportSize({ width: PHONE.width, height: 900 });
  await page.emulateMedia({ colorScheme: PHONE.colorScheme });
  await startSession(page);
  const dialog = page.getByRole('dialog');
  const question = page.getByRole('alertdialog');

  await test.step('ticked bills become a batch', async () => {
    await page.goto('/aliens/bills/due');
    await page.getByRole('checkbox', { name: 'Select all on this page' }).check();
    await button(page, 'Pay in a Batch').click();
    await expectAccessible(page, '3 bills in 2 transfers');
    await submit(page, 'Create Batch');
    await expectAccessible(page, 'Bank details have changed for Cool Air');
  });

  await test.step('a missing account number is entered without leaving the batch', async () => {
    await button(page, 'Approve').click();
    await expect(question).toContainText('No file can be made yet');
    await button(question, 'Cancel').click();
    await button(card(page, 'Next Step'), 'Fix').click();
    await expectAccessible(page, 'Bank Details of City Gas');
    await fill(dialog, { 'Account Number': '555' });
    await submit(page, 'Save Changes');
    await expect(card(page, 'Transfers')).toContainText('DBS · DBSSSGSGXXX · 555');
  });

  await test.step('the approved batch gives its file', async () => {
    await button(page, 'Approve').click();
    await expect(question).toContainText('$1,325.50 in 2 transfers');
    await button(question, 'Approve').click();
    await button(page, 'Payment File').click();
    await question.getByRole('radio', { name: 'UOB bulk GIRO' }).check();
    await expect(button(question, 'Download')).toBeDisabled();
    await expectAccessible(page, 'no bank has been given');

    await question.getByRole('radio', { name: 'CSV' }).check();
    const download = page.waitForEvent('download');
    await button(question, 'Download').click();
    expect(await readFile(await (await download).path(), 'utf8')).toContain('009-8765-432,1280.50');
  });

  await test.step('it is paid, and that is undone', async () => {
    await button(page, 'Mark Paid').click();
    await expect(dialog).toContainText('It records payments of $1,325.50');
    await submit(page, 'Mark Paid');
    await expectAccessible(page, 'Send each payee their remittance advice');

    await button(page, 'Undo Payments').click();
    await fill(dialog, { Reason: 'The bank refused it' });
    await submit(page, 'Undo Payments');
    await expect(button(page, 'Mark Paid')).toBeVisible();
  });

  await test.step('the approver is told whose details changed after the approval', async () => {
    await api.send('PUT', `vendors/${gas.id}`, { banking_account_number: '666' });
    await expect(card(page, 'Next Step')).toContainText('changed for Cool Air, City Gas');
    await expect(card(page, 'Transfers')).toContainText(
      'Approved earlier: DBS · DBSSSGSGXXX · 555',
    );
  });

  await test.step('a payee who is taken out is due again', async () => {
    await button(page, 'Take out City Gas').click();
    await expect(dialog).toContainText('may have gone to the bank');
    await submit(page, 'Take Out');
    await page.goto('/aliens/payment-batches');
    await expectAccessible(page, 'Awaiting Approval');
    await button(page, 'Pay Due Bills').click();
    await fill(dialog, { 'Bills Due By': addDays(date, 14) });
    await expect(dialog).toContainText('1 bill in 1 transfer$45.00');
  });
});
