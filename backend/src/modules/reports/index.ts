import type { Feature } from '#platform/define';
import { AccountantFileController } from './accountant/index.js';
import { CountersController } from './counters/index.js';
import { ReportController, REPORTS } from './monthly/index.js';
import { profitAndLossBetween } from './monthly/profit-and-loss.js';
import { OverviewController } from './overviews/index.js';

/** Figures across the business modules. Nothing here writes. */
export const reportsFeature: Feature = {
  reporting: [...Object.values(REPORTS), profitAndLossBetween],
  controllers: [AccountantFileController, CountersController, OverviewController, ReportController],
};
