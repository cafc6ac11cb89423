import { ApiProperty } from '@nestjs/swagger';
import { DAYS_TO_PAY } from '#common/billing';
import { addDays, formatDay, type Day } from '#common/calendar';
import { formatCents, type Cents } from '#common/money';
import { monthOf } from '#common/months';
import { PAYMENT_METHODS } from '#common/options';
import { Conflict, InvalidInput } from '#platform/errors';
import type { UnitOfWork } from '#platform/eventing';
import {
  CalendarDay,
  Choice,
  displayIdOf,
  idsOf,
  Money,
  storedValues,
  Text,
  type LoadedRecord,
  type Numbered,
  type OneOf,
  type RecordType,
} from '#platform/records';
import { BankAccountReference, type Reversal } from '#modules/journal';
import type { Allocation } from './allocation.js';

/** A record that posts to the journal. Postings are never edited: a mistake is voided. */
export interface Posting extends Numbered {
  property_id: string;
  date: Day;
  voided?: Reversal;
}

/** A work order that a bill or an invoice is for. Its title can be erased, so only its number is kept. */
export class WorkOrderLink {
  @ApiProperty({ format: 'uuid' }) id!: string;
  @ApiProperty({ example: 'WO-0001' }) work_order_number!: string;
}

type Voidable = Numbered & Pick<Posting, 'voided'>;

export function voidColumns({ voided }: Voidable) {
  return { voided_on: voided?.date ?? null, void_reason: voided?.reason ?? null };
}

export function postingColumns(posting: Posting) {
  return { property_id: posting.property_id, date: posting.date, ...voidColumns(posting) };
}

/** Shows the reason for a void in a record's history. */
export const VOID_HISTORY_FIELD = {
  void_reason: { label: 'Voided because', text: ({ voided }: Voidable) => voided?.reason ?? null },
};

export const ALLOCATION_HISTORY_FIELD = {
  allocations: {
    label: 'Allocated',
    text: ({ allocations }: { allocations: Allocation[] }, labelOf: (id: string) => string) =>
      allocations
        .map((one) => `${formatCents(one.amount)} to ${labelOf(one.debt_id)}`)
        .join(', ') || null,
  },
};

/** `$1,200.00 on 03 Mar 2026` */
export function describeAmountAndDate({ amount, date }: { amount: Cents; date: Day }): string {
  return `${formatCents(amount)} on ${formatDay(date)}`;
}

/** `$100.00 on 03 Mar 2026 (Leaking tap)` */
export function describeCredit(amount: Cents, { date, reason }: Reversal): string {
  return `${describeAmountAndDate({ amount, date })} (${reason})`;
}

/** The date, accounting month and due date of an invoice or bill that is not for monthly rent. */
export function documentDates(date: Day, dueDate?: Day | null) {
  if (dueDate && dueDate < date) {
    throw new InvalidInput({ due_date: `Due date cannot be before ${formatDay(date)}` });
  }
  return { date, month: monthOf(date), due_date: dueDate ?? addDays(date, DAYS_TO_PAY) };
}

export function isPosted(record: LoadedRecord<Posting>): boolean {
  return !record.deleted && !record.state.voided;
}

export function checkNotVoid(record: LoadedRecord<Voidable>): void {
  if (record.state.voided) throw new Conflict(`${displayIdOf(record)} has been voided`);
}

export async function loadUnvoided<State extends Voidable>(
  work: UnitOfWork,
  type: RecordType<State>,
  id: string,
) {
  const record = await work.load(type, { id });
  checkNotVoid(record);
  return record;
}

export function reversalToday(work: UnitOfWork, reason: string): Reversal {
  return { date: work.today, reason };
}

/** The fields of a receipt or a payment. Each is posted on its `date`, not on the day of entry. */
export class TransferFields {
  @CalendarDay('Date', { required: true }) date!: Day;
  @Money('Amount', { required: true, positive: true }) amount!: Cents;

  @Choice('Payment method', PAYMENT_METHODS, { default: 'Bank Transfer' })
  payment_method!: OneOf<typeof PAYMENT_METHODS>;

  @Text('Reference', { description: 'Such as a cheque number' }) reference?: string | null;

  @BankAccountReference({
    description: 'Null is the main account. Cash goes to cash, unless given',
  })
  bank_account_id?: string | null;
}

export function transferColumns(transfer: Posting & TransferFields) {
  return {
    is_returned: transfer.voided?.is_return ?? false,
    ...storedValues(TransferFields, transfer),
    ...postingColumns(transfer),
  };
}

/**
 * Loads the `stored` records together with those that this command has changed, which the tables do
 * not show yet. Returns the undeleted records that match, oldest first.
 */
export async function loadStoredAndChanged<State extends Numbered>(
  work: UnitOfWork,
  type: RecordType<State>,
  stored: { id: string }[],
  matches: (state: State) => boolean,
): Promise<LoadedRecord<State>[]> {
  const ids = new Set(idsOf([...stored, ...work.changedOf(type)]));

  return (await work.findAll(type, [...ids]))
    .filter((record) => !record.deleted && matches(record.state))
    .sort((a, b) => a.state.number - b.state.number);
}
