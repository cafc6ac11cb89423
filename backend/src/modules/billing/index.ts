import type { Feature } from '#platform/define';
import { accountsFeature } from './accounts/index.js';
import { adjustments, tenancyAdjustmentActions } from './adjustments/index.js';
import { bills } from './bills/index.js';
import { chargeFeatures } from './charges/index.js';
import { commissions } from './commissions/index.js';
import { depositFeatures } from './deposits/index.js';
import { invoices } from './invoices/index.js';
import { paymentBatchFeatures } from './payment-batches/index.js';
import { landlordFeatures } from './landlords/index.js';
import { payments } from './payments/index.js';
import { pdfFeature } from './printing/index.js';
import { receipts } from './receipts/index.js';
import { recurringBillFeatures } from './recurring-bills/index.js';
import { rentRunOperations } from './rent-runs/index.js';
import { rentRuns } from './rent-runs/resource.js';
import { leaseChangeHandler } from './rent/lease-rent.js';
import { settlements, tenancySettlementActions } from './settlements/index.js';
import { tenancyChangeHandler } from './tenancy-changes/change-handler.js';
import { dateCorrectionHandler } from './tenancy-changes/date-correction.js';

export {
  lastReminders,
  LINE_DESCRIPTIONS,
  openDebts,
  promisedDates,
  readOpenDebts,
} from './accounts/arrears.js';
export { readStatementForTenant, StatementLine } from './accounts/statement.js';
export { accountHasEnded, readTenantAccount } from './accounts/tenant-accounts.js';
export { EnterOpeningBalance, enterOpeningBalance, WriteOffDebt } from './adjustments/commands.js';
export { bills, commissions, invoices, payments, receipts };
export { EnterBill } from './bills/enter-bill.js';
export { describeDuplicates, findDuplicates } from './bills/duplicates.js';
export { setBillRenovation } from './bills/renovation.js';
export { chargesUpTo, isAgreedFor } from './charges/agreed.js';
export { CreateCharge } from './charges/index.js';
export { validateCharge } from './charges/rules.js';
export { ChargeFields, chargeRecord } from './records/charge.js';
export { LANDLORD_DEBTS } from './landlords/debts.js';
export {
  recordLandlordReceipt,
  reinstateLandlordReceipt,
  reverseLandlordReceipt,
} from './landlords/receipt-commands.js';
export { landlordReceipts } from './landlords/receipts.js';
export { landlordReceiptRecord, type LandlordReceipt } from './records/landlord-receipt.js';
export { enterBill, rebalanceBills, voidBill } from './payables/bills.js';
export { postAdjustment, voidAdjustment } from './receivables/adjustments.js';
export { addressedTo, issueInvoice, voidInvoice } from './receivables/invoices.js';
export { rebalance } from './receivables/rebalance.js';
export { adjustmentRecord } from './records/adjustment.js';
export { billRecord, setOffsOf, type Bill } from './records/bill.js';
export { invoiceLine, invoiceRecord, netAmount, type Invoice } from './records/invoice.js';
export { invoiceStatus } from './invoices/index.js';
export { CreditInvoice, IssueInvoice, VoidInvoice } from './invoices/commands.js';
export {
  RecordPayment,
  recordPayment,
  reinstatePayment,
  reversePayment,
} from './payments/commands.js';
export {
  ApprovePaymentBatch,
  CreatePaymentBatch,
  MarkPaymentBatchPaid,
} from './payment-batches/commands.js';
export { markBatchPaid, markBatchUnpaid } from './payment-batches/paying.js';
export { readRemittances, remittancePdf } from './payment-batches/remittances.js';
export { hasFile } from './payment-batches/review.js';
export * from './printing/printables.js';
export { paymentBatchRecord, paymentIdsOf, type PaymentBatch } from './records/payment-batch.js';
export { paymentRecord, type Payment } from './records/payment.js';
export * from './records/posting.js';
export {
  outstandingOnInvoice,
  RecordReceipt,
  recordReceipt,
  reinstateReceipt,
  reverseReceipt,
  VoidReceipt,
} from './receipts/commands.js';
export { receiptRecord, type Receipt } from './records/receipt.js';
export { recurringBills } from './recurring-bills/resource.js';
export { displayNamesOf } from './rent-runs/names.js';
export { planRun } from './rent-runs/plan.js';
export { transferValues } from './records/transfer.js';
export { RentRunner } from './rent-runs/runner.js';
export { rentByMonth, type RentTerms } from './rent/schedule.js';
export { SettleDeposit } from './settlements/commands.js';
export {
  deductionSources,
  settlementsDeducting,
  type OfferedDeduction,
} from './settlements/offers.js';
export { CommandWithReason } from './shared/commands.js';
export { countedMonth, countedMonthFilter } from './shared/counted-month.js';
export { contactMatches } from './shared/payee.js';
export * from './shared/reporting.js';
export * from './shared/views.js';
export { RechargeBill } from './utilities/recharge.js';

/** Accounts receivable from tenants, and accounts payable to landlords and suppliers. */
/**
 * `records` declares the postings, `receivables` and `payables` hold the operations on them, and
 * `rent`, `utilities` and `deposits` build on those.
 *
 * - Every decision about a tenant's money ends with `rebalance`, which takes back what a debt no
 *   longer needs and gives unused money to the oldest debts.
 * - Each rent invoice says how much of the agreed rent it covers. `planInvoices` compares that with
 *   the terms, so no day is billed twice or left out. Runs, previews, corrections, settlements and
 *   the schedule all call it. Exactly one period begins in each month, so coverage is kept by
 *   month.
 * - A run is many commits, of 50 tenancies and at most 100 invoices. Each works out what is due in
 *   its own turn at the writer.
 * - A charge belongs to one tenancy, and is billed by those that continue it. A renewal copies none
 *   and posts nothing: the query gives the deposit to the latest tenancy that has begun.
 * - An invoice's or a bill's `month` is the one that it is for, and `countedMonth` the one in which
 *   it counts. `is_open` exists only so that an index can find the unpaid ones.
 * - A landlord's overpayment or share of a repair is set off by entries that are only ever added
 *   to.
 * - A lease posts the part of its deposit that was lodged before the books began. Change handlers
 *   keep that equal to the agreed deposit less what bills hold.
 * - A recurring bill's next month is the one after its latest bill, void or not, and a unique index
 *   backs that up.
 * - A payment batch holds its amounts. An approval stores each payee's version, so that bank
 *   details stay sealed in the contact.
 */
export const billing: Feature[] = [
  rentRuns,
  rentRunOperations,
  invoices,
  receipts,
  adjustments,
  tenancyAdjustmentActions,
  settlements,
  tenancySettlementActions,
  bills,
  payments,
  ...paymentBatchFeatures,
  commissions,
  ...recurringBillFeatures,
  ...depositFeatures,
  accountsFeature,
  pdfFeature,
  // The order matters: each handler posts the differences that those before it leave.
  { changeHandlers: [dateCorrectionHandler, tenancyChangeHandler, leaseChangeHandler] },
  ...chargeFeatures,
  ...landlordFeatures,
];
