import type { UnitOfWork } from '#platform/eventing';
import { idsOf, withoutSpans, type LoadedRecord, type Span } from '#platform/records';
import { bankRuleRecord } from '../rules/rule.js';
import { keywordsOf } from '../text/description.js';
import type { Mentions } from './mentions.js';

/** A line's text, with the parts of it that an erasure takes. */
interface ErasedText {
  text: string;
  spans: Span[];
}

/**
 * The rules, deleted ones too, that have ever named the person. A rule may hold only a part of a name,
 * so one also counts if it finds a line by words that the erasure takes from that line.
 */
export async function rulesMentioning(
  work: UnitOfWork,
  mentions: Mentions,
  lines: ErasedText[],
): Promise<LoadedRecord[]> {
  const wordsOfLines = lines.map(({ text, spans }) => ({
    before: keywordsOf(text),
    after: keywordsOf(withoutSpans(text, spans)),
  }));

  function namesThem(description: string): boolean {
    const words = keywordsOf(description);
    const finds = (onLine: string[]) => words.every((word) => onLine.includes(word));
    return (
      mentions.spansIn(description, false).length > 0 ||
      wordsOfLines.some(({ before, after }) => finds(before) && !finds(after))
    );
  }

  const rules = await work.db
    .selectFrom('bank_rules')
    .select('id')
    .where('erased', '=', false)
    .execute();
  const versions = (await work.pastOf(bankRuleRecord, idsOf(rules))).map(({ after }) => after);
  const naming = versions.filter(({ state }) => namesThem(state.description));
  return work.findAll(bankRuleRecord, [...new Set(idsOf(naming))]);
}
