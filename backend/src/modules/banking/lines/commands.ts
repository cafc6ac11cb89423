import { action } from '#platform/define';
import { NestedList, Text, withErrorPath } from '#platform/records';
import { recordMatches } from './book-entries.js';
import { BankLineCommand, loadOpenLine } from './line-command.js';
import { MatchPart } from './match-part.js';
import { bankLineRecord } from './record.js';
import { resolvePart } from './resolve-part.js';

/** Several parts split the line. Any amount that they leave over stays unmatched. */
export class MatchBankLine extends BankLineCommand {
  @NestedList('Parts', MatchPart, { required: 'At least one part is required' })
  parts!: MatchPart[];
}

export const matchLine = action(MatchBankLine, async (work, command) => {
  // A caller who gives the current version has seen that the line is ignored.
  let line = await loadOpenLine(work, command, { orIgnored: command.version != null });

  for (const [index, part] of command.parts.entries()) {
    const matches = await withErrorPath(`parts.${index}`, () => resolvePart(work, line, part));
    line = await recordMatches(work, line, matches);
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
