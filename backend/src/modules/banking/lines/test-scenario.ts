import { formWith } from '../../../../test/sample-files.js';

async function reconcile(admin, tenancy, bill) {
  const statement = [
    'Date,Description,Debit,Credit',
    `2026-03-06,PayNow ${tenancy.payment_reference},,500.00`,
    '2026-03-07,GIRO 4471,341.80,',
    '2026-03-08,Service fee,5.00,',
    '2026-03-09,From JOSE MUNOZ,,20.00',
  ].join('\n');
  await admin.create('bank-statements', formWith('March.csv', statement, { bank_account: 'Main' }));

  const lines = await admin.list('bank-lines');
  const lineOf = (amount) => `bank-lines/${lines.find((line) => line.amount === amount).id}`;
  await admin.create(`${lineOf(-341.8)}/match`, { parts: [{ bill_id: bill.id }] });
  await admin.create(`${lineOf(-5)}/ignore`, { reason: 'Kept in the main accounts' });
  await admin.create(`${lineOf(20)}/ignore`, {});
  await admin.create(`${lineOf(20)}/unmatch`, {});
}

/** A receipt and a payment that the bank sends back, each undone once, and a bank charge. */
async function returnMoney(admin, { property, tenancy }) {
  const date = '2026-03-16';
  const receipt = await admin.create('receipts', { tenancy_id: tenancy.id, date, amount: 310 });
  const repair = { property_id: property.id, category: 'repair', date, amount: 95 };
  const bill = await admin.create('bills', repair);
  const payment = await admin.create('payments', { bill_id: bill.id, date, amount: 95 });

  const statement = [
    'Date,Description,Debit,Credit',
    `2026-03-16,TT ${tenancy.payment_reference},,302.50`,
    '2026-03-16,FAST 5520,95.00,',
    `2026-03-17,Returned ${tenancy.payment_reference},310.00,`,
    '2026-03-18,Returned FAST 5520,,95.00',
  ].join('\n');
  const form = formWith('Returns.csv', statement, { bank_account: 'Main' });
  const { statement_id } = await admin.create('bank-statements', form);
  const [paid, sent, ...returns] = await admin.list('bank-lines', { filter: { statement_id } });

  const match = (line, part) => admin.create(`bank-lines/${line.id}/match`, { parts: [part] });
  await match(paid, { receipt_id: receipt.id, bank_charge: 7.5 });
  await match(sent, { payment_id: payment.id });

  for (const [index, part] of [{ receipt_id: receipt.id }, { payment_id: payment.id }].entries()) {
    await match(returns[index], { ...part, is_return: true });
    await admin.create(`bank-lines/${returns[index].id}/unmatch`, {});
    await match(returns[index], { ...part, is_return: true });
  }
}

async function importLines(admin, bank_account, rows) {
  const statement = ['Date,Description,Amount', ...rows].join('\n');
  const form = formWith('Lines.csv', statement, { bank_account });
  const { statement_id } = await admin.create('bank-statements', form);
  const lines = await admin.list('bank-lines', { filter: { statement_id } });
  return lines.map(
    ({ id }) =>
      (action, body = {}) =>
        admin.create(`bank-lines/${id}/${action}`, body),
  );
}

/** Categories, a transfer whose first side is undone, and rules, of which one is erased. */
async function postLines(admin, { property }) {
  const [salary, lamp, sent] = await importLines(admin, 'Main', [
    '2026-03-19,SALARY FARAH NOORDIN,-2800.00',
    '2026-03-19,LAMP SHOP,-64.90',
    '2026-03-19,TO SAVINGS,-1000.00',
  ]);
  const [arrived] = await importLines(admin, 'Savings', ['2026-03-19,FROM MAIN,1000.00']);
  const accounts = await admin.list('money-accounts');
  const to = (name) => ({ bank_account_id: accounts.find((one) => one.name === name).id });

  const employee = { contact_first_name: 'Farah', contact_last_name: 'Noordin' };
  const { id } = await admin.create('others', employee);
  await salary('categorise', { account: 'salaries', rule_description: 'FARAH NOORDIN' });
  await admin.create(`others/${id}/erase`);

  await sent('transfer', { ...to('Savings'), rule_description: 'TO SAVINGS' });
  await arrived('transfer', to('Main'));
  await sent('unmatch');
  await sent('transfer', to('Savings'));

  await lamp('categorise', { account: 'office', rule_description: 'LAMP', amount: 4.9 });
  await lamp('categorise', {
    account: 'furniture',
    rule_description: 'LAMP',
    property_id: property.id,
  });
}

/** A landlord's cheque for the deposit, which bounces. The return is then undone. */
async function receiveFromLandlord(admin) {
  const term = { start_date: '2016-01-01', end_date: '2016-12-31', bill_from: '2017-01-01' };
  const property = await admin.create('properties', {
    property_code: 'CHQ',
    property_name: 'Example Terrace',
    property_type: 'Terraced',
    specs_total_cmr: 1,
    lease: { ...term, monthly_rent: 3000, security_deposit: 6000, deposit_paid_date: '2015-12-20' },
    landlords: [{ contact_first_name: 'Example Owner' }],
  });
  const path = `property-leases/${property.lease.id}/hand-back`;
  const handBack = await admin.create(path, { date: '2016-12-31' });

  const [paid, bounced] = await importLines(admin, 'Main', [
    '2026-03-19,Cheque 77,6000.00',
    '2026-03-20,Cheque 77 returned,-6000.00',
  ]);
  const { matches } = await paid('match', { parts: [{ landlord_debt_id: handBack.id }] });
  await bounced('match', { parts: [{ landlord_receipt_id: matches[0].id, is_return: true }] });
  await bounced('unmatch');
}

/** A batch that its line pays, again after an undo, and that the bank then sends back. */
async function payBatch(admin) {
  const date = '2026-03-19';
  const { id: payee_id } = await admin.create('vendors', { contact_first_name: 'Example Print' });
  const overhead = { overhead: true, account: 'office', date, payee_id, amount: 58 };
  const bill = await admin.create('bills', overhead);
  const { id } = await admin.create('payment-batches', { bill_ids: [bill.id], date });
  await admin.create(`payment-batches/${id}/approve`);

  const [paid, back] = await importLines(admin, 'Savings', [
    '2026-03-19,BULK GIRO,-58.00',
    '2026-03-20,BULK GIRO RETURNED,58.00',
  ]);
  await paid('match', { parts: [{ payment_batch_id: id }] });
  await paid('unmatch');
  await paid('match', { parts: [{ payment_batch_id: id, payee_id }] });
  await back('match', { parts: [{ payment_batch_id: id, is_return: true }] });
}

/** Cash that a line shows was banked. */
async function bankCash(admin, { tenancy }) {
  const cash = { tenancy_id: tenancy.id, date: '2026-03-18', amount: 45, payment_method: 'Cash' };
  const { id } = await admin.create('receipts', cash);
  const [banked] = await importLines(admin, 'Main', ['2026-03-19,Cash deposit,45.00']);
  await banked('match', { parts: [{ receipt_id: id }] });
}

export default async function matchBankLines({ admin, records }) {
  await reconcile(admin, records.tenancy, records.utilityBill);
  await returnMoney(admin, records);
  await postLines(admin, records);
  await receiveFromLandlord(admin);
  await payBatch(admin);
  await bankCash(admin, records);
}
