import type { Feature } from '#platform/define';
import { moneyTextErasureRule } from './erasure/rule.js';
import { bankLines } from './lines/index.js';
import { reconciliationFeatures } from './reconciliation/index.js';
import { bankRules } from './rules/index.js';
import { statementsFeature } from './statements/index.js';

export { tenancyTextTables } from './erasure/candidates.js';
export { CategoriseBankLine } from './lines/categorise.js';
export { MatchBankLine } from './lines/commands.js';
export { WAITING_CREDITS, waitingCreditFor } from './lines/waiting-credits.js';
export { CreateBankAccount } from './reconciliation/commands.js';
export { reconciliationFile } from './reconciliation/file.js';
export { readBankAgreement } from './reconciliation/reconcile.js';
export { StatementImporter } from './statements/importer.js';

/** Bank reconciliation: importing statements, and matching their lines with receipts and payments. */
export const banking: Feature[] = [
  bankLines,
  bankRules,
  statementsFeature,
  ...reconciliationFeatures,
  { erasureRules: [moneyTextErasureRule] },
];
