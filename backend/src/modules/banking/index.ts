import type { Feature } from '#platform/define';
import { moneyTextErasureRule } from './erasure/rule.js';
import { bankLines } from './lines/index.js';
import { statementsFeature } from './statements/index.js';

/** Bank reconciliation: importing statements, and matching their lines with receipts and payments. */
export const banking: Feature[] = [
  bankLines,
  statementsFeature,
  { erasureRules: [moneyTextErasureRule] },
];
