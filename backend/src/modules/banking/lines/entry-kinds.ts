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
import { bookingFeeRecord, reinstateFee, reverseFee, type BookingFee } from '#modules/enquiries';
import type { Reversal } from '#modules/journal';
import type { Match } from './bank-line.js';

export type BookEntry = Receipt | Payment | LandlordReceipt | BookingFee;

interface EntryKind {
  type: RecordType<BookEntry>;
  /** The event that puts the entry in another bank account. */
  moved: string;
  /** Voids the entry, or records its return. */
  reverse(work: UnitOfWork, entry: LoadedRecord<BookEntry>, reversal: Reversal): Promise<void>;
  /** Undoes a return. */
  reinstate(work: UnitOfWork, entry: LoadedRecord<BookEntry>): Promise<void>;
}

/** The records that a line can be matched with, by their resource. */
export const BOOK_ENTRY_KINDS: Record<Match['resource'], EntryKind> = {
  receipts: {
    type: receiptRecord,
    moved: 'ReceiptMoved',
    reverse: reverseReceipt,
    reinstate: reinstateReceipt,
  },
  payments: {
    type: paymentRecord,
    moved: 'PaymentMoved',
    reverse: reversePayment,
    reinstate: reinstatePayment,
  },
  'landlord-receipts': {
    type: landlordReceiptRecord,
    moved: 'LandlordReceiptMoved',
    reverse: reverseLandlordReceipt,
    reinstate: reinstateLandlordReceipt,
  },
  'booking-fees': {
    type: bookingFeeRecord,
    moved: 'BookingFeeMoved',
    reverse: reverseFee,
    reinstate: reinstateFee,
  },
};

/** Puts the entry with this id in another bank account. */
export async function moveToBankAccount(work: UnitOfWork, id: string, bank_account_id: string) {
  for (const { type, moved } of Object.values(BOOK_ENTRY_KINDS)) {
    if (await work.find(type, id))
      work.record(type, id, [{ type: moved, data: { bank_account_id } }]);
  }
}
