import type { Feature } from '#platform/define';
import { changeHandlers, deletionRules } from './consistency.js';
import { damageOffers } from './deductions.js';
import { InspectionReportController } from './pdf.js';
import { inspectionItems, inspections } from './resources.js';
import { roomExtensions } from './rooms.js';

export const inspectionFeatures: Feature[] = [
  inspections,
  inspectionItems,
  {
    changeHandlers,
    deletionRules,
    controllers: [InspectionReportController],
    extensions: [damageOffers, ...roomExtensions],
  },
];
