import { formatMonth, shiftMonth, type Month } from './months.js';
import { counted } from './terms.js';

/** The checklist for closing a month. Events store these names, so none of them ever changes. */
export const CLOSING_CHECKS = {
  rent_run: { describe: (count: number) => `${counted(count, 'rent item')} to bill` },
  utilities_recharged: {
    describe: (count: number) => `${counted(count, 'utilities bill')} to recharge`,
  },
  nothing_unmatched: { describe: (count: number) => `${counted(count, 'bank line')} to match` },
  bank_agreed: { describe: (count: number) => `${counted(count, 'bank account')} to agree` },
};

export type ClosingCheck = keyof typeof CLOSING_CHECKS;

/** One wording for every closed month, so that a run or an import says it only once. */
export const closedMonthWarning = (closedThrough: Month) =>
  `The books are closed through ${formatMonth(closedThrough)}, so changes up to then count in ${formatMonth(shiftMonth(closedThrough, 1))}`;
