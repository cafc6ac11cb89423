import { CommandHandler } from '@nestjs/cqrs';
import { sql } from 'kysely';
import { Decider, newId, Requires, Text, type Db, type Work } from '../../../platform/index.js';
import type { StatementLine } from '../lines/bank-line.js';
import { importLine, type LineWithLeads } from '../matching/import-line.js';

/** Records nothing, and answers with the import's id: the same one for a repeated request. */
@Requires('write')
export class BeginBankImport {
  @Text('Bank account', { max: 100, description: 'Your own name for it. The first, unless given' })
  bank_account?: string | null;

  @Text('Mapping', {
    max: 8000,
    description: 'A `Layout` as JSON, where the columns are not known',
  })
  mapping?: string | null;
}

@Requires('write')
export class ImportBankLines {
  statement_id!: string;
  lines!: LineWithLeads[];
}

@CommandHandler(BeginBankImport)
export class BeginBankImportHandler extends Decider<BeginBankImport> {
  protected decide(): Promise<string> {
    return Promise.resolve(newId());
  }
}

@CommandHandler(ImportBankLines)
export class ImportBankLinesHandler extends Decider<ImportBankLines> {
  protected async decide({ statement_id, lines }: ImportBankLines, work: Work): Promise<string[]> {
    const known = await knownAmong(work.db, lines);

    for (const given of lines.filter((line) => !known.has(line.fingerprint))) {
      await importLine(work, statement_id, given);
    }
    return [];
  }
}

/** The fingerprints of those lines that have been imported before. */
export async function knownAmong(db: Db, lines: StatementLine[]): Promise<Set<string>> {
  const { rows } = await sql<{ fingerprint: string }>`
    select fingerprint from bank_lines
    where fingerprint = any(${lines.map((line) => line.fingerprint)})`.execute(db);
  return new Set(rows.map((row) => row.fingerprint));
}
