import type { Feature } from '../../platform/index.js';
import { moneyTextErasureRule } from './erasure/rule.js';
import { bankLinesFeature } from './lines/index.js';
import { statementsFeature } from './statements/index.js';

export { IgnoreBankLine, MatchBankLine } from './lines/commands.js';
export { StatementImporter } from './statements/importer.js';

/** What the bank says, matched with the receipts and payments of the books. */
export const banking: Feature[] = [
  bankLinesFeature,
  statementsFeature,
  { erasureRules: [moneyTextErasureRule] },
];
