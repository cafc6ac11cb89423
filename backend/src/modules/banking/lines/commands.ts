import { action, RecordCommand } from '#platform/define';
import { Conflict } from '#platform/errors';
import { Requires, type UnitOfWork } from '#platform/eventing';
import { displayIdOf, NestedList, Text, Version, withErrorPath } from '#platform/records';
import { anyOf } from '#platform/storage';
import {
  paymentRecord,
  receiptRecord,
  reinstatePayment,
  reinstateReceipt,
  reversePayment,
  reverseReceipt,
} from '#modules/billing';
import type { Reversal } from '#modules/journal';
import { unmatchedOf, type Match } from './bank-line.js';
import { MatchPart, resolvePart } from './match-part.js';
import { bankLineRecord } from './record.js';

@Requires('post')
class BankLineCommand extends RecordCommand {
  @Version() version?: number | null;
}

async function loadOpenLine(work: UnitOfWork, command: BankLineCommand) {
  const line = await work.load(bankLineRecord, command);
  if (line.state.ignored) throw new Conflict(`${displayIdOf(line)} is ignored. Undo that first`);
  if (unmatchedOf(line.state) === 0) throw new Conflict(`${displayIdOf(line)} is matched already`);
  return line;
}

/** Several parts split the line. Any amount that they leave over stays unmatched. */
export class MatchBankLine extends BankLineCommand {
  @NestedList('Parts', MatchPart, { required: 'At least one part is required' })
  parts!: MatchPart[];
}

export const matchLine = action(MatchBankLine, async (work, command) => {
  let line = await loadOpenLine(work, command);

  for (const [index, part] of command.parts.entries()) {
    const matches = [await withErrorPath(`parts.${index}`, () => resolvePart(work, line, part))];
    line = work.record(bankLineRecord, line.id, [{ type: 'BankLineMatched', data: { matches } }]);
  }
  return line.id;
});

export class IgnoreBankLine extends BankLineCommand {
  @Text('Reason') reason?: string | null;
}

export const ignoreLine = action(IgnoreBankLine, async (work, command) => {
  const { id } = await loadOpenLine(work, command);
  const data = { reason: command.reason ?? null };
  return work.record(bankLineRecord, id, [{ type: 'BankLineIgnored', data }]).id;
});

/** Voids the receipt or payment that a match created, or reinstates the one that it returned. */
async function undoMatch(work: UnitOfWork, { resource, id, is_return }: Match, reversal: Reversal) {
  if (resource === 'receipts') {
    const receipt = await work.load(receiptRecord, { id });
    return is_return ? reinstateReceipt(work, receipt) : reverseReceipt(work, receipt, reversal);
  }
  const payment = await work.load(paymentRecord, { id });
  return is_return ? reinstatePayment(work, payment) : reversePayment(work, payment, reversal);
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

/** Reopens a matched or ignored line, and voids the receipts and payments that its matches created. */
class UnmatchBankLine extends BankLineCommand {}

export const unmatchLine = action(UnmatchBankLine, async (work, command) => {
  const line = await work.load(bankLineRecord, command);
  const { matches, ignored } = line.state;
  if (matches.length === 0 && !ignored) return line.id;

  const made = matches.filter((match) => match.is_made);
  await checkNotReturned(work, made);

  const data = { released: matches.map((match) => match.id), date: work.today };
  work.record(bankLineRecord, line.id, [{ type: 'BankLineReopened', data }]);

  const reversal = { date: work.today, reason: `Bank line ${displayIdOf(line)} was unmatched` };
  for (const match of matches.filter((one) => one.is_made || one.is_return)) {
    await undoMatch(work, match, reversal);
  }
  return line.id;
});
