import { Kysely, PostgresDialect } from 'kysely';
import { runChangeHandlers } from '../src/platform/eventing/commands/change-handler.js';
import { UnitOfWork } from '../src/platform/eventing/commands/unit-of-work.js';
import { parseInput } from '../src/platform/records/fields/parse.js';
import { applyEvent, blankRecord } from '../src/platform/records/fold.js';
import { newId } from '../src/platform/records/ids.js';

/*
 * Tests of decisions, with no server: given some events, when a command, then these events.
 *
 *   const key = record(apiKeyRecord, { ApiKeyCreated: { name: 'Reports' } });
 *   const { events } = await given(key).when(revokeApiKey, { id: key.id });
 *   expect(events).toEqual([{ ApiKeyRevoked: {} }]);
 *
 * There are no tables, so a decision that queries one fails. Test those through `useService`.
 */

const NO_TABLES = new Kysely({
  dialect: new PostgresDialect({
    pool: () => Promise.reject(new Error('This decision queries the tables, so it needs a server')),
  }),
});

const GIVEN_AT = { at: '2026-03-01T00:00:00.000Z', by: null };

/** A record with its past. Each event is `{ Type: data }`, with money in cents. */
export function record(type, ...events) {
  const id = newId();
  const steps = [];
  for (const [name, data] of events.flatMap(Object.entries)) {
    const before = steps.at(-1)?.after;
    const event = { type: name, data: before ? data : { number: 1, ...data } };
    const after = applyEvent(before ?? blankRecord(type, id, GIVEN_AT), event, GIVEN_AT);
    steps.push({ event, before, after });
  }
  return { id, steps };
}

export function given(...records) {
  const stepsOf = (ids) => records.filter(({ id }) => ids.includes(id)).map(({ steps }) => steps);
  const latest = records.map(({ steps }) => steps.at(-1).after);
  const reader = {
    steps: async (_, ids) => stepsOf(ids).flat(),
    fold: async (_, ids) => latest.filter(({ id }) => ids.includes(id)),
    highestNumber: async (_, type) =>
      Math.max(0, ...latest.filter((one) => one.type === type).map(({ state }) => state.number)),
  };

  return {
    /** Takes the request's body, with money in dollars, and the target's `id` if there is one. */
    async when(action, { id, ...body } = {}, { today = '2026-03-15', changeHandlers = [] } = {}) {
      const work = new UnitOfWork(NO_TABLES, { at: `${today}T04:00:00.000Z`, by: null }, reader);
      const command = Object.assign(parseInput(action.command, body), id && { id });
      const answerId = await action.decide(work, command);
      await runChangeHandlers(work, changeHandlers);

      return {
        events: work.decided.map(({ event }) => ({ [event.type]: event.data })),
        warnings: work.warnings,
        /** The state of the record that the command answers with. */
        state: (await work.findAny([answerId].flat()[0]))?.state,
      };
    },
  };
}
