/* What the worker pool runs. The thread that answers requests never loads these. */

export { printInvoice } from './invoice.js';
export { printReceipt } from './receipt.js';
export { printSettlement } from './settlement.js';
export { printStatement } from './statement.js';
