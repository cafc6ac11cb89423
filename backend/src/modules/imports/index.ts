import type { Feature } from '#platform/define';
import { importActions, importWording } from './commands.js';
import { ImportController } from './controller.js';
import { importableLayouts } from './export/layouts.js';
import { finishImport, ImportIdempotency } from './idempotency.js';
import { Imports } from './imports.js';
import { ImportRunner } from './runner.js';
import { undoFeature } from './undo/index.js';

/** Imports spreadsheets through the decisions of the ordinary commands. */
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
