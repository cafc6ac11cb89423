import type { Migrations } from '../platform/storage/database/migrate.js';
import { log } from './0001-log.js';
import { signIn } from './0002-sign-in.js';
import { contacts } from './0003-contacts.js';
import { portfolio } from './0004-portfolio.js';
import { leasing } from './0005-leasing.js';
import { documents } from './0006-documents.js';
import { settings } from './0007-settings.js';
import { audit } from './0008-audit.js';
import { access } from './0009-access.js';
import { erasure } from './0010-erasure.js';
import { billing } from './0012-billing.js';
import { imports } from './0013-imports.js';
import { banking } from './0014-banking.js';
import { xeroSettings } from './0015-xero-settings.js';
import { journalTotals } from './0016-journal-totals.js';
import { listIndexes } from './0017-list-indexes.js';
import { reportIndexes } from './0018-report-indexes.js';
import { bankMatches } from './0019-bank-matches.js';
import { bankStatements } from './0020-bank-statements.js';
import { tenancyReversals } from './0021-tenancy-reversals.js';
import { runReversals } from './0022-run-reversals.js';
import { erasedLines } from './0023-erased-lines.js';
import { workerHeartbeat } from './0024-worker-heartbeat.js';
import { comments } from './0025-comments.js';
import { operations } from './0026-operations.js';
import { photos } from './0027-photos.js';
import { twoFactor } from './0028-two-factor.js';
import { costing } from './0029-costing.js';
import { services } from './0030-services.js';
import { agenda } from './0031-agenda.js';
import { accountNumberSearch } from './0032-account-number-search.js';
import { closedMonths } from './0033-closed-months.js';
import { closeMonth } from './0039-close-month.js';
import { chart } from './0034-chart.js';
import { bankAccounts } from './0035-bank-accounts.js';
import { bankLineCategories } from './0036-bank-line-categories.js';
import { paymentBatches } from './0037-payment-batches.js';
import { landlordDeposits } from './0038-landlord-deposits.js';
import { subledgerTotals } from './0040-subledger-totals.js';
import { recurringBills } from './0041-recurring-bills.js';
import { bankSpans } from './0042-bank-spans.js';
import { billingTerms } from './0043-billing-terms.js';
import { lateFees } from './0044-late-fees.js';
import { keptBillingTerms } from './0045-kept-billing-terms.js';
import { inspections } from './0047-inspections.js';
import { inventory } from './0046-inventory.js';
import { messaging } from './0048-messaging.js';
import { portal } from './0049-portal.js';
import { templates } from './0050-templates.js';
import { signing } from './0051-signing.js';
import { listing } from './0052-listing.js';
import { enquiries } from './0053-enquiries.js';
import { moveIn } from './0054-move-in.js';
import { backups } from './0055-backups.js';
import { indexes } from './0056-indexes.js';

/**
 * A released migration never changes. One that adds a column which has to be filled from the log
 * ends with `update checkpoint set needs_rebuild = true`.
 */
export const migrations: Migrations = {
  '0001-log': log,
  '0002-sign-in': signIn,
  '0003-contacts': contacts,
  '0004-portfolio': portfolio,
  '0005-leasing': leasing,
  '0006-documents': documents,
  '0007-settings': settings,
  '0008-audit': audit,
  '0009-access': access,
  '0010-erasure': erasure,
  '0012-billing': billing,
  '0013-imports': imports,
  '0014-banking': banking,
  '0015-xero-settings': xeroSettings,
  '0016-journal-totals': journalTotals,
  '0017-list-indexes': listIndexes,
  '0018-report-indexes': reportIndexes,
  '0019-bank-matches': bankMatches,
  '0020-bank-statements': bankStatements,
  '0021-tenancy-reversals': tenancyReversals,
  '0022-run-reversals': runReversals,
  '0023-erased-lines': erasedLines,
  '0024-worker-heartbeat': workerHeartbeat,
  '0025-comments': comments,
  '0026-operations': operations,
  '0027-photos': photos,
  '0028-two-factor': twoFactor,
  '0029-costing': costing,
  '0030-services': services,
  '0031-agenda': agenda,
  '0032-account-number-search': accountNumberSearch,
  '0033-closed-months': closedMonths,
  '0039-close-month': closeMonth,
  '0034-chart': chart,
  '0035-bank-accounts': bankAccounts,
  '0036-bank-line-categories': bankLineCategories,
  '0037-payment-batches': paymentBatches,
  '0038-landlord-deposits': landlordDeposits,
  '0040-subledger-totals': subledgerTotals,
  '0041-recurring-bills': recurringBills,
  '0042-bank-spans': bankSpans,
  '0043-billing-terms': billingTerms,
  '0044-late-fees': lateFees,
  '0045-kept-billing-terms': keptBillingTerms,
  '0046-inventory': inventory,
  '0047-inspections': inspections,
  '0048-messaging': messaging,
  '0049-portal': portal,
  '0050-templates': templates,
  '0051-signing': signing,
  '0052-listing': listing,
  '0053-enquiries': enquiries,
  '0054-move-in': moveIn,
  '0055-backups': backups,
  '0056-indexes': indexes,
};
