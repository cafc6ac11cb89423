import type { UnitOfWork } from '#platform/eventing';
import type { LoadedRecord, RecordType } from '#platform/records';
import {
  landlordReceiptRecord,
  paymentRecord,
  receiptRecord,
  reinstateLandlordReceipt,
  reinstatePayment,
  reinstateReceipt,
  reverseLandlordReceipt,
  reversePayment,
  reverseReceipt,
  type LandlordReceipt,
  type Payment,
  type Receipt,
} from '#modules/billing';
import type { Reversal } from '#modules/journal';
import type { Match } from './bank-line.js';

export type BookEntry = Receipt | Payment | LandlordReceipt;

interface EntryKind {
  type: RecordType<BookEntry>;
  /** Voids the entry, or records its return. */
  reverse(work: UnitOfWork, entry: LoadedRecord<BookEntry>, reversal: Reversal): Promise<void>;
  /** Undoes a return. */
  reinstate(work: UnitOfWork, entry: LoadedRecord<BookEntry>): Promise<void>;
}

/** The records that a line can be matched with, by their resource. */
export const BOOK_ENTRY_KINDS: Record<Match['resource'], EntryKind> = {
  receipts: { type: receiptRecord, reverse: reverseReceipt, reinstate: reinstateReceipt },
  payments: { type: paymentRecord, reverse: reversePayment, reinstate: reinstatePayment },
  'landlord-receipts': {
    type: landlordReceiptRecord,
    reverse: reverseLandlordReceipt,
    reinstate: reinstateLandlordReceipt,
  },
};
