import { sql } from 'kysely';
import { eventually } from '../../../../test/eventstore/eventually.js';
import { aProperty } from '../../../../test/examples.js';
import { useService } from '../../../../test/service.js';
import { LogWatcher } from './log-watcher.js';

const service = useService();

const dropWatcher = () =>
  sql`select pg_terminate_backend(pid) from pg_stat_activity
      where datname = current_database() and query like 'listen %'`.execute(service.db);

it('wakes its listeners at each commit, and again after a lost connection', async () => {
  let calls = 0;
  const expectWakingAfter = async (step) => {
    const before = calls;
    await step();
    await eventually(async () => expect(calls).toBeGreaterThan(before));
  };
  service.app.get(LogWatcher).subscribe(() => (calls += 1));
  await eventually(async () => expect((await dropWatcher()).rows).toHaveLength(1));

  await expectWakingAfter(async () => undefined);
  await expectWakingAfter(() => service.admin.create('properties', aProperty()));
});
