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
/**
 * A line holds its matches, and posts only its bank charges, categories and moves between accounts.
 * Of a transfer's two lines only the first posts.
 *
 * - Suggestions are worked out in the query, so they follow the books and the rules.
 * - Lines keep their account's first name, which is in their fingerprints. Those that have no
 *   account record yet are adopted by the first request that needs one (`AdoptionInterceptor`).
 * - A reconciliation is one query. Each record's journal lines, less what bank lines cover of it,
 *   are its item, so the items add up by construction. Triggers keep `bank_spans`, the days between
 *   which a record can be an item, so that the query reads only those.
 */
export const banking: Feature[] = [
  bankLines,
  bankRules,
  statementsFeature,
  ...reconciliationFeatures,
  { erasureRules: [moneyTextErasureRule] },
];
