import type { Feature } from '#platform/define';
import { BatchFileController } from './controller.js';
import { paymentBatches } from './resource.js';

export const paymentBatchFeatures: Feature[] = [
  paymentBatches,
  { controllers: [BatchFileController] },
];
