import { action } from '#platform/define';
import { Conflict } from '#platform/errors';
import type { UnitOfWork } from '#platform/eventing';
import { displayIdOf } from '#platform/records';
import { anyOf } from '#platform/storage';
import type { Reversal } from '#modules/journal';
import type { Match } from './bank-line.js';
import { BOOK_ENTRY_KINDS } from './entry-kinds.js';
import { BankLineCommand } from './line-command.js';
import { undoBatches } from './match-batch.js';
import { bankLineRecord } from './record.js';
import { unpairOtherSide } from './transfers.js';

/** Voids the receipt or payment that a match created, or reinstates the one that it returned. */
async function undoMatch(work: UnitOfWork, { resource, id, is_return }: Match, reversal: Reversal) {
  const kind = BOOK_ENTRY_KINDS[resource];
  const entry = await work.load(kind.type, { id });
  return is_return ? kind.reinstate(work, entry) : kind.reverse(work, entry, reversal);
}

async function checkNotReturned(work: UnitOfWork, made: Match[]): Promise<void> {
  const returning = await work.db
    .selectFrom('bank_matches')
    .innerJoin('bank_lines', 'bank_lines.id', 'line_id')
    .select('display_id')
    .where('record_id', '=', anyOf(made.map((match) => match.id)))
    .where('is_return', '=', true)
    .executeTakeFirst();

  if (returning) {
    throw new Conflict(`This money was returned on ${returning.display_id}. Undo that line first`);
  }
}

/** Undoes all that was decided for a line, and voids the receipts and payments that it created. */
class UnmatchBankLine extends BankLineCommand {}

export const unmatchLine = action(UnmatchBankLine, async (work, command) => {
  const line = await work.load(bankLineRecord, command);
  const { matches, categories, transfer, ignored } = line.state;
  const is_whole = categories.length > 0 || transfer ? (true as const) : undefined;
  if (matches.length === 0 && !is_whole && !ignored) return line.id;

  const made = matches.filter((match) => match.is_made);
  await checkNotReturned(work, made);

  const data = { released: matches.map((match) => match.id), date: work.today, is_whole };
  work.record(bankLineRecord, line.id, [{ type: 'BankLineReopened', data }]);
  if (transfer) await unpairOtherSide(work, line);

  const reversal = { date: work.today, reason: `Bank line ${displayIdOf(line)} was unmatched` };
  const inBatches = await undoBatches(work, line, reversal.reason);
  for (const match of matches.filter((one) => one.is_made || one.is_return)) {
    if (!inBatches.includes(match.id)) await undoMatch(work, match, reversal);
  }
  return line.id;
});
