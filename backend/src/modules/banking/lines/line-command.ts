import { formatCents, type Cents } from '#common/money';
import { RecordCommand } from '#platform/define';
import { Conflict } from '#platform/errors';
import { Requires, type UnitOfWork } from '#platform/eventing';
import { displayIdOf, Money, Text, Version } from '#platform/records';
import { settledStatusOf, unmatchedOf, type BankLine } from './bank-line.js';
import { bankLineRecord } from './record.js';

@Requires('post')
export class BankLineCommand extends RecordCommand {
  @Version() version?: number | null;
}

/** The base of a command that posts a line by itself. */
export class PostBankLine extends BankLineCommand {
  @Money('Amount', { positive: true, description: 'All that is left of the line, unless given' })
  amount?: Cents | null;

  @Text('Rule', { description: 'Suggests the same for each line that has all of these words' })
  rule_description?: string | null;
}

export async function loadOpenLine(
  work: UnitOfWork,
  command: BankLineCommand,
  { orIgnored = false } = {},
) {
  const line = await work.load(bankLineRecord, command);
  const name = displayIdOf(line);
  if (line.state.ignored && !orIgnored) throw new Conflict(`${name} is ignored. Undo that first`);
  if (unmatchedOf(line.state) === 0) {
    throw new Conflict(`${name} is ${settledStatusOf(line.state)} already`);
  }
  return line;
}

/** The amount that was asked for, or else all that is left of the line. */
export function partOf(line: BankLine, amount?: Cents | null): Cents {
  const left = unmatchedOf(line);
  if ((amount ?? left) > left || left === 0) {
    const message = `Only ${formatCents(left)} of this line is left to match`;
    throw new Conflict(message, { amount: message });
  }
  return amount ?? left;
}
