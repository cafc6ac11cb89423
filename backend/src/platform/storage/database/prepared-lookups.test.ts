import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import { useService } from '../../../../test/service.js';
import { anyOf } from './prepared-lookups.js';

const service = useService();

const someIds = (count) => Array.from({ length: count }, () => randomUUID());

it('prepares one statement for any short list of ids, and none for a long one', async () => {
  await service.db.connection().execute(async (db) => {
    async function countFound(ids) {
      const { rows } = await sql`
        select count(*) as found_here from unnest(${ids}::uuid[]) as id
        where id = ${anyOf(ids.slice(1))}`.execute(db);
      return rows[0].found_here;
    }
    const found = [];
    for (const count of [1, 2, 101, 102, 500]) found.push(await countFound(someIds(count)));
    expect(found).toEqual([0, 1, 100, 101, 499]);

    const { rows } = await sql`
      select generic_plans + custom_plans as runs from pg_prepared_statements
      where statement like '%found_here%'`.execute(db);
    expect(rows).toEqual([{ runs: 3 }]);
  });
});
