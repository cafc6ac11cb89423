/*
 * Who may call each route, stated apart from the code that enforces it. A new route needs a line
 * here, and a new resource needs its name in `RECORDS`.
 */

const ADMIN = ['admin'];
const STAFF = [...ADMIN, 'staff'];
const SIGNED_IN = [...STAFF, 'viewer'];
const READERS = [...SIGNED_IN, 'an API key'];
const ANYBODY = [...READERS, 'signed out'];

export const CALLERS = ANYBODY;

const CONTACTS = ['landlords', 'tenants', 'agents', 'vendors', 'others'];
const RECORDS = [
  'properties',
  'property-leases',
  'rooms',
  'tenancies',
  'documents',
  'commissions',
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
    [`POST ${resource}`]: STAFF,
    [`PUT ${resource}/:id`]: STAFF,
    [`POST ${resource}/:id/history/:entry/revert`]: STAFF,
    [`POST ${resource}/:id/history/:entry/revert/preview`]: STAFF,
    [`GET ${resource}/:id/deletion-preview`]: STAFF,
    [`DELETE ${resource}/:id`]: STAFF,
    [`GET ${resource}/:id/restore-preview`]: ADMIN,
    [`POST ${resource}/:id/restore`]: ADMIN,
  })),
  ...forEach(CONTACTS, (resource) => ({
    [`GET ${resource}/:id/erasure-preview`]: ADMIN,
    [`POST ${resource}/:id/erase`]: ADMIN,
  })),
  'GET properties/options': READERS,
  'GET properties/:id/money': READERS,
  'POST property-leases/:id/renew': STAFF,
  'POST property-leases/:id/correct/preview': STAFF,
  'POST property-leases/:id/delete/preview': STAFF,
  'POST rooms/bulk': STAFF,

  'POST tenancies/:id/renew': STAFF,
  'POST tenancies/:id/change-room': STAFF,
  'POST tenancies/:id/notice': STAFF,
  'POST tenancies/:id/end': STAFF,
  'POST tenancies/:id/opening-balance': STAFF,
  'POST tenancies/:id/write-off': STAFF,
  'POST tenancies/:id/settle': STAFF,
  'POST tenancies/:id/settlement-preview': STAFF,
  'POST tenancies/:id/rent-difference': STAFF,
  'POST tenancies/:id/change-deposit': STAFF,
  'POST tenancies/:id/change-deposit/preview': STAFF,
  'POST tenancies/:id/refund': STAFF,
  'POST tenancies/:id/cancel': STAFF,
  'POST tenancies/:id/cancel/preview': STAFF,
  'POST tenancies/:id/undo': STAFF,
  'POST tenancies/:id/undo/preview': STAFF,
  'POST tenancies/:id/delete/preview': STAFF,
  'GET tenancies/:id/statement': READERS,
  'GET tenancies/:id/account-statement': READERS,
  'GET tenancies/:id/statement/pdf': READERS,
  'GET tenancies/:id/open-debts': READERS,

  ...forEach([...ENTRIES, 'rent-runs', 'bank-lines'], (resource) => ({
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
  'GET tenant-vacancies': READERS,
  'GET arrears': READERS,
  'GET account-arrears': READERS,
  'GET tenant-accounts': READERS,
  'GET reports/:name': READERS,
  'GET reports/:name/page': READERS,
  'GET reports/:name/export': READERS,

  'POST imports/:resource': STAFF,
  'GET imports/:resource/fields': STAFF,
  'GET imports/:resource/template': STAFF,

  'GET bank-accounts': READERS,
  'POST bank-statements': STAFF,
  'POST bank-statements/preview': STAFF,
  'GET bank-lines/:id/candidates': READERS,
  'POST bank-lines/:id/match': STAFF,
  'POST bank-lines/:id/ignore': STAFF,
  'POST bank-lines/:id/unmatch': STAFF,

  // Each list adds its own rule, which exports.test.ts compares with the lines here.
  'GET exports/:resource': READERS,

  'POST uploads': STAFF,
  'GET documents/:id/content': READERS,
  'GET documents/:id/link': READERS,
  'GET documents/:id/signed-content': ANYBODY,

  'GET health': ANYBODY,
  'POST auth/token': ANYBODY,
  'POST auth/password-link': ANYBODY,
  'POST auth/set-password': ANYBODY,
  'POST auth/logout': SIGNED_IN,
  'GET auth/user': READERS,
  'PUT auth/user': SIGNED_IN,
  'POST auth/password': SIGNED_IN,

  'GET live': READERS,
  'GET counters': READERS,
  'GET activity': READERS,
  'GET search': READERS,
  'GET notifications': READERS,
  'GET overviews/financial': READERS,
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
