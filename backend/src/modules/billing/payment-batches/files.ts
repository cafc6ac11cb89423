import { toCents } from '#common/money';
import { counted } from '#common/terms';
import { Conflict } from '#platform/errors';
import { guardFormula, type ExportColumn } from '#platform/formats/spreadsheets';
import { displayIdOf, type LoadedRecord } from '#platform/records';
import type { PaymentBatch } from '../records/payment-batch.js';
import { isAscii, UOB_LIMITS, writeUobFile, type UobPayment } from './uob-file.js';
import type { BatchReview, BatchTransfer, FileProblem } from './views.js';

type Batch = LoadedRecord<PaymentBatch>;

function refuseProblems({ problems }: BatchReview, scopes: FileProblem['scope'][]): void {
  const messages = problems.filter(({ scope }) => scopes.includes(scope)).map((one) => one.message);
  if (messages.length > 0) throw new Conflict(`The file cannot be made. ${messages.join('. ')}`);
}

function purposeOf({ bills }: BatchTransfer): string {
  if (bills.every(({ category }) => category === 'rent' || category === 'deposit')) return 'RENT';
  return bills.every(({ category }) => category === 'refund') ? 'REFU' : 'SUPP';
}

const transferId = (batch: Batch, { payee }: BatchTransfer) =>
  `${displayIdOf(batch)}-${payee.contact_id}`;

const billReferences = ({ bills }: BatchTransfer) =>
  bills.map((bill) => bill.reference ?? bill.bill_number).join(', ');

/** A list that does not fit is replaced whole, since a part of it would mislead the payee. */
function remittanceText(batch: Batch, transfer: BatchTransfer): string {
  const references = billReferences(transfer);
  const fits = isAscii(references) && references.length <= UOB_LIMITS.text;
  if (fits && guardFormula(references) === references) return references;
  return `${counted(transfer.bills.length, 'bill')}, see remittance advice ${displayIdOf(batch)}`;
}

/** One row for each transfer. Account numbers are text, exactly as they were entered. */
export function transferSheet(batch: Batch, review: BatchReview, isCsv: boolean) {
  refuseProblems(review, isCsv ? ['all', 'csv'] : ['all']);

  const columns: ExportColumn<BatchTransfer>[] = [
    { label: 'Payee', kind: 'text', value: (row) => row.payee.name },
    { label: 'Account name', kind: 'text', value: (row) => row.banking_account_name },
    { label: 'Bank', kind: 'text', value: (row) => row.banking_bank_name },
    { label: 'BIC', kind: 'text', value: (row) => row.banking_bic },
    { label: 'Account number', kind: 'text', value: (row) => row.banking_account_number },
    { label: 'Amount', kind: 'money', value: (row) => row.amount },
    { label: 'Payment date', kind: 'day', value: () => batch.state.date },
    { label: 'Reference', kind: 'text', value: (row) => transferId(batch, row) },
    { label: 'Purpose', kind: 'text', value: purposeOf },
    { label: 'Details', kind: 'text', value: (row) => remittanceText(batch, row) },
  ];
  return { name: displayIdOf(batch), columns, rows: review.transfers };
}

/** The file is dated and named by the approval, so a second download has the first one's name. */
export function uobFile(batch: Batch, review: BatchReview, isFast: boolean) {
  refuseProblems(review, isFast ? ['all', 'uob', 'fast'] : ['all', 'uob']);

  const { approval, date } = batch.state;
  if (!approval) throw new Error(`${displayIdOf(batch)} has not been approved`);
  if (approval.file_sequence > UOB_LIMITS.filesADay) {
    throw new Conflict(
      `UOB takes ${UOB_LIMITS.filesADay} files of one day. Batch these bills again tomorrow`,
    );
  }

  const payments = review.transfers.map((transfer): UobPayment => ({
    bic: transfer.banking_bic ?? '',
    account: transfer.banking_account_number ?? '',
    name: transfer.banking_account_name,
    amount: toCents(transfer.amount),
    id: transferId(batch, transfer),
    purpose: purposeOf(transfer),
    text: remittanceText(batch, transfer),
  }));
  const { banking_account_number: account, banking_account_name: name } = review.payer;

  return writeUobFile({
    createdOn: approval.date,
    sequence: approval.file_sequence,
    valueDate: date,
    isFast,
    reference: displayIdOf(batch),
    payer: { account: account ?? '', name: name ?? '' },
    payments,
  });
}
