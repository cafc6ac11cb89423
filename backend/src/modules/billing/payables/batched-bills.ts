import { sql } from 'kysely';
import type { Cents } from '#common/money';
import { shortList } from '#common/terms';
import { Conflict } from '#platform/errors';
import type { UnitOfWork } from '#platform/eventing';
import { displayIdOf, type LoadedRecord } from '#platform/records';
import { anyOf } from '#platform/storage';
import { billRecord, type Bill } from '../records/bill.js';
import {
  isOpenBatch,
  paymentBatchRecord,
  type Amendment,
  type PaymentBatch,
} from '../records/payment-batch.js';
import { loadStoredAndChanged } from '../records/posting.js';

/*
 * Until a batch is first approved, it follows its bills. From then on its file may be at the bank,
 * so nothing else may pay, credit, set off or void what it pays.
 */

export const FILE_MAY_BE_AT_BANK = 'its file may have gone to the bank';

/** The open batches that have any of these bills or payees. */
export async function openBatchesWith(
  work: UnitOfWork,
  key: 'bill_id' | 'payee_id',
  ids: string[],
) {
  const stored = await work.db
    .selectFrom('payment_batch_bills')
    .select('batch_id as id')
    .distinct()
    .where(key, '=', anyOf(ids))
    .where(sql<boolean>`is_open`)
    .execute();

  const wanted = new Set(ids);
  return loadStoredAndChanged(
    work,
    paymentBatchRecord,
    stored,
    (batch) => isOpenBatch(batch) && batch.bills.some((one) => wanted.has(one[key])),
  );
}

export async function nameBills(work: UnitOfWork, ids: string[]): Promise<string> {
  return shortList((await work.findAll(billRecord, ids)).map(displayIdOf));
}

/** Changes what a batch pays, which then needs approval. A batch that would be empty is cancelled. */
export async function amendBatch(
  work: UnitOfWork,
  batch: LoadedRecord<PaymentBatch>,
  amounts: Amendment,
): Promise<void> {
  const name = displayIdOf(batch);
  if (batch.state.bills.every(({ bill_id }) => amounts[bill_id] === 0)) {
    const data = { cancellation_reason: 'Nothing was left to pay' };
    work.record(paymentBatchRecord, batch.id, [{ type: 'PaymentBatchCancelled', data }]);
    work.warn(`${name} has nothing left to pay, so it is cancelled`);
    return;
  }

  work.record(paymentBatchRecord, batch.id, [{ type: 'PaymentBatchAmended', data: { amounts } }]);
  const ids = Object.keys(amounts);
  const removed = ids.filter((id) => amounts[id] === 0);
  const changed = ids.filter((id) => amounts[id] !== 0);
  if (removed.length > 0) work.warn(`${name} no longer pays ${await nameBills(work, removed)}`);
  if (changed.length > 0) {
    work.warn(`${name} now pays what is outstanding on ${await nameBills(work, changed)}`);
  }
}

/** Amends the open batches of bills that have changed, or refuses the change. */
export async function keepBatchesInStep(
  work: UnitOfWork,
  billIds: string[],
  outstandingOn: (work: UnitOfWork, bill: LoadedRecord<Bill>) => Promise<Cents>,
): Promise<void> {
  if (billIds.length === 0) return;

  for (const batch of await openBatchesWith(work, 'bill_id', billIds)) {
    const amounts: Amendment = {};
    for (const { bill_id: id, amount } of batch.state.bills) {
      if (!billIds.includes(id)) continue;

      const bill = await work.load(billRecord, { id });
      const outstanding = Math.max(await outstandingOn(work, bill), 0);
      if (!batch.state.approval) {
        if (outstanding !== amount) amounts[id] = outstanding;
      } else if (outstanding < amount) {
        throw new Conflict(
          `This would change what is owed on ${displayIdOf(bill)}, which ${displayIdOf(batch)} pays. ` +
            `That batch has been approved, and ${FILE_MAY_BE_AT_BANK}. ` +
            'If the bank has paid it, mark the batch paid. If not, take the bill out of it first',
        );
      }
    }
    if (Object.keys(amounts).length > 0) await amendBatch(work, batch, amounts);
  }
}
