import { CASH_ACCOUNT_ID } from '#common/banking';
import { formWith } from '../../../../test/sample-files.js';

/** A second account with all its details and balances, and money that is moved to it and to cash. */
export default async function reconcileAccount({ admin, records }) {
  const account = await admin.create('money-accounts', {
    name: 'UOB',
    banking_bank_name: 'UOB',
    banking_account_number: '1013320075',
    banking_account_name: 'Example Coliving Pte Ltd',
    opening_balance: 900,
    opening_date: '2026-01-01',
  });
  const path = `money-accounts/${account.id}`;
  await admin.correct(path, { name: 'UOB Reserve', is_archived: false });
  await admin.create(`${path}/set-opening-balance`, { opening_balance: 1000 });

  const statement = 'Date,Description,Amount,Balance\n2026-02-27,Levy,-2.00,998.00';
  await admin.create('bank-statements', formWith('Feb.csv', statement, { bank_account: 'UOB' }));
  for (const balance of [989, 998]) {
    await admin.create(`${path}/set-closing-balance`, { month: '2026-02', balance });
  }

  const money = { date: '2026-03-18', amount: 15 };
  const receipt = await admin.create('receipts', { ...money, tenancy_id: records.tenancy.id });
  await admin.create(`receipts/${receipt.id}/change-account`, { bank_account_id: CASH_ACCOUNT_ID });

  const repair = { ...money, property_id: records.property.id, category: 'repair' };
  const bill = await admin.create('bills', repair);
  const payment = await admin.create('payments', { ...money, bill_id: bill.id });
  await admin.create(`payments/${payment.id}/change-account`, { bank_account_id: account.id });
}
