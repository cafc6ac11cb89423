const BANK = { banking_bank_name: 'UOB', banking_account_number: '012-345-678-9' };

export default async function payInBatches({ admin, records }) {
  const payee = await admin.create('vendors', { contact_first_name: 'Cool Air', ...BANK });
  const date = '2026-03-20';
  const terms = { property_id: records.property.id, payee_id: payee.id, category: 'service', date };
  const first = await admin.create('bills', { ...terms, amount: 81.5 });
  const second = await admin.create('bills', { ...terms, amount: 40 });
  const newBatch = async (...bills) => {
    const bill_ids = bills.map(({ id }) => id);
    return `payment-batches/${(await admin.create('payment-batches', { bill_ids, date })).id}`;
  };

  const path = await newBatch(first, second);
  await admin.correct(path, { date: '2026-03-23' });
  await admin.create(`${path}/remove-bills`, { bill_ids: [second.id] });
  await admin.correct(`vendors/${payee.id}`, {
    banking_bank_name: 'HSBC',
    banking_bic: 'HSBCSGSGXXX',
  });
  await admin.create(`${path}/approve`);
  await admin.create(`${path}/mark-paid`);
  await admin.create(`${path}/mark-unpaid`, { reason: 'The wrong day' });
  await admin.create(`${path}/mark-paid`, { date: '2026-03-24' });

  const account = await admin.create('money-accounts', { name: 'Payments', ...BANK });
  const disputed = await newBatch(second);
  await admin.correct(disputed, { bank_account_id: account.id });
  await admin.create(`${disputed}/approve`);
  await admin.correct(`money-accounts/${account.id}`, { banking_account_number: '0123456780' });
  await admin.create(`${disputed}/cancel`, { reason: 'In dispute' });
}
