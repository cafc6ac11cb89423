import { listPath } from './client.js';
import { forBoth, type BySize, type Product } from './product.js';
import type { ResultRow } from './results.js';
import { firstIdIn, patternOf, replay, requestRows } from './screens.js';

const ASSET_SORTS = [
  'asset_number',
  'name',
  'category',
  'condition',
  'purchase_date',
  'cost',
  'warranty_end',
];
const ASSET_FILTERS = [
  { location: 'room' },
  { location: 'store' },
  { category: 'bed' },
  { condition: 'damaged' },
  { owner: 'landlord' },
  { status: 'disposed' },
  ...['desk', 'marina', 'marina desk', 'cmr01', 'AST-00042', 'a'].map((q) => ({ q })),
];

const OTHER_SORTS = {
  supplies: ['name', 'in_stock'],
  'stock-movements': ['date'],
  procurements: ['procurement_number', 'total'],
  deliveries: ['date'],
  renovations: ['start_date', 'remaining'],
  inspections: ['date'],
};

async function requestsTo(product: Product): Promise<Map<string, string>> {
  const client = await product.signIn();
  const [property_id, room_id] = [
    await firstIdIn(client, 'properties'),
    await firstIdIn(client, 'rooms'),
  ];
  const range = [0, 49];
  const assets = (sort: string[], filter = {}) =>
    listPath('assets', { range, sort, filter: { status: 'active', ...filter } });

  const paths = [
    ...ASSET_SORTS.flatMap((key) => [assets([key, 'ASC']), assets([key, 'DESC'])]),
    ...[...ASSET_FILTERS, { property_id }, { room_id }].map((filter) =>
      assets(['asset_number', 'DESC'], filter),
    ),
    ...Object.entries(OTHER_SORTS).flatMap(([name, keys]) =>
      keys.map((key) => listPath(name, { range, sort: [key, 'DESC'] })),
    ),
    '/api/renovations/totals',
    '/api/procurements/totals',
    listPath('tenant-vacancies', { range }),
    listPath('rooms', { range }),
    `/api/properties/${property_id}/payback`,
    '/api/notifications',
    '/api/search?q=desk',
  ];
  return new Map(paths.map((path) => [patternOf(path), path]));
}

/** The lists of the fit-out, with every sort and filter of the assets, and what those records slow down. */
export async function* fitOutLists(products: BySize<Product>): AsyncGenerator<ResultRow> {
  const results = await replay(products, await forBoth(products, requestsTo));
  yield* requestRows(
    `The p95 of ${results.length} requests, with ten assets for each room`,
    results,
  );
}
