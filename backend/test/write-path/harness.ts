import { jest } from '@jest/globals';
import { sql } from 'kysely';
import { Writer } from '../../src/platform/eventing/commands/writer.js';
import { createTestDatabase } from '../database.js';
import { EventStoreDouble } from '../eventstore/double.js';
import { eventually } from '../eventstore/eventually.js';
import { createMigratedDatabase } from '../migrated-database.js';
import { newInstallation, startService } from '../service.js';

/** For the tests that wait for a time-out. */
export const SHORT_TIMEOUT = { eventStoreOptions: { timeoutMs: 2000 } };

/**
 * Gives each test an installation whose log is in a double of EventStoreDB, and stops everything
 * that the test starts. The returned object is filled in before each test.
 */
export function useHarness() {
  let cleanUps;

  const harness = {
    store: undefined,
    settings: undefined,

    async newStore() {
      const store = await EventStoreDouble.start();
      cleanUps.push(() => store.stop());
      return store;
    },

    /** Settings with an empty database and an empty data folder. */
    async newSettings(createDatabase = createTestDatabase) {
      const { settings, remove } = await newInstallation(
        { eventStoreUrl: harness.store.url, eventStoreOptions: { timeoutMs: 30_000 } },
        createDatabase,
      );
      cleanUps.push(remove);
      return settings;
    },

    async start(overrides = {}) {
      const service = await startService({ ...harness.settings, ...overrides });
      let stopping;
      const stop = () => (stopping ??= service.stop());
      cleanUps.push(stop);
      return { ...service, stop };
    },

    /**
     * Turns off the catch-up timer of services started later, to test the other ways of catching
     * up.
     */
    withoutTimer() {
      jest.spyOn(Writer.prototype, 'followRemoteLog').mockImplementation(() => {});
    },
  };

  beforeEach(async () => {
    cleanUps = [];
    harness.store = await harness.newStore();
    harness.settings = await harness.newSettings(createMigratedDatabase);
  });
  afterEach(async () => {
    jest.restoreAllMocks();
    for (const cleanUp of cleanUps.reverse()) await cleanUp();
  });
  return harness;
}

/** Creates a property, but loses the writer's transaction once the append is on its way. */
export async function crashAfterAppend(service, store, property, headers?) {
  const held = store.holdNextAppend();
  const response = service.admin.post('properties', property, headers);
  const proceed = await held;

  await sql`
    select pg_terminate_backend(pid, 30000) from pg_stat_activity
    where datname = current_database() and state = 'idle in transaction'
      and application_name <> 'roomledger jobs'`.execute(service.db);
  proceed();
  return response;
}

/** Posts the properties so that they wait in the writer's queue, in order, while it is busy. */
export async function enqueue(service, properties) {
  const { queue } = service.app.get(Writer);
  const responses = [];
  for (const property of properties) {
    responses.push(service.admin.post('properties', property));
    await eventually(() => expect(queue).toHaveLength(responses.length));
  }
  return responses;
}

/** The codes of the properties, in the order of their numbers. */
export async function propertyCodes({ db }) {
  const rows = await db
    .selectFrom('properties')
    .select('property_code')
    .orderBy('number')
    .execute();
  return rows.map((row) => row.property_code);
}

/** The tables hold all that the store does, and a replay gives the same rows. */
export async function expectInSync(service, store) {
  const { length } = store.stream().events;
  expect(await service.verify()).toMatchObject({ events: length, differences: [] });
}
