import type { Feature } from '../../platform/index.js';
import { accountsFeature } from './accounts/index.js';
import { adjustmentsFeature } from './adjustments/index.js';
import { billsFeature } from './bills/index.js';
import { commissionsFeature } from './commissions/index.js';
import { invoicesFeature } from './invoices/index.js';
import { paymentsFeature } from './payments/index.js';
import { printingFeature } from './printing/index.js';
import { receiptsFeature } from './receipts/index.js';
import { rentRunsFeature } from './rent-runs/index.js';
import { settlementsFeature } from './settlements/index.js';

export { ReadOpenDebts } from './accounts/open-debts.js';
export { WriteOffDebt } from './adjustments/commands.js';
export { EnterBill } from './bills/commands.js';
export { billRecord } from './bills/projection.js';
export { ApproveCommission, CreateCommission } from './commissions/commands.js';
export { CreditInvoice, IssueInvoice, VoidInvoice } from './invoices/commands.js';
export { RecordPayment } from './payments/commands.js';
export { recordPayment, reinstatePayment, reversePayment } from './payments/decisions.js';
export { paymentRecord } from './payments/projection.js';
export type { Payment } from './payments/payment.js';
export type { Posting } from './postings/posting.js';
export { RecordReceipt, VoidReceipt } from './receipts/commands.js';
export {
  outstandingOnInvoice,
  recordReceipt,
  reinstateReceipt,
  reverseReceipt,
} from './receipts/decisions.js';
export { receiptRecord } from './receipts/projection.js';
export type { Receipt } from './receipts/receipt.js';
export { RentRunner } from './rent-runs/runner.js';
export { SettleDeposit } from './settlements/commands.js';
export { RechargeBill } from './utilities/commands.js';
export { EnterOpeningBalance } from './adjustments/commands.js';
export { enterOpeningBalance } from './adjustments/decisions.js';

/** What tenants owe and pay, and what the operator does. */
export const billing: Feature[] = [
  rentRunsFeature,
  invoicesFeature,
  receiptsFeature,
  adjustmentsFeature,
  settlementsFeature,
  billsFeature,
  paymentsFeature,
  commissionsFeature,
  accountsFeature,
  printingFeature,
];
