import { Injectable } from '@nestjs/common';
import { sql } from 'kysely';
import { FIRST_BANK_ACCOUNT } from '../../../../../common/banking.js';
import { sumOf, toDollars } from '../../../../../common/money.js';
import {
  checksumOf,
  Database,
  Dispatcher,
  findTable,
  headerKey,
  InvalidInput,
  parseInput,
  readSheets,
  type Origin,
} from '../../../platform/index.js';
import type { StatementLine } from '../lines/bank-line.js';
import { invoiceNumbersIn, referencesIn } from '../matching/clues.js';
import { leadFinder } from '../matching/leads.js';
import { BeginBankImport, ImportBankLines, knownAmong } from './commands.js';
import { guessLayout, headersIn, isBankHeader, layoutProblem, parseLayout } from './layout.js';
import { readLines } from './read-lines.js';
import type { BankAccount, StatementImport, StatementPreview } from './views.js';
import { reworded } from './warnings.js';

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

  async preview(upload: Upload): Promise<StatementPreview> {
    const { lines, errors, ...statement } = await this.read(upload);
    const known = await knownAmong(this.db, lines);

    return {
      ...statement,
      errors: errors.slice(0, 100),
      imported: lines.length - known.size,
      duplicates: known.size,
      money_in: toDollars(sumOf(lines, (line) => Math.max(line.amount, 0))),
      money_out: toDollars(sumOf(lines, (line) => Math.max(-line.amount, 0))),
      lines: lines.slice(0, 20).map(({ date, amount, description, fingerprint }) => ({
        date,
        amount: toDollars(amount),
        description,
        is_duplicate: known.has(fingerprint),
      })),
    };
  }

  async import(upload: Upload, caller: Origin): Promise<StatementImport> {
    const { bank_account, lines, problem, errors, warnings } = await this.read(upload);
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
    await this.store(statement_id, lines, { actor, backdatedTo, batchId: statement_id });

    const { imported, matched } = await this.db
      .selectFrom('bank_lines')
      .select(sql<number>`count(*)`.as('imported'))
      .select(sql<number>`count(*) filter (where matched_on_import)`.as('matched'))
      .where('statement_id', '=', statement_id)
      .executeTakeFirstOrThrow();
    const counts = { imported, duplicates: lines.length - imported, matched };
    return { statement_id, bank_account, ...counts, ...(warnings.length > 0 && { warnings }) };
  }

  private async store(statement_id: string, all: StatementLine[], origin: Origin): Promise<void> {
    const known = await knownAmong(this.db, all);
    const fresh = all.filter((line) => !known.has(line.fingerprint));
    if (!fresh[0]) return;

    const leadsFor = await leadFinder(this.db, fresh[0].date);
    for (const commit of inCommits(fresh)) {
      const lines = commit.map((line) => ({ ...line, leads: leadsFor(line) }));
      await this.dispatcher.dispatch(ImportBankLines, {}, origin, { statement_id, lines });
    }
  }

  private async read({ content, fields }: Upload) {
    const form = parseInput(BeginBankImport, fields);
    const bank_account = await this.accountNamed(form.bank_account);

    const given = form.mapping ? parseLayout(form.mapping) : undefined;
    const mapped = given ? headersIn(given).map(headerKey) : [];
    const table = findTable(
      await readSheets(content),
      (key) => isBankHeader(key) || mapped.includes(key),
    );

    const mapping = given ?? guessLayout(table.headers, table.rows);
    const problem = layoutProblem(mapping, table.headers) ?? null;
    const read = problem
      ? { lines: [], errors: [], warnings: [] }
      : await readLines(table, mapping, bank_account);
    const headers = table.headers.filter(Boolean);
    const warnings = [...read.warnings, ...(await reworded(this.db, read.lines))];
    return { bank_account, headers, mapping, problem, ...read, warnings };
  }

  /** An account keeps the spelling with which it was first named. */
  private async accountNamed(name: string | null | undefined): Promise<string> {
    const names = (await this.accounts()).map((account) => account.name);
    if (!name) return names[0] ?? FIRST_BANK_ACCOUNT;
    return names.find((known) => known.toLowerCase() === name.toLowerCase()) ?? name;
  }
}
