import { stringify } from 'csv-stringify/sync';
import type { Day } from '#common/calendar';
import { toCents, toDollars, type Cents } from '#common/money';
import type { CommandContext } from '#platform/eventing';
import { Database } from '#platform/storage';
import type { DemoContext } from '../../../demo/context.js';
import { CategoriseBankLine } from '../lines/categorise.js';
import { IgnoreBankLine, MatchBankLine } from '../lines/commands.js';
import { TransferBankLine } from '../lines/transfers.js';
import { StatementImporter } from '../statements/importer.js';

const HEADERS = [
  'Transaction date',
  'Description',
  'Withdrawals (SGD)',
  'Deposits (SGD)',
  'Balance',
];

type Decision =
  | { parts: ({ receipt_id: string } | { payment_id: string })[] }
  | { account: string; rule_description?: string }
  | { bank_account_id: string; rule_description?: string }
  | { reason: string };

export interface Line {
  date: Day;
  description: string;
  /** In dollars, and negative for money out. */
  amount: number;
  /** What staff do with the line, unless the import has matched it. Without one it stays open. */
  decision?: Decision;
}

/** A bank account as the bank knows it. Each statement moves its balance on. */
export interface AccountAtBank {
  name: string;
  balance: Cents;
}

function commandFor(decision: Decision) {
  if ('parts' in decision) return MatchBankLine;
  if ('account' in decision) return CategoriseBankLine;
  return 'reason' in decision ? IgnoreBankLine : TransferBankLine;
}

function toFile(account: AccountAtBank, lines: Line[]): Buffer {
  const rows = lines.map(({ date, description, amount }) => {
    account.balance += toCents(amount);
    const [out, into] = amount < 0 ? [-amount, ''] : ['', amount];
    return [date, description, out, into, toDollars(account.balance)];
  });
  return Buffer.from(stringify([HEADERS, ...rows]));
}

/** Imports a statement of these lines, and works through it. */
export async function importStatement(
  { app, dispatcher }: DemoContext,
  context: CommandContext,
  account: AccountAtBank,
  given: Line[],
): Promise<void> {
  if (given.length === 0) return;

  const lines = given.toSorted((a, b) => a.date.localeCompare(b.date));
  const upload = { content: toFile(account, lines), fields: { bank_account: account.name } };
  const { statement_id } = await app.get(StatementImporter).import(upload, context);
  const imported = await app
    .get(Database)
    .selectFrom('bank_lines')
    .select(['id', 'unmatched'])
    .where('statement_id', '=', statement_id)
    .orderBy('number')
    .execute();

  for (const [index, { id, unmatched }] of imported.entries()) {
    const decision = lines[index]?.decision;
    if (!decision || unmatched === 0) continue;

    await dispatcher.dispatch(commandFor(decision), decision, context, { id });
  }
}
