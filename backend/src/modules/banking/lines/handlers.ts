import { CommandHandler } from '@nestjs/cqrs';
import {
  anyOf,
  Conflict,
  Decider,
  displayIdOf,
  within,
  type Work,
} from '../../../platform/index.js';
import {
  paymentRecord,
  receiptRecord,
  reinstatePayment,
  reinstateReceipt,
  reversePayment,
  reverseReceipt,
} from '../../billing/index.js';
import type { Reversal } from '../../journal/index.js';
import { unmatchedOf, type Match } from './bank-line.js';
import { IgnoreBankLine, MatchBankLine, UnmatchBankLine } from './commands.js';
import { matchFor } from './parts.js';
import { bankLineRecord } from './projection.js';

async function loadOpen(work: Work, command: MatchBankLine | IgnoreBankLine) {
  const line = await work.load(bankLineRecord, command);
  if (line.state.ignored) throw new Conflict(`${displayIdOf(line)} is ignored. Undo that first`);
  if (unmatchedOf(line.state) === 0) throw new Conflict(`${displayIdOf(line)} is matched already`);
  return line;
}

@CommandHandler(MatchBankLine)
export class MatchBankLineHandler extends Decider<MatchBankLine> {
  protected async decide(command: MatchBankLine, work: Work): Promise<string> {
    let line = await loadOpen(work, command);

    for (const [index, part] of command.parts.entries()) {
      const matches = [await within(`parts.${index}`, () => matchFor(work, line, part))];
      line = work.record(bankLineRecord, line.id, [{ type: 'BankLineMatched', data: { matches } }]);
    }
    return line.id;
  }
}

@CommandHandler(IgnoreBankLine)
export class IgnoreBankLineHandler extends Decider<IgnoreBankLine> {
  protected async decide(command: IgnoreBankLine, work: Work): Promise<string> {
    const { id } = await loadOpen(work, command);
    const data = { reason: command.reason ?? null };
    return work.record(bankLineRecord, id, [{ type: 'BankLineIgnored', data }]).id;
  }
}

/** Takes back what a match did to its receipt or payment. */
async function undo(work: Work, { resource, id, is_return }: Match, reversal: Reversal) {
  if (resource === 'receipts') {
    const receipt = await work.load(receiptRecord, { id });
    return is_return ? reinstateReceipt(work, receipt) : reverseReceipt(work, receipt, reversal);
  }
  const payment = await work.load(paymentRecord, { id });
  return is_return ? reinstatePayment(work, payment) : reversePayment(work, payment, reversal);
}

async function checkNotReturned(work: Work, made: Match[]): Promise<void> {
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

@CommandHandler(UnmatchBankLine)
export class UnmatchBankLineHandler extends Decider<UnmatchBankLine> {
  protected async decide(command: UnmatchBankLine, work: Work): Promise<string> {
    const line = await work.load(bankLineRecord, command);
    const { matches, ignored } = line.state;
    if (matches.length === 0 && !ignored) return line.id;

    const made = matches.filter((match) => match.is_made);
    await checkNotReturned(work, made);

    const data = { released: matches.map((match) => match.id), date: work.today };
    work.record(bankLineRecord, line.id, [{ type: 'BankLineReopened', data }]);

    const reversal = { date: work.today, reason: `Bank line ${displayIdOf(line)} was unmatched` };
    for (const match of matches.filter((one) => one.is_made || one.is_return)) {
      await undo(work, match, reversal);
    }
    return line.id;
  }
}
