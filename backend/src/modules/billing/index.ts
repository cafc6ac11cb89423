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
export { bills, invoices, payments, receipts };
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
