import { formWith } from '../../../../test/sample-files.js';

/** Imports a statement in an unknown layout, so that the bank account saves the column mapping. */
export default async function mapBankColumns({ admin }) {
  const statement = 'Tarikh,Butiran,Jumlah,Status\n2026-03-10,Faedah,1.25,Selesai';
  const mapping = JSON.stringify({
    date: 'Tarikh',
    description: ['Butiran'],
    amount: 'Jumlah',
    answers: { 'Status: selesai': 'import' },
  });
  await admin.create(
    'bank-statements',
    formWith('Mac.csv', statement, { bank_account: 'Savings', mapping }),
  );
}
