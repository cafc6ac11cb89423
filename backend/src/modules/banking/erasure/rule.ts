import {
  redactionOf,
  withoutSpans,
  type DomainEvent,
  type ErasureRule,
  type Folded,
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
    .select(['id', 'label as name'])
    .where('erased', '=', false)
    .where('id', '!=', personId)
    .orderBy('number')
    .execute();

  return new Mentions(
    steps.map(({ after }) => after.state),
    others,
  );
}

/** The line's key goes, so the event has what is left of its text. */
function erasureOf(line: BankLine, personId: string, mentions: Mentions, isOnAccount: boolean) {
  const spans = mentions.spansIn(line.description, isOnAccount);
  if (spans.length === 0 && line.sealed_for !== personId) return undefined;

  const description = withoutSpans(line.description, spans);
  const sealed_for = mentions.othersIn(description)[0]?.id ?? null;
  return { type: 'BankLineErased', data: { description, sealed_for } } satisfies BankLineEvent;
}

/** The records that would lose some of their text, each with the events for it. */
async function planErasure(work: Work, person: Folded) {
  const mentions = await mentionsOf(work, person.id);
  const own = new Set(await recordsOfAccount(work.db, person.id));
  const sealed = await work.db
    .selectFrom('bank_lines')
    .select('id')
    .where('sealed_for', '=', person.id)
    .execute();
  const found = [...(await recordsFound(work.db, mentions)), ...sealed.map(({ id }) => id)];

  return (await work.historiesOf([...new Set([...own, ...found])])).flatMap(
    ({ record, events }) => {
      const isOnAccount = own.has(record.id);
      const decided: DomainEvent[] = [
        redactionOf(events, (text) => mentions.spansIn(text, isOnAccount)),
        record.type === bankLineRecord
          ? erasureOf(record.state as BankLine, person.id, mentions, isOnAccount)
          : undefined,
      ].filter((event) => event !== undefined);
      return decided.length > 0 ? { record, decided } : [];
    },
  );
}

/** Takes a person's name and numbers out of bank lines, and out of the text of records of money. */
export const moneyTextErasureRule: ErasureRule = {
  async effects(work, person) {
    const plan = await planErasure(work, person);
    const lines = plan.filter(({ record }) => record.type === bankLineRecord).length;
    const counts = { 'bank line': lines, 'money record': plan.length - lines };

    const goes = Object.entries(counts)
      .filter(([, count]) => count > 0)
      .map(([noun, count]) => `Their name and numbers in ${count} ${noun}${count > 1 ? 's' : ''}`);
    return { goes };
  },

  async onErase(work, person) {
    const plan = await planErasure(work, person);
    await work.readAhead(plan.map(({ record }) => record.id));
    for (const { record, decided } of plan) work.record(record.type, record.id, decided);
  },
};
