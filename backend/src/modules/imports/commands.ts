import type { Type } from '@nestjs/common';
import { IMPORT_KINDS, type ImportKind } from '#common/imports';
import { action } from '#platform/define';
import { Conflict } from '#platform/errors';
import { Requires } from '#platform/eventing';
import type { CommandWording } from '#platform/records';
import { IMPORTERS } from './importers.js';
import { noNewPeople } from './people/contact-resolver.js';
import { processPage } from './process-page.js';
import type { Entry, RowMessage } from './rows/entry.js';

/** One commit of an import. The Audit Log words its entry from this stored class name. */
@Requires('write')
class ImportRows {
  entries!: Entry[];
}

export const IMPORT_COMMANDS: Record<ImportKind, Type<ImportRows>> = {
  'rent-roll': class ImportRentRoll extends ImportRows {},
  landlords: class ImportLandlords extends ImportRows {},
  properties: class ImportProperties extends ImportRows {},
  rooms: class ImportRooms extends ImportRows {},
  tenants: class ImportTenants extends ImportRows {},
  tenancies: class ImportTenancies extends ImportRows {},
  charges: class ImportCharges extends ImportRows {},
  assets: class ImportAssets extends ImportRows {},
};

export const importWording = IMPORT_KINDS.map((resource): CommandWording => ({
  command: IMPORT_COMMANDS[resource],
  mainEvent: IMPORTERS[resource].rowEvent,
  importedRows: resource === 'rent-roll' ? 'rooms of a rent roll' : resource,
}));

/** Rows that passed validation, but that a concurrent change has since made invalid. */
export class LateConflict extends Conflict {
  constructor(readonly messages: RowMessage[]) {
    super('Records were changed while the file was being imported');
  }
}

/** Each action looks its rows up again at the writer, so that no record is created twice. */
export const importActions = IMPORT_KINDS.map((resource) =>
  action(IMPORT_COMMANDS[resource], async (work, { entries }) => {
    const { created, errors } = await processPage(work, resource, entries, noNewPeople());
    if (errors.length > 0) throw new LateConflict(errors);
    return created.map(({ id }) => id);
  }),
);
