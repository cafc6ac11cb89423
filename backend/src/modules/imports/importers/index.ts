import type { Importable } from '#common/imports';
import { assetImporter } from './assets.js';
import { chargeImporter } from './charges.js';
import { landlordImporter, tenantImporter } from './contacts.js';
import type { Importer } from './importer.js';
import { propertyImporter } from './properties.js';
import { roomImporter } from './rooms.js';
import { tenancyImporter } from './tenancies.js';

export const IMPORTERS: Record<Importable, Importer> = {
  landlords: landlordImporter,
  properties: propertyImporter,
  rooms: roomImporter,
  tenants: tenantImporter,
  tenancies: tenancyImporter,
  charges: chargeImporter,
  assets: assetImporter,
};
