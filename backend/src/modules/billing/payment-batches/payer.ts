import { sql } from 'kysely';
import type { ChangeHandler, UnitOfWork } from '#platform/eventing';
import { displayIdOf, idsOf } from '#platform/records';
import { bankAccountRecord, MAIN_BANK_ACCOUNT, type BankAccount } from '#modules/journal';
import { FILE_MAY_BE_AT_BANK } from '../payables/batched-bills.js';
import { paymentBatchRecord, type PaymentBatch } from '../records/payment-batch.js';
import type { Payer } from './views.js';

export async function readPayer(
  { db }: UnitOfWork,
  { bank_account_id }: PaymentBatch,
): Promise<Payer> {
  const account = await db
    .selectFrom('bank_accounts')
    .select(['id', 'name', 'banking_bank_name', 'banking_account_number', 'banking_account_name'])
    .where(sql<boolean>`id = ${bank_account_id ?? MAIN_BANK_ACCOUNT}`)
    .executeTakeFirst();
  const settings = await db.selectFrom('settings').select('operator_name').executeTakeFirst();

  return {
    id: account?.id ?? null,
    name: account?.name ?? null,
    banking_bank_name: account?.banking_bank_name ?? null,
    banking_account_number: account?.banking_account_number ?? null,
    banking_account_name: account?.banking_account_name ?? settings?.operator_name ?? null,
  };
}

/** Another number is another account. No file can have named an account that had no number. */
export const withdrawApprovalOnNewPayer: ChangeHandler<BankAccount> = {
  type: bankAccountRecord,
  async onChange(work, { id, state }, before) {
    const earlier = before?.state.banking_account_number;
    if (!earlier || earlier === state.banking_account_number) return;

    const approved = await work.db
      .selectFrom('payment_batches')
      .select('id')
      .where('status', '=', 'approved')
      .where(sql<boolean>`coalesce(bank_account_id, ${MAIN_BANK_ACCOUNT}) = ${id}`)
      .execute();

    for (const batch of await work.findAll(paymentBatchRecord, idsOf(approved))) {
      work.record(paymentBatchRecord, batch.id, [{ type: 'PaymentBatchPayerChanged', data: {} }]);
      work.warn(`${displayIdOf(batch)} needs approval again, and ${FILE_MAY_BE_AT_BANK}`);
    }
  },
};
