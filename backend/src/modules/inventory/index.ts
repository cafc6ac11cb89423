import type { Feature } from '#platform/define';
import { assets } from './assets/index.js';
import { assetLabelsFeature } from './labels/index.js';
import { paybackFeature } from './payback/index.js';
import { deliveries } from './procurements/deliveries.js';
import { procurementPdfFeature } from './procurements/pdf.js';
import { procurements } from './procurements/resource.js';
import { renovations } from './renovations/index.js';
import { stockMovements } from './supplies/movements.js';
import { supplies } from './supplies/resource.js';
import { totalsFeature } from './totals.js';

export { isDeletedApartFromProperty } from './assets/deletion.js';
export { assets, procurements, renovations, stockMovements, supplies };
export { validateAsset, type AssetView } from './assets/index.js';
export { addAsset, AssetFields, assetRecord, type Asset } from './records/asset.js';

/** Fitting out a home: what is ordered, owned and kept in stock, and when it pays back. */
/**
 * An order's lines count what has been received, so the rule against receiving too much is a
 * decision on one record.
 *
 * - Stock is not stored. A query adds up the movements since the last count.
 * - A renovation is declared in `leasing`, since it keeps rooms from being let.
 */
export const inventory: Feature[] = [
  totalsFeature,
  renovations,
  procurements,
  procurementPdfFeature,
  deliveries,
  assetLabelsFeature,
  assets,
  supplies,
  stockMovements,
  paybackFeature,
];
