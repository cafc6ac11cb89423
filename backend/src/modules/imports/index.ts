import type { Feature } from '../../platform/index.js';
import { importHandlers } from './commands.js';
import { ImportController } from './controller.js';
import { Imports } from './imports.js';
import { FinishImportHandler, ImportRepeats } from './repeats.js';
import { ImportRunner } from './runner.js';

export { importColumns } from './columns/index.js';
export { isAboutAlternate, type Part } from './columns/people.js';
export { openingBalancesOf } from './importers/lookups.js';
export { relationshipCells } from './people/relationship-dates.js';

/** Spreadsheets of records, taken in through the ordinary commands' decisions. */
export const imports: Feature[] = [
  {
    controllers: [ImportController],
    providers: [Imports, ImportRunner, ImportRepeats, FinishImportHandler, ...importHandlers],
  },
];
