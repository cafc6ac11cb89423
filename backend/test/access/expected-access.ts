/*
 * Who may call each route, stated apart from the code that enforces it. A new route needs a line
 * here, and a new resource needs its name in `RECORDS`.
 */

const ADMIN = ['admin'];
/** Those who may change the books. */
const STAFF = [...ADMIN, 'staff'];
/** Those who do the daily work. */
const WRITERS = [...STAFF, 'operations'];
/** Those who carry out jobs. `field` reaches only their own. */
const WORKERS = [...WRITERS, 'field'];
const SIGNED_IN = [...WORKERS, 'viewer'];
/** Those who may see bank lines and financial reports. */
const FINANCE_READERS = [...STAFF, 'viewer', 'an API key'];
const READERS = [...FINANCE_READERS, 'operations'];
/** `field` reads only what is their own. */
const READERS_AND_FIELD = [...READERS, 'field'];
const ANYBODY = [...READERS_AND_FIELD, 'signed out'];

export const CALLERS = ANYBODY;

const CONTACTS = ['landlords', 'tenants', 'agents', 'vendors', 'others'];
const RECORDS = [
  'properties',
  'property-leases',
  'rooms',
  'tenancies',
  'documents',
  'comments',
  'commissions',
  'tickets',
  'maintenance',
  'services',
  'tasks',
  ...CONTACTS,
];
/** Entries in the books, which are voided and never corrected or deleted. */
const ENTRIES = ['invoices', 'receipts', 'adjustments', 'settlements', 'bills', 'payments'];

const forEach = (resources, routes) => Object.assign({}, ...resources.map(routes));

export const EXPECTED_ACCESS: Record<string, string[]> = {
  ...forEach(RECORDS, (resource) => ({
    [`GET ${resource}`]: READERS,
    [`GET ${resource}/:id`]: READERS,
    [`GET ${resource}/:id/history`]: READERS,
    [`POST ${resource}`]: WRITERS,
    [`PUT ${resource}/:id`]: WRITERS,
    [`POST ${resource}/:id/history/:entry/revert`]: WRITERS,
    [`POST ${resource}/:id/history/:entry/revert/preview`]: WRITERS,
    [`GET ${resource}/:id/deletion-preview`]: WRITERS,
    [`DELETE ${resource}/:id`]: WRITERS,
    [`GET ${resource}/:id/restore-preview`]: ADMIN,
    [`POST ${resource}/:id/restore`]: ADMIN,
  })),
  ...forEach(['maintenance', 'tasks', 'comments', 'documents'], (resource) => ({
    [`GET ${resource}`]: READERS_AND_FIELD,
    [`GET ${resource}/:id`]: READERS_AND_FIELD,
  })),
  'POST comments': WORKERS,
  'POST documents': WORKERS,
  ...forEach(CONTACTS, (resource) => ({
    [`GET ${resource}/:id/erasure-preview`]: ADMIN,
    [`POST ${resource}/:id/erase`]: ADMIN,
  })),
  'GET properties/options': READERS,
  'GET properties/names': READERS,
  'GET properties/:id/money': FINANCE_READERS,
  'POST property-leases/:id/renew': WRITERS,
  'POST property-leases/:id/correct/preview': WRITERS,
  'POST property-leases/:id/delete/preview': WRITERS,
  'POST rooms/bulk': WRITERS,

  'POST tenancies/:id/renew': WRITERS,
  'POST tenancies/:id/change-room': WRITERS,
  'POST tenancies/:id/notice': WRITERS,
  'POST tenancies/:id/end': WRITERS,
  'POST tenancies/:id/opening-balance': STAFF,
  'POST tenancies/:id/write-off': STAFF,
  'POST tenancies/:id/settle': STAFF,
  'POST tenancies/:id/settlement-preview': STAFF,
  'POST tenancies/:id/rent-difference': WRITERS,
  'POST tenancies/:id/change-deposit': STAFF,
  'POST tenancies/:id/change-deposit/preview': STAFF,
  'POST tenancies/:id/refund': STAFF,
  'POST tenancies/:id/cancel': WRITERS,
  'POST tenancies/:id/cancel/preview': WRITERS,
  'POST tenancies/:id/undo': WRITERS,
  'POST tenancies/:id/undo/preview': WRITERS,
  'POST tenancies/:id/delete/preview': WRITERS,
  'GET tenancies/:id/statement': READERS,
  'GET tenancies/:id/account-statement': READERS,
  'GET tenancies/:id/statement/pdf': READERS,
  'GET tenancies/:id/open-debts': READERS,

  ...forEach([...ENTRIES, 'rent-runs'], (resource) => ({
    [`GET ${resource}`]: READERS,
    [`GET ${resource}/:id`]: READERS,
    [`GET ${resource}/:id/history`]: READERS,
  })),
  ...forEach(ENTRIES, (resource) => ({ [`POST ${resource}/:id/void`]: STAFF })),
  'POST rent-runs': STAFF,
  'POST rent-runs/:id/void': STAFF,
  'POST rent-runs/:id/void/preview': STAFF,
  'POST invoices': STAFF,
  'POST invoices/:id/credit': STAFF,
  'GET invoices/:id/pdf': READERS,
  'GET receipts/:id/pdf': READERS,
  'GET settlements/:id/pdf': READERS,
  'POST receipts': STAFF,
  'POST receipts/:id/allocate': STAFF,
  'POST bills': STAFF,
  'POST bills/:id/credit': STAFF,
  'GET bills/:id/recharge-preview': STAFF,
  'POST bills/:id/recharge': STAFF,
  'POST payments': STAFF,
  'POST commissions/:id/approve': STAFF,
  'GET accounts': READERS,
  'GET accounts/:id': READERS,
  'PUT accounts/:id/xero-code': ADMIN,
  'GET added-accounts': READERS,
  'GET added-accounts/:id': READERS,
  'GET added-accounts/:id/history': READERS,
  'POST added-accounts': ADMIN,
  'PUT added-accounts/:id': ADMIN,
  'DELETE added-accounts/:id': ADMIN,
  'POST added-accounts/:id/history/:entry/revert': ADMIN,
  'POST added-accounts/:id/history/:entry/revert/preview': ADMIN,
  'GET added-accounts/:id/deletion-preview': ADMIN,
  'GET added-accounts/:id/restore-preview': ADMIN,
  'POST added-accounts/:id/restore': ADMIN,
  'POST added-accounts/:id/retire': ADMIN,
  'POST added-accounts/:id/reactivate': ADMIN,
  'GET tenant-vacancies': READERS,
  'GET arrears': READERS,
  'GET account-arrears': READERS,
  'GET tenant-accounts': READERS,
  'GET reports/:name': READERS,
  'GET reports/:name/page': READERS,
  'GET reports/:name/export': READERS,

  'GET colleagues': READERS,
  'POST tickets/:id/start': WRITERS,
  'POST tickets/:id/wait': WRITERS,
  'POST tickets/:id/resolve': WRITERS,
  'POST tickets/:id/reopen': WRITERS,
  'POST maintenance/:id/start': WORKERS,
  'POST maintenance/:id/tick': WORKERS,
  'POST maintenance/:id/complete': WORKERS,
  'POST maintenance/:id/cancel': WRITERS,
  'POST maintenance/:id/reopen': WRITERS,
  'GET services/:id/dates': READERS,
  'POST services/bulk': WRITERS,
  'POST services/:id/correct/preview': WRITERS,
  'POST services/:id/skip': WRITERS,
  'POST services/:id/move': WRITERS,
  'POST services/:id/pause': WRITERS,
  'POST services/:id/resume': WRITERS,
  'POST tasks/:id/complete': WORKERS,
  'POST tasks/:id/reopen': WORKERS,

  'POST maintenance/:id/cost': STAFF,
  'POST maintenance/:id/cost/preview': STAFF,
  'POST maintenance/:id/void-cost': STAFF,
  'POST maintenance/:id/void-cost/preview': STAFF,
  'POST bills/visits': STAFF,
  'POST bills/visits/preview': STAFF,

  'POST imports/:resource': WRITERS,
  'GET imports/:resource/fields': WRITERS,
  'GET imports/:resource/template': WRITERS,

  'GET bank-lines': FINANCE_READERS,
  'GET bank-lines/:id': FINANCE_READERS,
  'GET bank-lines/:id/history': FINANCE_READERS,
  'GET bank-accounts': FINANCE_READERS,
  'POST bank-statements': STAFF,
  'POST bank-statements/preview': STAFF,
  'GET bank-lines/:id/candidates': FINANCE_READERS,
  'POST bank-lines/:id/match': STAFF,
  'POST bank-lines/:id/ignore': STAFF,
  'POST bank-lines/:id/unmatch': STAFF,

  'GET months': FINANCE_READERS,
  'GET months/closed-through': READERS,
  'GET months/:month': FINANCE_READERS,
  'POST months/:month/close': ADMIN,
  'POST months/:month/reopen': ADMIN,

  // Each list adds its own rule, which exports.test.ts compares with the lines here.
  'GET exports/:resource': READERS,

  'POST uploads': WRITERS,
  'GET documents/:id/content': READERS_AND_FIELD,
  'GET documents/:id/thumbnail': READERS_AND_FIELD,
  'GET documents/:id/link': READERS_AND_FIELD,
  'GET documents/:id/signed-content': ANYBODY,

  'GET health': ANYBODY,
  'POST auth/token': ANYBODY,
  'POST auth/password-link': ANYBODY,
  'POST auth/set-password': ANYBODY,
  'POST auth/logout': SIGNED_IN,
  'GET auth/user': READERS_AND_FIELD,
  'PUT auth/user': SIGNED_IN,
  'POST auth/password': SIGNED_IN,
  'GET auth/two-factor': SIGNED_IN,
  'POST auth/two-factor/setup': SIGNED_IN,
  'POST auth/two-factor/enable': SIGNED_IN,
  'POST auth/two-factor/recovery-codes': SIGNED_IN,
  'POST auth/two-factor/disable': SIGNED_IN,

  'GET live': READERS_AND_FIELD,
  'GET counters': READERS,
  'GET activity': READERS,
  'GET search': READERS,
  'GET notifications': READERS,
  'POST notifications/:id/assign': WRITERS,
  'POST notifications/:id/snooze': WRITERS,
  'POST notifications/:id/unsnooze': WRITERS,
  'GET agenda': READERS_AND_FIELD,
  'GET calendar': READERS,
  'GET overviews/financial': FINANCE_READERS,
  'GET overviews/operational': READERS,

  'GET settings': READERS,
  'GET settings/logo': READERS,
  'PUT settings': ADMIN,
  'GET settings/history': ADMIN,
  'POST settings/history/:entry/revert': ADMIN,

  'GET staff': ADMIN,
  'POST staff': ADMIN,
  'GET staff/:id': ADMIN,
  'GET staff/:id/history': ADMIN,
  'PUT staff/:id': ADMIN,
  'DELETE staff/:id': ADMIN,
  'POST staff/:id/history/:entry/revert': ADMIN,
  'POST staff/:id/history/:entry/revert/preview': ADMIN,
  'GET staff/:id/deletion-preview': ADMIN,
  'GET staff/:id/restore-preview': ADMIN,
  'POST staff/:id/restore': ADMIN,
  'POST staff/invitations': ADMIN,
  'POST staff/:id/reset-password': ADMIN,
  'POST staff/:id/reset-two-factor': ADMIN,
  'POST staff/:id/deactivate': ADMIN,
  'POST staff/:id/reactivate': ADMIN,

  'GET api-keys': ADMIN,
  'POST api-keys': ADMIN,
  'GET api-keys/:id': ADMIN,
  'GET api-keys/:id/history': ADMIN,
  'POST api-keys/:id/revoke': ADMIN,

  'GET events': ADMIN,
  'GET events/options': ADMIN,
  'GET events/:id': ADMIN,
  'GET events/:id/records': ADMIN,
  'GET deleted': ADMIN,
  'GET deleted/:id': ADMIN,
  'GET system': ADMIN,
  'POST system/jobs/:id/retry': ADMIN,
};
