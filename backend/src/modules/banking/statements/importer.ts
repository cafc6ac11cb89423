import { Injectable } from '@nestjs/common';
import { sql } from 'kysely';
import { FIRST_BANK_ACCOUNT } from '../../../../../common/banking.js';
import { sumOf, toDollars } from '../../../../../common/money.js';
import {
  abortable,
  checksumOf,
  Database,
  Dispatcher,
  InvalidInput,
  parseInput,
  readSheets,
  type Origin,
} from '../../../platform/index.js';
import type { StatementLine } from '../lines/bank-line.js';
import { invoiceNumbersIn, referencesIn } from '../matching/clues.js';
import { leadFinder } from '../matching/leads.js';
import { BOTH_AMOUNTS_QUESTION } from './amounts.js';
import { findBankAccount } from './bank-account.js';
import { chooseLayout } from './choose-layout.js';
import { Columns } from './columns.js';
import { BeginBankImport, ImportBankLines, Overtaken, SaveBankMapping } from './commands.js';
import { CURRENCY_QUESTION } from './currencies.js';
import { compareWithStored, type Verdict } from './duplicates.js';
import type { FileLine } from './fingerprints.js';
import { refuseOtherFormats } from './formats.js';
import { headersIn, layoutProblem, parseLayout } from './layout.js';
import type { StatementQuestion } from './questions.js';
import { readLines } from './read-lines.js';
import { findStatement } from './statement-table.js';
import type { BankAccount, StatementImport, StatementPreview } from './views.js';
import { repeatWarnings } from './warnings.js';

interface Upload {
  content: Buffer;
  fields: Record<string, string>;
}

/** A line that becomes a receipt holds the writer about as long as this many that do not. */
const RECEIPT_WEIGHT = 20;
const COMMIT_WEIGHT = 200;

function* inCommits(lines: StatementLine[]): Generator<StatementLine[]> {
  let commit: StatementLine[] = [];
  let weight = 0;

  for (const line of lines) {
    const clues = [...referencesIn(line.description), ...invoiceNumbersIn(line.description)];
    weight += clues.length > 0 ? RECEIPT_WEIGHT : 1;
    commit.push(line);
    if (weight < COMMIT_WEIGHT) continue;

    yield commit;
    [commit, weight] = [[], 0];
  }
  if (commit.length > 0) yield commit;
}

/** Without what only the reading needed, since all that a line holds goes into its event. */
function toStore({
  row,
  withoutRemarks,
  writtenDate,
  hasStatus,
  ...line
}: FileLine): StatementLine {
  return line;
}

/** For a caller who has no dialog to show the question. */
function howToAnswer({ text, key, options }: StatementQuestion): string {
  const values = options.map(({ value }) => `"${value}"`).join(' or ');
  return `${text} In the mapping's answers, set ${JSON.stringify(key)} to ${values}`;
}

/** The file is not kept. One that was cut off part-way is finished by importing it again. */
@Injectable()
export class StatementImporter {
  constructor(
    private readonly db: Database,
    private readonly dispatcher: Dispatcher,
  ) {}

  /** In the order in which they were first used. */
  async accounts(): Promise<BankAccount[]> {
    const { rows } = await sql<BankAccount>`
      select bank_account as name, max(date) as last_date,
        count(*) filter (where unmatched <> 0 and not is_ignored) as open
      from bank_lines group by bank_account order by min(number)`.execute(this.db);
    return rows;
  }

  async preview(upload: Upload, signal?: AbortSignal): Promise<StatementPreview> {
    const { lines, errors, warnings, table, ...statement } = await this.read(upload);
    const { verdicts } = await compareWithStored(abortable(this.db, signal), lines);
    const duplicates = verdicts.filter((verdict) => verdict.stored).length;
    const columns = new Columns(table);

    return {
      ...statement,
      samples: statement.headers.map((header) => `${columns.filled(header)[0] ?? ''}`.slice(0, 60)),
      errors: errors.slice(0, 100),
      warnings: [...warnings, ...repeatWarnings(verdicts)],
      imported: lines.length - duplicates,
      duplicates,
      money_in: toDollars(sumOf(lines, (line) => Math.max(line.amount, 0))),
      money_out: toDollars(sumOf(lines, (line) => Math.max(-line.amount, 0))),
      lines: verdicts.slice(0, 20).map(({ line, stored, repeats }) => ({
        date: line.date,
        amount: toDollars(line.amount),
        description: line.description,
        is_duplicate: stored !== undefined,
        may_repeat: repeats !== undefined,
      })),
    };
  }

  async import(upload: Upload, caller: Origin): Promise<StatementImport> {
    const { bank_account, lines, problem, errors, ...read } = await this.read(upload);
    if (problem) throw new InvalidInput({ mapping: problem });
    if (errors.length > 0) {
      const named = errors
        .slice(0, 5)
        .map((one) => `Row ${one.row}, ${one.column}: ${one.message}`);
      throw new InvalidInput({ file: `Nothing was imported. ${named.join('. ')}` });
    }

    const file = { checksum: checksumOf(upload.content) };
    const begun = await this.dispatcher.dispatch(BeginBankImport, upload.fields, caller, file);
    const [statement_id = ''] = begun.ids;
    const { actor, backdatedTo } = caller;
    const origin = { actor, backdatedTo };

    if (upload.fields.mapping && !begun.repeatOf) {
      // These answers vouch for one file, and say nothing of the next.
      const answers = { ...read.mapping.answers };
      delete answers[CURRENCY_QUESTION];
      delete answers[BOTH_AMOUNTS_QUESTION];
      const mapping = { layout: { ...read.mapping, answers }, headers: read.table.headers };
      await this.dispatcher.dispatch(SaveBankMapping, {}, origin, { name: bank_account, mapping });
    }
    const verdicts = await this.store(statement_id, lines, { ...origin, batchId: statement_id });
    const warnings = [...read.warnings, ...repeatWarnings(verdicts)];

    const { imported, matched } = await this.db
      .selectFrom('bank_lines')
      .select(sql<number>`count(*)`.as('imported'))
      .select(sql<number>`count(*) filter (where matched_on_import)`.as('matched'))
      .where('statement_id', '=', statement_id)
      .executeTakeFirstOrThrow();
    const counts = { imported, duplicates: lines.length - imported, matched };
    return { statement_id, bank_account, ...counts, ...(warnings.length > 0 && { warnings }) };
  }

  /** The comparison is too slow for the writer's turn, which only checks that it still holds. */
  private async store(statement_id: string, all: FileLine[], origin: Origin): Promise<Verdict[]> {
    const { verdicts, seen } = await compareWithStored(this.db, all, statement_id);
    const fresh = verdicts.filter(({ stored }) => !stored).map(({ line }) => toStore(line));
    if (!fresh[0]) return verdicts;

    try {
      const leadsFor = await leadFinder(this.db, fresh[0].date);
      for (const commit of inCommits(fresh)) {
        const lines = commit.map((line) => ({ ...line, leads: leadsFor(line) }));
        await this.dispatcher.dispatch(ImportBankLines, {}, origin, { statement_id, seen, lines });
      }
      return verdicts;
    } catch (error) {
      if (error instanceof Overtaken) return this.store(statement_id, all, origin);
      throw error;
    }
  }

  private async read({ content, fields }: Upload) {
    const form = parseInput(BeginBankImport, fields);
    const bank_account = await this.accountNamed(form.bank_account);
    const given = form.mapping ? parseLayout(form.mapping) : undefined;
    const saved = (await findBankAccount(this.db, bank_account))?.mapping;

    refuseOtherFormats(content);
    const sheets = await readSheets(content);
    const mapped = [given, saved?.layout].flatMap((layout) => (layout ? headersIn(layout) : []));
    const table = findStatement(sheets, mapped);
    const layout = await chooseLayout(table, given, saved);

    const unfit = layoutProblem(layout.mapping, table.headers);
    const read = unfit
      ? { lines: [], errors: [], warnings: [], questions: [] }
      : await readLines(table, layout.mapping, bank_account);
    if (sheets.length > 1) read.warnings.push(`Only the sheet "${table.sheet}" is read`);

    const open = read.questions.find(({ answer }) => answer === null);
    const problem = unfit ?? (open ? howToAnswer(open) : null);
    const headers = table.headers.filter(Boolean);
    return { bank_account, table, headers, problem, ...layout, ...read };
  }

  /** An account keeps the spelling with which it was first named. */
  private async accountNamed(name: string | null | undefined): Promise<string> {
    const names = (await this.accounts()).map((account) => account.name);
    if (!name) return names[0] ?? FIRST_BANK_ACCOUNT;
    return names.find((known) => known.toLowerCase() === name.toLowerCase()) ?? name;
  }
}
