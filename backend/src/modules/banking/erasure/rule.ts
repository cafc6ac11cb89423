import { counted } from '#common/terms';
import type { ErasureRule, UnitOfWork } from '#platform/eventing';
import {
  redactionOf,
  withoutSpans,
  type DomainEvent,
  type LoadedRecord,
  type Span,
} from '#platform/records';
import { enquirersOf } from '#modules/enquiries';
import { contactRecord } from '#modules/people';
import type { BankLine, BankLineEvent } from '../lines/bank-line.js';
import { bankLineRecord } from '../lines/record.js';
import { bankRuleRecord } from '../rules/rule.js';
import { recordsMentioning, recordsOfAccount } from './candidates.js';
import { Mentions } from './mentions.js';
import { rulesMentioning } from './bank-rules.js';

async function mentionsOf(work: UnitOfWork, personId: string): Promise<Mentions> {
  const steps = await work.pastOf(contactRecord, [personId]);
  const others = await work.db
    .selectFrom('contacts')
    .select(['id', 'label as name', 'contact_id_number', 'banking_account_number'])
    .where('erased', '=', false)
    .where('id', '!=', personId)
    .orderBy('number')
    .execute();

  const versions = [
    ...steps.map(({ after }) => after.state),
    ...(await enquirersOf(work, personId)),
  ];
  return new Mentions(versions, others);
}

interface RedactionPlan {
  record: LoadedRecord;
  newEvents: DomainEvent[];
}

/** The line's key is destroyed, so the event carries the rest of the description. */
function erasureOf(line: BankLine, spans: Span[], mentions: Mentions): BankLineEvent {
  const description = withoutSpans(line.description, spans);
  const sealed_for = mentions.othersIn(description)[0]?.id ?? null;
  return { type: 'BankLineErased', data: { description, sealed_for } };
}

const lineIn = (record: LoadedRecord) =>
  record.type === bankLineRecord ? (record.state as BankLine) : undefined;

/** The records that would lose some of their text, each with the events for it. */
async function planErasure(
  work: UnitOfWork,
  person: LoadedRecord,
  isAlreadyErased = false,
): Promise<RedactionPlan[]> {
  const mentions = await mentionsOf(work, person.id);
  const own = new Set(await recordsOfAccount(work.db, person.id));
  // A stranger can type any words as an enquiry's name, so they are sought only in its own records.
  const isOwnOnly = isAlreadyErased || person.type !== contactRecord;
  const found = isOwnOnly ? [] : await recordsMentioning(work.db, person.id, mentions, [...own]);
  const histories = await work.historiesOf([...new Set([...own, ...found])]);

  const plans = histories.flatMap(({ record, events }) => {
    const line = lineIn(record);
    if (isAlreadyErased && (!line || line.erased)) return [];

    const find = (text: string) =>
      isAlreadyErased ? mentions.unknownSpansIn(text) : mentions.spansIn(text, own.has(record.id));
    const spans = line ? find(line.description) : [];
    const losesKey = line && (spans.length > 0 || line.sealed_for === person.id);

    const newEvents = [
      redactionOf(events, find),
      losesKey && erasureOf(line, spans, mentions),
    ].filter((event) => typeof event === 'object');
    return newEvents.length > 0 ? { record, newEvents } : [];
  });
  if (isOwnOnly) return plans;

  const texts = histories.flatMap(({ record }) => {
    const text = lineIn(record)?.description;
    return text ? { text, spans: mentions.spansIn(text, own.has(record.id)) } : [];
  });
  const rules = await rulesMentioning(work, mentions, texts);
  const newEvents = [{ type: 'BankRuleErased', data: {} }];
  return [...plans, ...rules.map((record) => ({ record, newEvents }))];
}

async function applyPlans(work: UnitOfWork, plans: RedactionPlan[]): Promise<void> {
  await work.prefetch(plans.map(({ record }) => record.id));
  for (const { record, newEvents } of plans) work.record(record.type, record.id, newEvents);
}

/** Removes a person's name and numbers from bank lines and rules, and from the text of financial records. */
export const moneyTextErasureRule: ErasureRule = {
  async effects(work, person) {
    const plan = await planErasure(work, person);
    const lines = plan.filter(({ record }) => lineIn(record)).length;
    const rules = plan.filter(({ record }) => record.type === bankRuleRecord).length;
    const others = plan.length - lines - rules;
    const counts = { 'bank line': lines, 'bank rule': rules, 'money record': others };

    const goes = Object.entries(counts)
      .filter(([, count]) => count > 0)
      .map(([noun, count]) => `Their name and numbers in ${counted(count, noun)}`);
    return { goes };
  },

  onErase: async (work, person) => applyPlans(work, await planErasure(work, person)),
  onEraseAgain: async (work, person) => applyPlans(work, await planErasure(work, person, true)),
};
