import type { ImportKind } from '#common/imports';
import { assetImporter } from './importers/assets.js';
import { chargeImporter } from './importers/charges.js';
import { landlordImporter, tenantImporter } from './importers/contacts.js';
import type { Importer } from './importers/importer.js';
import { propertyImporter } from './importers/properties.js';
import { roomImporter } from './importers/rooms.js';
import { tenancyImporter } from './importers/tenancies.js';
import { rentRollImporter } from './rent-roll/importer.js';

export const IMPORTERS: Record<ImportKind, Importer> = {
  'rent-roll': rentRollImporter,
  landlords: landlordImporter,
  properties: propertyImporter,
  rooms: roomImporter,
  tenants: tenantImporter,
  tenancies: tenancyImporter,
  charges: chargeImporter,
  assets: assetImporter,
};
