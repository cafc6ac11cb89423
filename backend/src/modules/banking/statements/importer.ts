import { Injectable } from '@nestjs/common';
import { sql } from 'kysely';
import { FIRST_BANK_ACCOUNT } from '#common/banking';
import { sumOf, toDollars } from '#common/money';
import { monthOf } from '#common/months';
import { InvalidInput } from '#platform/errors';
import { Dispatcher, type CommandContext } from '#platform/eventing';
import { parseInput } from '#platform/records';
import { abortable, checksumOf, Database } from '#platform/storage';
import { closedMonthWarnings } from '#modules/journal';
import { includesName } from '../accounts/lookup.js';
import type { StatementLine } from '../lines/bank-line.js';
import { invoiceNumbersIn, referencesIn } from '../text/description.js';
import { loadNameSuggester } from '../auto-matching/name-suggestions.js';
import { BOTH_AMOUNTS_QUESTION } from './amounts.js';
import { balanceOn } from './balances.js';
import { Columns } from './columns.js';
import {
  AddStatementAccount,
  BeginBankImport,
  ImportBankLines,
  ConcurrentImportError,
  SaveBankMapping,
} from './commands.js';
import { continuityWarnings } from './continuity.js';
import { CURRENCY_QUESTION } from './currencies.js';
import { compareWithStored, type DuplicateCheck } from './duplicates.js';
import type { FileLine } from './fingerprints.js';
import { parseLayout, type SavedLayout } from './layout.js';
import { RecordStatementBalances } from './record-balances.js';
import { readStatement } from './read-statement.js';
import type { BankAccount, StatementImport, StatementPreview } from './views.js';
import { repeatWarnings } from './warnings.js';

interface Upload {
  content: Buffer;
  fields: Record<string, string>;
}

/** A line that becomes a receipt takes about as long to store as this many other lines. */
const RECEIPT_WEIGHT = 20;
const COMMIT_WEIGHT = 200;

function* splitIntoCommits(lines: StatementLine[]): Generator<StatementLine[]> {
  let commit: StatementLine[] = [];
  let weight = 0;

  for (const line of lines) {
    const references = [...referencesIn(line.description), ...invoiceNumbersIn(line.description)];
    weight += references.length > 0 ? RECEIPT_WEIGHT : 1;
    commit.push(line);
    if (weight < COMMIT_WEIGHT) continue;

    yield commit;
    [commit, weight] = [[], 0];
  }
  if (commit.length > 0) yield commit;
}

/** Drops the properties that only reading needs, since the whole line is stored in its event. */
function toStoredLine({
  row,
  withoutRemarks,
  writtenDate,
  hasStatus,
  ...line
}: FileLine): StatementLine {
  return line;
}

/** The file is not stored. An interrupted import is finished by importing the same file again. */
@Injectable()
export class StatementImporter {
  constructor(
    private readonly db: Database,
    private readonly dispatcher: Dispatcher,
  ) {}

  /** The bank accounts, in the order of their first use. */
  async accounts(): Promise<BankAccount[]> {
    const { rows } = await sql<BankAccount>`
      select coalesce(account.name, bank_account) as name, last_date, open from (
        select bank_account, max(date) as last_date, min(number) as first_line,
          count(*) filter (where unmatched <> 0 and not is_ignored) as open
        from bank_lines group by bank_account
      ) as line left join bank_accounts as account on lower(statement_name) = lower(bank_account)
      order by first_line`.execute(this.db);
    return rows;
  }

  async preview(upload: Upload, signal?: AbortSignal): Promise<StatementPreview> {
    const { lines, errors, warnings, range, statementName, stated, ...statement } =
      await this.read(upload);
    const { checks } = await compareWithStored(abortable(this.db, signal), lines);
    const duplicates = checks.filter((check) => check.stored).length;
    const columns = new Columns(range);
    // A file that overlaps the account's lines is of that account, and leaves no gap.
    const gaps =
      stated && duplicates === 0 ? await continuityWarnings(this.db, statementName, stated) : [];

    return {
      ...statement,
      samples: statement.headers.map((header) => `${columns.filled(header)[0] ?? ''}`.slice(0, 60)),
      errors: errors.slice(0, 100),
      warnings: [...warnings, ...gaps, ...(await this.warningsAbout(checks))],
      imported: lines.length - duplicates,
      duplicates,
      money_in: toDollars(sumOf(lines, (line) => Math.max(line.amount, 0))),
      money_out: toDollars(sumOf(lines, (line) => Math.max(-line.amount, 0))),
      closing_balance: stated ? toDollars(balanceOn(stated.to, stated, lines)) : null,
      lines: checks.slice(0, 20).map(({ line, stored, repeats }) => ({
        date: line.date,
        amount: toDollars(line.amount),
        description: line.description,
        is_duplicate: stored !== undefined,
        may_repeat: repeats !== undefined,
      })),
    };
  }

  async import(upload: Upload, caller: CommandContext): Promise<StatementImport> {
    const { bank_account, statementName, stated, lines, problem, errors, ...read } =
      await this.read(upload);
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
    const context = { actor, backdatedTo };

    await this.dispatcher.dispatch(AddStatementAccount, {}, context, {
      bank_account: statementName,
    });
    if (upload.fields.mapping && !begun.repeatOf) {
      // These answers apply to this file only, so they are not saved.
      const answers = { ...read.mapping.answers };
      delete answers[CURRENCY_QUESTION];
      delete answers[BOTH_AMOUNTS_QUESTION];
      const mapping = { layout: { ...read.mapping, answers }, headers: read.range.headers };
      await this.dispatcher.dispatch(SaveBankMapping, {}, context, { name: bank_account, mapping });
    }
    const batch = { ...context, batchId: statement_id };
    const checks = await this.store(statement_id, lines, batch);
    const balances = { bank_account: statementName, stated, lines };
    const recorded =
      stated && (await this.dispatcher.dispatch(RecordStatementBalances, {}, batch, balances));
    const warnings = [
      ...read.warnings,
      ...(await this.warningsAbout(checks)),
      ...(recorded?.warnings ?? []),
    ];

    const { imported, matched } = await this.db
      .selectFrom('bank_lines')
      .select(sql<number>`count(*)`.as('imported'))
      .select(sql<number>`count(*) filter (where matched_on_import)`.as('matched'))
      .where('statement_id', '=', statement_id)
      .executeTakeFirstOrThrow();
    const counts = { imported, duplicates: lines.length - imported, matched };
    return { statement_id, bank_account, ...counts, ...(warnings.length > 0 && { warnings }) };
  }

  private async warningsAbout(checks: DuplicateCheck[]): Promise<string[]> {
    const months = checks.filter(({ stored }) => !stored).map(({ line }) => monthOf(line.date));
    return [...repeatWarnings(checks), ...(await closedMonthWarnings(this.db, months))];
  }

  /** Finding duplicates is too slow for the writer's turn, which only checks for a concurrent import. */
  private async store(
    statement_id: string,
    all: FileLine[],
    context: CommandContext,
  ): Promise<DuplicateCheck[]> {
    const { checks, seen } = await compareWithStored(this.db, all, statement_id);
    const fresh = checks.filter(({ stored }) => !stored).map(({ line }) => toStoredLine(line));
    if (!fresh[0]) return checks;

    try {
      const suggestByName = await loadNameSuggester(this.db, fresh[0].date);
      for (const commit of splitIntoCommits(fresh)) {
        const lines = commit.map((line) => ({ ...line, leads: suggestByName(line) }));
        await this.dispatcher.dispatch(ImportBankLines, {}, context, { statement_id, seen, lines });
      }
      return checks;
    } catch (error) {
      if (error instanceof ConcurrentImportError) return this.store(statement_id, all, context);
      throw error;
    }
  }

  private async read({ content, fields }: Upload) {
    const form = parseInput(BeginBankImport, fields);
    const { name, statementName, saved } = await this.accountNamed(form.bank_account);
    const given = form.mapping ? parseLayout(form.mapping) : undefined;
    const statement = await readStatement(content, statementName, given, saved);
    return { ...statement, bank_account: name, statementName };
  }

  /** Lines keep the first name of their account, so that renaming it changes no fingerprint. */
  private async accountNamed(given: string | null | undefined) {
    const accounts = await this.db
      .selectFrom('bank_accounts')
      .select(['name', 'names', 'is_main', 'mapping'])
      .execute();
    const wanted = given ?? accounts.find((one) => one.is_main)?.name ?? FIRST_BANK_ACCOUNT;
    const account = accounts.find(({ names }) => includesName(names, wanted));

    return {
      name: account?.name ?? wanted,
      statementName: account?.names[0] ?? wanted,
      saved: account?.mapping as SavedLayout | null | undefined,
    };
  }
}
