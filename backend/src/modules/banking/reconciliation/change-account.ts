import { action, defineActions, RecordCommand, type Feature } from '#platform/define';
import { Conflict } from '#platform/errors';
import { Requires, type UnitOfWork } from '#platform/eventing';
import { displayIdOf, type RecordType } from '#platform/records';
import {
  landlordReceiptRecord,
  landlordReceipts,
  paymentRecord,
  payments,
  receiptRecord,
  receipts,
} from '#modules/billing';
import { bookingFeeRecord, bookingFees } from '#modules/enquiries';
import { BankAccountReference } from '#modules/journal';
import { mainBankAccount } from '../accounts/lookup.js';
import { moveToBankAccount, type BookEntry } from '../lines/entry-kinds.js';

@Requires('post')
class ChangeBankAccount extends RecordCommand {
  @BankAccountReference({ required: true }) bank_account_id!: string;
}

class MoveReceipt extends ChangeBankAccount {}
class MoveLandlordReceipt extends ChangeBankAccount {}
class MoveBookingFee extends ChangeBankAccount {}
class MovePayment extends ChangeBankAccount {}

const move =
  (type: RecordType<BookEntry>) => async (work: UnitOfWork, command: ChangeBankAccount) => {
    const { id, bank_account_id } = command;
    const entry = await work.load(type, command);
    const main = await mainBankAccount(work);
    if (entry.state.voided) throw new Conflict(`${displayIdOf(entry)} has been voided`);
    if (bank_account_id === (entry.state.bank_account_id ?? main?.id)) return id;

    const line = await work.db
      .selectFrom('bank_matches')
      .innerJoin('bank_lines', 'bank_lines.id', 'line_id')
      .select('display_id')
      .where('record_id', '=', id)
      .executeTakeFirst();
    if (line) {
      throw new Conflict(
        `${displayIdOf(entry)} is matched with ${line.display_id}. Undo that first`,
      );
    }
    await moveToBankAccount(work, id, bank_account_id);
    return id;
  };

/** Corrects the account of a receipt or a payment that no line shows. */
export const changeAccountActions: Feature[] = [
  defineActions(receipts, 'ReceiptAccountController', {
    changeAccount: action(MoveReceipt, move(receiptRecord)),
  }),
  defineActions(landlordReceipts, 'LandlordReceiptAccountController', {
    changeAccount: action(MoveLandlordReceipt, move(landlordReceiptRecord)),
  }),
  defineActions(bookingFees, 'BookingFeeAccountController', {
    changeAccount: action(MoveBookingFee, move(bookingFeeRecord)),
  }),
  defineActions(payments, 'PaymentAccountController', {
    changeAccount: action(MovePayment, move(paymentRecord)),
  }),
];
