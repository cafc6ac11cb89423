/* The double-entry journal, from which every balance and every report of money is read. */

export * from './balances.js';
export * from './entries.js';
export { journalMovements } from './movements.js';
export { journalPart } from './rows.js';
