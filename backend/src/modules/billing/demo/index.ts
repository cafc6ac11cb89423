import type { DemoContext } from '../../../demo/context.js';
import { planExceptions } from './exceptions.js';
import { planMoveOut } from './move-outs.js';
import { planReceipts, planRentRuns } from './rent.js';

/** A year of rent, receipts and deposits. */
export default function planTenantAccounts(demo: DemoContext): void {
  planRentRuns(demo);
  planExceptions(demo);

  for (const planned of demo.tenancies) {
    planReceipts(demo, planned);
    if (!planned.isContinued) planMoveOut(demo, planned);
  }
}

export const order = 10;
