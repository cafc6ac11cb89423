import { counted } from '../../../../../common/terms.js';
import {
  redactionOf,
  withoutSpans,
  type DomainEvent,
  type ErasureRule,
  type Folded,
  type Span,
  type Work,
} from '../../../platform/index.js';
import { contactRecord } from '../../people/index.js';
import type { BankLine, BankLineEvent } from '../lines/bank-line.js';
import { bankLineRecord } from '../lines/projection.js';
import { recordsFound, recordsOfAccount } from './candidates.js';
import { Mentions } from './mentions.js';

async function mentionsOf(work: Work, personId: string): Promise<Mentions> {
  const steps = await work.pastOf(contactRecord, [personId]);
  const others = await work.db
    .selectFrom('contacts')
    .select(['id', 'label as name', 'contact_id_number', 'banking_account_number'])
    .where('erased', '=', false)
    .where('id', '!=', personId)
    .orderBy('number')
    .execute();

  return new Mentions(
    steps.map(({ after }) => after.state),
    others,
  );
}

interface Plan {
  record: Folded;
  decided: DomainEvent[];
}

/** The line's key goes, so the event has what is left of its text. */
function erasureOf(line: BankLine, spans: Span[], mentions: Mentions): BankLineEvent {
  const description = withoutSpans(line.description, spans);
  const sealed_for = mentions.othersIn(description)[0]?.id ?? null;
  return { type: 'BankLineErased', data: { description, sealed_for } };
}

const lineIn = (record: Folded) =>
  record.type === bankLineRecord ? (record.state as BankLine) : undefined;

/** The records that would lose some of their text, each with the events for it. */
async function planErasure(work: Work, person: Folded, isNameLost = false): Promise<Plan[]> {
  const mentions = await mentionsOf(work, person.id);
  const own = new Set(await recordsOfAccount(work.db, person.id));
  const found = isNameLost ? [] : await recordsFound(work.db, person.id, mentions, [...own]);
  const histories = await work.historiesOf([...new Set([...own, ...found])]);

  return histories.flatMap(({ record, events }) => {
    const line = lineIn(record);
    if (isNameLost && (!line || line.erased)) return [];

    const find = (text: string) =>
      isNameLost ? mentions.unknownSpansIn(text) : mentions.spansIn(text, own.has(record.id));
    const spans = line ? find(line.description) : [];
    const losesKey = line && (spans.length > 0 || line.sealed_for === person.id);

    const decided = [
      redactionOf(events, find),
      losesKey && erasureOf(line, spans, mentions),
    ].filter((event) => typeof event === 'object');
    return decided.length > 0 ? { record, decided } : [];
  });
}

async function carryOut(work: Work, plans: Plan[]): Promise<void> {
  await work.readAhead(plans.map(({ record }) => record.id));
  for (const { record, decided } of plans) work.record(record.type, record.id, decided);
}

/** Takes a person's name and numbers out of bank lines, and out of the text of records of money. */
export const moneyTextErasureRule: ErasureRule = {
  async effects(work, person) {
    const plan = await planErasure(work, person);
    const lines = plan.filter(({ record }) => lineIn(record)).length;
    const counts = { 'bank line': lines, 'money record': plan.length - lines };

    const goes = Object.entries(counts)
      .filter(([, count]) => count > 0)
      .map(([noun, count]) => `Their name and numbers in ${counted(count, noun)}`);
    return { goes };
  },

  onErase: async (work, person) => carryOut(work, await planErasure(work, person)),
  onEraseAgain: async (work, person) => carryOut(work, await planErasure(work, person, true)),
};
