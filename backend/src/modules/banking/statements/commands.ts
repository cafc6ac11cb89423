import { isDeepStrictEqual } from 'node:util';
import { CommandHandler } from '@nestjs/cqrs';
import { Conflict, Decider, newId, Requires, Text, type Work } from '../../../platform/index.js';
import { importLine, type LineWithLeads } from '../matching/import-line.js';
import { bankAccountRecord, findBankAccount, type SavedLayout } from './bank-account.js';
import { isOvertaken } from './duplicates.js';

/** Records nothing, and answers with the import's id: the same one for a repeated request. */
@Requires('write')
export class BeginBankImport {
  @Text('Bank account', { max: 100, description: 'Your own name for it. The first, unless given' })
  bank_account?: string | null;

  @Text('Mapping', {
    max: 8000,
    description: 'A `Layout` as JSON, where the columns are not known. The account remembers it',
  })
  mapping?: string | null;
}

@Requires('write')
export class ImportBankLines {
  statement_id!: string;
  lines!: LineWithLeads[];
  /** The number of the last stored line that they were compared with. */
  seen!: number;
}

/** The lines have to be compared again, with those that another import has just stored. */
export class Overtaken extends Conflict {}

@Requires('write')
export class SaveBankMapping {
  name!: string;
  mapping!: SavedLayout;
}

@CommandHandler(BeginBankImport)
export class BeginBankImportHandler extends Decider<BeginBankImport> {
  protected decide(): Promise<string> {
    return Promise.resolve(newId());
  }
}

@CommandHandler(ImportBankLines)
export class ImportBankLinesHandler extends Decider<ImportBankLines> {
  protected async decide(command: ImportBankLines, work: Work): Promise<string[]> {
    if (await isOvertaken(work.db, command)) throw new Overtaken('Another import has added lines');

    for (const line of command.lines) await importLine(work, command.statement_id, line);
    return [];
  }
}

@CommandHandler(SaveBankMapping)
export class SaveBankMappingHandler extends Decider<SaveBankMapping> {
  protected async decide({ name, mapping }: SaveBankMapping, work: Work): Promise<string> {
    const known = await findBankAccount(work.db, name);
    const { id, state } = known
      ? await work.load(bankAccountRecord, known)
      : await work.create(bankAccountRecord, { type: 'BankAccountAdded', data: { name } });

    if (!isDeepStrictEqual(state.mapping, mapping)) {
      work.record(bankAccountRecord, id, [{ type: 'BankAccountMappingSaved', data: { mapping } }]);
    }
    return id;
  }
}
