import { isDeepStrictEqual } from 'node:util';
import { action } from '#platform/define';
import { Conflict } from '#platform/errors';
import { Requires } from '#platform/eventing';
import { newId, Text } from '#platform/records';
import { bankAccountRecord } from '#modules/journal';
import { bankAccountOf } from '../accounts/lookup.js';
import { importLine, type LineWithSuggestions } from '../auto-matching/import-line.js';
import { hasConcurrentImport } from './duplicates.js';
import type { SavedLayout } from './layout.js';

/** Records nothing, and returns the import's id. A repeated request gets the same id. */
@Requires('post')
export class BeginBankImport {
  @Text('Bank account', { max: 100, description: 'Your own name for it. The first, unless given' })
  bank_account?: string | null;

  @Text('Mapping', {
    max: 8000,
    description: 'A `Layout` as JSON, where the columns are not known. The account remembers it',
  })
  mapping?: string | null;
}

export const beginImport = action(BeginBankImport, () => Promise.resolve(newId()));

@Requires('post')
export class AddStatementAccount {
  bank_account!: string;
}

export const addAccount = action(AddStatementAccount, bankAccountOf);

@Requires('post')
export class ImportBankLines {
  statement_id!: string;
  lines!: LineWithSuggestions[];
  /** The number of the last stored line that `lines` were compared with. */
  seen!: number;
}

/** Another import has just stored lines, so the check for duplicates has to run again. */
export class ConcurrentImportError extends Conflict {}

export const importLines = action(ImportBankLines, async (work, command) => {
  if (await hasConcurrentImport(work.db, command))
    throw new ConcurrentImportError('Another import has added lines');

  for (const line of command.lines) await importLine(work, command.statement_id, line);
  return [];
});

@Requires('post')
export class SaveBankMapping {
  name!: string;
  mapping!: SavedLayout;
}

export const saveMapping = action(SaveBankMapping, async (work, { name, mapping }) => {
  const id = await bankAccountOf(work, { bank_account: name });
  const { state } = await work.load(bankAccountRecord, { id });

  if (!isDeepStrictEqual(state.mapping, mapping)) {
    work.record(bankAccountRecord, id, [{ type: 'BankAccountMappingSaved', data: { mapping } }]);
  }
  return id;
});
