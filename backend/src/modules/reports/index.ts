import type { Feature } from '#platform/define';
import { CountersController } from './counters/index.js';
import { ReportController, REPORTS } from './monthly/index.js';
import { OverviewController } from './overviews/index.js';

/** Figures across the business modules. Nothing here writes. */
export const reportsFeature: Feature = {
  reporting: Object.values(REPORTS),
  controllers: [CountersController, OverviewController, ReportController],
};
