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
