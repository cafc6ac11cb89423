/* The layouts that the worker pool runs. The main thread never loads them. */

export { printInvoice } from './invoice.js';
export { printReceipt } from './receipt.js';
export { printSettlement } from './settlement.js';
export { printStatement } from './statement.js';
