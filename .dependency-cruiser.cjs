const TESTS =
  '\\.test\\.tsx?$|^(backend|infra)/test/|^e2e/|^backend/src/modules/.*/test-scenario\\.ts$';

/** A module's demo data. Only the demo loads it, and it may import the demo's helpers. */
const DEMO_PARTS = '^backend/src/modules/.*/demo(\\.ts$|/)';

/** Run by name rather than imported, or read by a tool. */
const ENTRY_POINTS = '^infra/bin/|\\.d\\.ts$';

/** A rule that keeps the source in `from` away from `to`. */
const forbid = (name, from, to) => ({
  name,
  severity: 'error',
  from: { path: from, pathNot: TESTS },
  to,
});

/**
 * Each folder of `root` may import only those before it in the list, so no two folders can form a
 * cycle. A folder that is not listed may import all of them, and none may import it.
 */
const layers = (root, folders) => [
  ...folders.map((folder, index) =>
    forbid(`layers-of-${root}`, `^${root}/${folder}/`, {
      path: `^${root}/[^/]+/`,
      pathNot: `^${root}/(${folders.slice(0, index + 1).join('|')})/`,
    }),
  ),
  forbid(`list-this-folder-in-the-layers-of-${root}`, `^${root}/([^/]+)/`, {
    path: `^${root}/[^/]+/`,
    pathNot: `^${root}/($1|${folders.join('|')})/`,
  }),
];

const exceptDemoParts = (rule) => ({
  ...rule,
  from: { ...rule.from, pathNot: [TESTS, DEMO_PARTS] },
});

/** @type {import('dependency-cruiser').IConfiguration} */
module.exports = {
  forbidden: [
    { name: 'no-cycles', severity: 'error', from: {}, to: { circular: true } },
    { name: 'no-unresolved', severity: 'error', from: {}, to: { couldNotResolve: true } },
    {
      name: 'no-orphans',
      severity: 'error',
      from: { orphan: true, pathNot: [TESTS, ENTRY_POINTS] },
      to: {},
    },

    ...layers('backend/src', ['platform', 'migrations', 'modules', 'demo']).map(exceptDemoParts),
    exceptDemoParts(forbid('demo-parts-are-not-imported', '^backend/', { path: DEMO_PARTS })),
    ...layers('backend/src/platform', [
      'storage',
      'records',
      'eventing',
      'jobs',
      'auth',
      'monitoring',
      'formats',
      'api',
      'define',
    ]),
    ...layers('backend/src/platform/storage', ['database', 'files', 'keys']),
    ...layers('backend/src/platform/records', ['fields', 'reporting']),
    ...layers('backend/src/platform/eventing', [
      'log',
      'reading',
      'projections',
      'commands',
      'deletion',
      'erasure',
      'backup',
    ]),
    ...layers('backend/src/platform/formats', ['documents', 'spreadsheets', 'pdf']),
    ...layers('backend/src/platform/api', [
      'http',
      'uploads',
      'live',
      'listing',
      'resources',
      'history',
      'routes',
    ]),

    // The first two serve every record type, so they may know none. backend/test/module-tables.test.ts
    // holds SQL to the same order.
    ...layers('backend/src/modules', [
      'search',
      'exports',
      'people',
      'documents',
      'administration',
      'backups',
      'notifications',
      'comments',
      'audit',
      'journal',
      'portfolio',
      'leasing',
      'printing',
      'billing',
      'inventory',
      'operations',
      'templates',
      'signing',
      'enquiries',
      'banking',
      'collections',
      'portal',
      'messaging',
      'accounting',
      'imports',
      'reports',
    ]),
    ...layers('backend/src/modules/people', ['contacts', 'links', 'erasure', 'directories']),
    ...layers('backend/src/modules/imports', [
      'columns',
      'rows',
      'people',
      'importers',
      'rent-roll',
      'export',
    ]),
    ...layers('backend/src/modules/templates', [
      'fields',
      'markup',
      'layout',
      'templates',
      'agreements',
    ]),
    ...layers('backend/src/modules/portfolio', [
      'records',
      'property-leases',
      'properties',
      'landlords',
    ]),
    ...layers('backend/src/modules/leasing', [
      'records',
      'tenancies',
      'tenancy-lifecycle',
      'rooms',
      'tenants',
      'vacancies',
    ]),
    ...layers('backend/src/modules/documents', [
      'records',
      'uploads',
      'photos',
      'documents',
      'erasure',
    ]),

    ...layers('backend/src/modules/administration', [
      'accesses',
      'api-keys',
      'deleted',
      'settings',
      'staff',
      'two-factor',
    ]),
    ...layers('backend/src/modules/banking', [
      'text',
      'accounts',
      'rules',
      'lines',
      'auto-matching',
      'statements',
      'reconciliation',
      'erasure',
    ]),

    ...layers('backend/src/modules/billing', [
      'records',
      'shared',
      'receivables',
      'payables',
      'rent',
      'utilities',
      'deposits',
      'tenancy-changes',
      'charges',
      'invoices',
      'receipts',
      'bills',
      'payments',
      'adjustments',
      'settlements',
      'rent-runs',
      'accounts',
      'printing',
      'payment-batches',
    ]),

    ...layers('backend/src/modules/inventory', ['records', 'assets', 'supplies', 'procurements']),

    ...layers('backend/src/modules/operations', [
      'records',
      'shared',
      'tickets',
      'maintenance',
      'costing',
      'services',
      'tasks',
      'inspections',
    ]),

    ...layers('backend/src/modules/enquiries', ['records', 'booking-fees', 'enquiries']),
    ...layers('backend/src/modules/signing', ['records', 'pdf', 'requests', 'signers']),
    ...layers('backend/src/modules/portal', ['access', 'accounts', 'tickets']),
    ...layers('backend/src/modules/messaging', [
      'records',
      'kinds',
      'wording',
      'delivery',
      'sending',
    ]),
    forbid('modules-meet-at-an-index', '^backend/src/modules/([^/]+)/', {
      path: '^backend/src/modules/[^/]+/',
      pathNot: ['^backend/src/modules/$1/', '/index\\.ts$'],
    }),
    forbid('common-stands-alone', '^common/', { pathNot: '^common/' }),

    ...layers('frontend/src', [
      'ui',
      'api',
      'public',
      'portal',
      'signing',
      'listing',
      'records',
      'features',
      'app',
    ]),
    ...layers('frontend/src/ui', ['theme', 'toasts', 'cards', 'table', 'files', 'dialogs', 'form']),
    ...layers('frontend/src/api', ['generated', 'session', 'live']),
    ...layers('frontend/src/records', [
      'registry',
      'links',
      'buttons',
      'commands',
      'history',
      'fields',
      'form',
      'bulk',
      'list',
      'board',
      'detail',
    ]),
    ...layers('frontend/src/features', [
      'people',
      'journal',
      'messaging',
      'portfolio',
      'leasing',
      'comments',
      'signing',
      'documents',
      'billing',
      'inventory',
      'operations',
      'templates',
      'enquiries',
      'banking',
      'collections',
      'accounting',
      'imports',
      'administration',
      'audit',
      'search',
      'notifications',
      'reports',
    ]),
    ...layers('frontend/src/features/people', ['contacts', 'directories']),
    ...layers('frontend/src/features/people/contacts', ['cards', 'inputs', 'erasure']),
    ...layers('frontend/src/features/messaging', ['sending', 'settings']),
    ...layers('frontend/src/features/portfolio', ['lease-terms', 'property-leases', 'properties']),
    ...layers('frontend/src/features/leasing', ['tenancies', 'rooms']),
    ...layers('frontend/src/features/documents', ['photos']),
    ...layers('frontend/src/features/billing', [
      'shared',
      'payments',
      'payment-batches',
      'bills',
      'receipts',
      'rent-runs',
      'invoices',
      'settlements',
    ]),
    ...layers('frontend/src/features/inventory', ['shared', 'assets', 'supplies', 'procurements']),
    ...layers('frontend/src/features/operations', [
      'shared',
      'costing',
      'maintenance',
      'tickets',
      'tasks',
      'inspections',
      'agenda',
    ]),
    ...layers('frontend/src/features/enquiries', ['booking-fees', 'enquiries']),
    ...layers('frontend/src/features/banking', ['import', 'match', 'posting']),
    ...layers('frontend/src/features/accounting', ['accountant']),
    ...layers('frontend/src/features/administration', ['two-factor', 'settings']),
    ...layers('frontend/src/features/reports', ['monthly']),
    ...layers('frontend/src/features/reports/overviews', ['financial', 'operational']),
    forbid('only-the-app-registers-features', '^frontend/src/(?!app/features\\.ts$)', {
      path: '^frontend/src/features/.+/index\\.ts$',
    }),

    forbid('frontend-knows-no-server', '^frontend/', { path: '^(backend|infra)/' }),
    forbid('backend-knows-no-launcher', '^backend/', { path: '^(infra|frontend)/' }),
    forbid('source-knows-no-tests', '^(backend|common|frontend|infra)/', { path: TESTS }),
    // Two folders are left out: they run the tests, generators and benchmark, and are not shipped.
    forbid('shipped-code-needs-no-dev-packages', '^(backend/|infra/(?!tooling/|bench/))', {
      dependencyTypes: ['npm-dev', 'npm-no-pkg', 'npm-unknown'],
      dependencyTypesNot: ['type-only'],
    }),
    forbid('bootstrap-needs-no-packages', '^infra/(bin|bootstrap|support)/', {
      path: '^(node_modules|backend|common|infra/(cli|postgres))/',
    }),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: 'specify',
    tsConfig: { fileName: 'tsconfig.json' },
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['roomledger-source', 'import', 'require', 'node', 'default', 'types'],
      mainFields: ['module', 'main', 'types'],
    },
  },
};
