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

export default async function matchBankLines({ admin, records }) {
  await reconcile(admin, records.tenancy, records.utilityBill);
  await returnMoney(admin, records);
}
