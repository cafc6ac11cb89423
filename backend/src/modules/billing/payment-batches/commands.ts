import { sql } from 'kysely';
import type { Day } from '#common/calendar';
import { groupBy } from '#common/group-by';
import { toCents } from '#common/money';
import { MAX_BATCH_BILLS } from '#common/payment-batches';
import { shortList } from '#common/terms';
import {
  action,
  checkNotLocked,
  checkTransition,
  commandClass,
  CorrectionOf,
  RecordCommand,
} from '#platform/define';
import { Conflict, InvalidInput } from '#platform/errors';
import { Requires, type UnitOfWork } from '#platform/eventing';
import {
  CalendarDay,
  changedValues,
  displayIdOf,
  Text,
  UuidList,
  Version,
} from '#platform/records';
import { anyOf } from '#platform/storage';
import { BankAccountReference, payableOn } from '#modules/journal';
import { contactRecord } from '#modules/people';
import { amendBatch, FILE_MAY_BE_AT_BANK } from '../payables/batched-bills.js';
import {
  billIdsOf,
  PaymentBatchFields,
  payeeIdsOf,
  paymentBatchRecord,
  type BatchedBill,
} from '../records/payment-batch.js';
import { markBatchPaid, markBatchUnpaid } from './paying.js';

const BillIds = () => UuidList('Bills', { required: 'Must select a bill', max: MAX_BATCH_BILLS });

/** What is outstanding on each bill. Refuses, naming every bill that a batch cannot pay. */
async function amountsToPay(work: UnitOfWork, ids: string[]): Promise<BatchedBill[]> {
  const bills = await work.db
    .selectFrom('bills')
    .select(['id', 'display_id', 'payee_id', payableOn('bills.id').as('outstanding')])
    .select(
      sql<string | null>`(
        select display_id from payment_batch_bills join payment_batches on payment_batches.id = batch_id
        where bill_id = bills.id and payment_batch_bills.is_open)`.as('batch'),
    )
    .where('id', '=', anyOf(ids))
    .orderBy('number')
    .execute();

  const missing = ids.filter((id) => !bills.some((bill) => bill.id === id));
  if (missing.length > 0) {
    throw new InvalidInput({ bill_ids: `Bill not found: ${shortList(missing)}` });
  }

  const byObstacle = groupBy(bills, ({ outstanding, payee_id, batch }) => {
    if (outstanding <= 0) return 'Nothing is outstanding on';
    if (!payee_id) return 'There is no payee on';
    return batch && `${batch} already pays`;
  });
  const message = [...byObstacle]
    .flatMap(([obstacle, own]) =>
      obstacle ? `${obstacle} ${shortList(own.map((bill) => bill.display_id))}` : [],
    )
    .join('. ');
  if (message) throw new Conflict(message, { bill_ids: message });

  return bills.flatMap(({ id, payee_id, outstanding }) =>
    payee_id ? { bill_id: id, payee_id, amount: toCents(outstanding) } : [],
  );
}

/** Whoever batches or approves a bill again may not know that it left an earlier batch. */
async function warnOfEarlierFiles(work: UnitOfWork, bills: BatchedBill[]): Promise<void> {
  const earlier = await work.db
    .selectFrom('payment_batches')
    .select('display_id')
    .where(sql<boolean>`withdrawn_bill_ids && ${billIdsOf({ bills })}::uuid[]`)
    .orderBy('number')
    .execute();

  for (const { display_id } of earlier) {
    work.warn(
      `Bills of this batch were in ${display_id} when it was approved. ` +
        'Check that the bank has not paid them',
    );
  }
}

@Requires('post')
export class CreatePaymentBatch extends PaymentBatchFields {
  @BillIds() bill_ids!: string[];
}

export const createBatchAction = action(CreatePaymentBatch, async (work, command) => {
  const { date, bank_account_id } = command;
  const data = { date, bank_account_id, bills: await amountsToPay(work, command.bill_ids) };
  await warnOfEarlierFiles(work, data.bills);
  return (await work.create(paymentBatchRecord, { type: 'PaymentBatchCreated', data })).id;
});

export const correctBatchAction = action(
  commandClass('CorrectPaymentBatch', CorrectionOf(PaymentBatchFields), 'post'),
  async (work, command) => {
    const batch = await work.load(paymentBatchRecord, command);
    const data = changedValues(PaymentBatchFields, batch.state, command);
    if (!data) return batch.id;

    checkNotLocked(paymentBatchRecord.workflow, batch, 'edit');
    if (batch.state.approval) {
      work.warn(`${displayIdOf(batch)} needs approval again, and ${FILE_MAY_BE_AT_BANK}`);
    }
    return work.record(paymentBatchRecord, batch.id, [{ type: 'PaymentBatchCorrected', data }]).id;
  },
);

@Requires('post')
class BatchCommand extends RecordCommand {
  @Version() version?: number | null;
}

async function loadFor(work: UnitOfWork, command: BatchCommand, transition: string) {
  const batch = await work.load(paymentBatchRecord, command);
  checkTransition(paymentBatchRecord.workflow, batch, transition);
  return batch;
}

async function nextFileSequence(work: UnitOfWork): Promise<number> {
  const { last } = await work.db
    .selectFrom('payment_batches')
    .select(sql<number>`coalesce(max(file_sequence), 0)`.as('last'))
    .where('approved_on', '=', work.today)
    .executeTakeFirstOrThrow();
  return last + 1;
}

/** Any change to the amounts or to a payee's bank details raises the batch's version. */
@Requires('administer')
export class ApprovePaymentBatch extends BatchCommand {}

const approve = action(ApprovePaymentBatch, async (work, command) => {
  const { id, state } = await loadFor(work, command, 'approve');
  if (state.approval) {
    work.warn('An earlier file of this batch may have gone to the bank. Do not send both');
  }
  await warnOfEarlierFiles(work, state.bills);

  const payees = await work.findAll(contactRecord, payeeIdsOf(state));
  const approval = {
    date: work.today,
    by: work.stamp.by,
    file_sequence: await nextFileSequence(work),
    payee_versions: Object.fromEntries(payees.map((payee) => [payee.id, payee.version])),
  };
  work.record(paymentBatchRecord, id, [{ type: 'PaymentBatchApproved', data: { approval } }]);
  return id;
});

export class MarkPaymentBatchPaid extends BatchCommand {
  @CalendarDay('Paid on', { description: "The batch's payment date, unless given" })
  date?: Day | null;

  @BankAccountReference({ description: "The batch's bank account, unless given" })
  bank_account_id?: string | null;
}

const markPaid = action(
  MarkPaymentBatchPaid,
  async (work, command) => {
    const batch = await work.load(paymentBatchRecord, command);
    const date = command.date ?? batch.state.date;
    if (date > work.today) work.warn('These payments are dated after today');

    await markBatchPaid(work, batch, { date, bank_account_id: command.bank_account_id });
    return batch.id;
  },
  { preview: true },
);

export class MarkPaymentBatchUnpaid extends BatchCommand {
  @Text('Reason', { required: true, max: 100 }) reason!: string;
}

const markUnpaid = action(
  MarkPaymentBatchUnpaid,
  async (work, command) => {
    await markBatchUnpaid(work, await work.load(paymentBatchRecord, command), command.reason);
    return command.id;
  },
  { preview: true },
);

class RemovePaymentBatchBills extends BatchCommand {
  @BillIds() bill_ids!: string[];
}

const STOP_THE_FILE = `It had been approved, so ${FILE_MAY_BE_AT_BANK}. Check that the bank will not pay it before you pay these bills another way`;

const removeBills = action(RemovePaymentBatchBills, async (work, command) => {
  const batch = await loadFor(work, command, 'removeBills');
  const own = new Set(billIdsOf(batch.state));
  const others = command.bill_ids.filter((id) => !own.has(id));
  if (others.length > 0) {
    throw new InvalidInput({ bill_ids: `${displayIdOf(batch)} does not pay ${shortList(others)}` });
  }

  await amendBatch(work, batch, Object.fromEntries(command.bill_ids.map((id) => [id, 0])));
  if (batch.state.approval) work.warn(STOP_THE_FILE);
  return batch.id;
});

class CancelPaymentBatch extends BatchCommand {
  @Text('Reason') reason?: string | null;
}

const cancel = action(CancelPaymentBatch, async (work, command) => {
  const { id, state } = await loadFor(work, command, 'cancel');
  if (state.approval) work.warn(STOP_THE_FILE);

  const data = { cancellation_reason: command.reason };
  return work.record(paymentBatchRecord, id, [{ type: 'PaymentBatchCancelled', data }]).id;
});

export const batchActions = { approve, markPaid, markUnpaid, removeBills, cancel };
