import { isDeepStrictEqual } from 'node:util';
import { cents, where } from './rows.js';

/** Each acknowledged closing stands, and its month's reports are as they were just after it. */
export function* checkClosings({ closedMonths }, { closed_through, reports }) {
  for (const [month, then] of closedMonths) {
    if (month > (closed_through ?? '')) yield `Open again: ${month}`;

    for (const [name, rows] of Object.entries(then)) {
      const isSame = isDeepStrictEqual(reports.get(month)[name], rows);
      if (!isSame) yield `Changed since its closing: ${name} of ${month}`;
    }
  }
}

export function* checkBalanceSheets(_, { reports }) {
  for (const [month, { 'balance-sheet': rows }] of reports) {
    const total = (type) => cents(where(rows, 'account_type', type), 'amount');
    if (total('asset') !== total('liability') + total('equity')) {
      yield `The balance sheet of ${month} does not balance`;
    }
  }
}
