import { expectAccessible } from './support/accessibility.js';
import { bankLines, pick, submit } from './support/books.js';
import { expect, testWithOwnProduct } from './support/fixtures.js';
import { button, expectToast, group, input, rows, startSession, tab } from './support/steps.js';

const test = testWithOwnProduct();

function statement(bankAccount: string, lines: string[]) {
  const form = new FormData();
  form.set('bank_account', bankAccount);
  form.set('file', new Blob([['Date,Description,Amount', ...lines].join('\n')]), 'March.csv');
  return form;
}

test('fees, a transfer, a batch and a deposit each find their home', async ({ page, api }) => {
  const dialog = page.getByRole('dialog');
  const lines = bankLines(page);

  const vendor = await api.send('POST', 'vendors', { contact_first_name: 'Cool Air' });
  const bill_ids = [];
  for (const amount of [300, 150]) {
    const bill = { overhead: true, account: 'office', date: '2026-03-01', payee_id: vendor.id };
    bill_ids.push((await api.send('POST', 'bills', { ...bill, amount })).id);
  }
  const batch = await api.send('POST', 'payment-batches', { bill_ids, date: '2026-03-20' });
  await api.send('POST', `payment-batches/${batch.id}/approve`, {});
  const current = [
    '02/03/2026,SERVICE CHARGE 0302,-12.00',
    '03/03/2026,TO RESERVE,-5000.00',
    '09/03/2026,SERVICE CHARGE 0309,-8.00',
    '20/03/2026,BULK GIRO,-450.00',
  ];
  await api.send('POST', 'bank-statements', statement('Current', current));
  await api.send('POST', 'bank-statements', statement('Reserve', ['04/03/2026,TOP UP,5000.00']));

  await startSession(page);
  await page.goto('/aliens/bank-lines');
  await expect(lines).toHaveCount(5);

  await test.step('categorises a fee by keyboard, and remembers it', async () => {
    await page.keyboard.press('c');
    await expect(input(dialog, 'Account')).toBeFocused();
    await pick(dialog, 'Account', 'Bank charges');
    await dialog.getByLabel('Suggest this for similar lines').check();
    await expect(input(dialog, 'Lines With These Words')).toHaveValue('SERVICE CHARGE');
    await expectAccessible(page, '$12.00 out is posted to Bank charges on 02 Mar 2026.');
    await submit(page, 'Post');
    await expectToast(page, '$12.00 posted to Bank charges');
  });

  await test.step('records one side of a transfer', async () => {
    await page.keyboard.press('t');
    await pick(dialog, 'To Account', 'Reserve');
    await expect(dialog).toContainText('$5,000.00 moves from Current to Reserve');
    await submit(page, 'Post');
  });

  await test.step("offers the batch's payees in the Match dialog", async () => {
    await button(lines.filter({ hasText: 'BULK GIRO' }), 'Match').click();
    await button(dialog, 'Batch').click();
    await pick(dialog, 'Payment Batch', 'PB-0001');
    await pick(dialog, 'Payee', 'Cool Air');
    await button(dialog, 'Cancel').click();
    await button(page, 'Discard').click();
  });

  await test.step('warns of counting twice before it categorises several lines', async () => {
    const bill = { overhead: true, account: 'office', date: '2026-03-01', amount: 8 };
    const { id } = await api.send('POST', 'bills', bill);
    await page.getByRole('checkbox', { name: /Select all/ }).check();
    await button(group(page, 'Bulk actions'), 'Categorise').click();
    await expect(dialog).toContainText('$8.00 out on 09 Mar 2026. An unpaid bill has this amount');
    await button(dialog, 'Cancel').click();
    await api.send('POST', `bills/${id}/void`, { reason: 'Entered by mistake' });
  });

  await test.step('accepts the other side, the rule and the batch together', async () => {
    await expect(lines).toHaveText([
      /Pair with BL-000002/,
      /Your rule BR-0001/,
      /Mark all of PB-0001 paid/,
    ]);
    await page.getByRole('checkbox', { name: /Select all/ }).check();
    await button(group(page, 'Bulk actions'), 'Accept').click();
    await expect(dialog).toContainText('Will be accepted (3)');
    await submit(page, 'Accept');
    await expectToast(page, '3 bank lines accepted');
  });

  await page.goto('/aliens/bank-lines/matched');
  await expect(lines.first()).toContainText('PB-0001 Cool Air · 2 payments');
  await expectAccessible(page, 'Transfer to Reserve, paired with BL-000005');
  expect(await api.send('GET', 'money-accounts/balances?month=2026-03')).toMatchObject([
    { name: 'Current', balance: -5470 },
    { name: 'Reserve', balance: 5000 },
  ]);

  await tab(page, 'Bank Rules').click();
  await expect(rows(page)).toHaveText([/SERVICE CHARGE.*Money Out.*Bank charges · Company/]);
  await page.getByRole('link', { name: 'BR-0001' }).click();
  await button(page, 'Edit Bank Rule').click();
  await button(dialog, 'Transfer').click();
  await pick(dialog, 'To Account', 'Cash');
  await submit(page, 'Save Changes');
  await expectAccessible(page, 'Transfer to Cash');

  await test.step('takes a deposit back in a closed month, and undoes that', async () => {
    const term = { start_date: '2025-01-01', end_date: '2025-12-31', bill_from: '2026-01-01' };
    const { lease } = await api.send('POST', 'properties', {
      property_code: 'ET',
      property_name: 'Example Terrace',
      property_type: 'Terraced',
      specs_total_cmr: 1,
      lease: {
        ...term,
        monthly_rent: 3000,
        security_deposit: 6000,
        deposit_paid_date: '2024-12-20',
      },
      landlords: [{ contact_first_name: 'Lavinia Koh' }],
    });
    await api.send('POST', `property-leases/${lease.id}/hand-back`, { date: '2025-12-31' });
    await api.send('POST', 'bank-statements', statement('Current', ['25/03/2026,CHEQUE,6000.00']));
    await api.send('POST', 'months/2026-03/close', {});
    const late = 'March 2026 is closed, so this counts in April 2026';

    await page.goto('/aliens/bank-lines');
    await expect(page.getByRole('note')).toContainText('closed through March 2026');
    await button(lines, 'Match').click();
    await button(dialog, 'Landlord').click();
    await pick(dialog, "Landlord's Debt", 'Lavinia Koh');
    await expect(dialog).toContainText(late);
    await submit(page, 'Match');
    await expectToast(page, 'recorded');

    await page.goto('/aliens/bank-lines/matched');
    await button(lines.filter({ hasText: 'Lavinia Koh' }), 'Undo').click();
    await expect(page.getByRole('alertdialog')).toContainText(late);
    await button(page, 'Undo and Void').click();
    await expectToast(page, 'BL-000006 is open again');
  });
});
