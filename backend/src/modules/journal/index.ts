/* The double-entry journal, from which every balance and every report of money is read. */

import type { Feature } from '#platform/define';
import { chart } from './chart/index.js';
import { monthClosingRecord } from './month-closing.js';
import { journalMovements } from './movements.js';

export * from './balances.js';
export { AccountCode, addedAccountRecord } from './chart/added-account.js';
export { accountName, CHART, findAccount, postableAccount, readChart } from './chart/chart.js';
export * from './bank-account.js';
export * from './bank-balances.js';
export { closedMonthKeepers, closedMonthWarnings } from './closed-months.js';
export * from './entries.js';
export { CLOSED_THROUGH, closedThrough, closingOf, monthClosingRecord } from './month-closing.js';
export { journalPart } from './rows.js';

export const journal: Feature[] = [
  ...chart,
  { records: [monthClosingRecord], providers: [journalMovements] },
];
