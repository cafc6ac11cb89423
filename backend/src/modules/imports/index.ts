import type { Feature } from '#platform/define';
import { importActions, importWording } from './commands.js';
import { ImportController } from './controller.js';
import { importableLayouts } from './export/layouts.js';
import { finishImport, ImportIdempotency } from './idempotency.js';
import { Imports } from './imports.js';
import { ImportRunner } from './runner.js';
import { undoFeature } from './undo/index.js';

/** Imports spreadsheets through the decisions of the ordinary commands. */
/**
 * One function decides a page of rows. The check runs it on work that is never stored, and the
 * import again in each commit, so there is no state to resume.
 *
 * - In the check, no page sees another. Repeats are found over the whole file first, one property's
 *   rows share a page, and new people are remembered across pages.
 * - A rent roll's rows are rearranged so that each stands alone, and then go through the importers
 *   of properties, rooms and tenancies.
 */
export const imports: Feature[] = [
  {
    commandWording: importWording,
    extensions: importableLayouts,
    controllers: [ImportController],
    providers: [
      Imports,
      ImportRunner,
      ImportIdempotency,
      ...[...importActions, finishImport].map(({ handler }) => handler),
    ],
  },
  undoFeature,
];
