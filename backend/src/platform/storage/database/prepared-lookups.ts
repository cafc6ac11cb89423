import { sql, type PostgresPool, type PostgresPoolClient } from 'kysely';
import type pg from 'pg';

/*
 * Planning a query for a few ids takes longer than running it, and its plan is the same for any
 * ids. So those statements are prepared, and no others: a list's best plan depends on its values.
 */

const MAX_LOOKUP_IDS = 100;
/** Each connection keeps its statements in memory. Any beyond these are sent the usual way. */
const MAX_STATEMENTS = 300;
/** A plan for a table of ten rows must not outlive an import of ten thousand. */
const PLAN_LIFETIME_MS = 2000;

/**
 * For `id = anyOf(ids)`. Unlike `in`, it takes an empty list, and any length as one parameter. The
 * subquery hides the length of a short list from PostgreSQL, which would otherwise plan for each.
 */
export const anyOf = (ids: string[]) =>
  ids.length <= MAX_LOOKUP_IDS
    ? sql<string>`any((select ${ids}::uuid[] as lookup_ids)::uuid[])`
    : sql<string>`any(${ids}::uuid[])`;

function preparingClient(client: pg.PoolClient): PostgresPoolClient {
  const names = new Map<string, string>();
  let plannedAt = performance.now();

  async function query(text: string, values: unknown[]) {
    if (!text.includes(' as lookup_ids)')) return client.query(text, values);

    if (!names.has(text) && names.size < MAX_STATEMENTS) names.set(text, `lookup_${names.size}`);
    if (performance.now() - plannedAt > PLAN_LIFETIME_MS) {
      plannedAt = performance.now();
      await client.query('discard plans');
    }
    return client.query({ text, values, name: names.get(text) });
  }

  // Kysely's type also allows for cursor objects, which nothing here uses.
  return {
    query: query as unknown as PostgresPoolClient['query'],
    release: (destroy) => client.release(destroy),
  };
}

/** The pool as Kysely uses it. */
export function withPreparedLookups(pool: pg.Pool): PostgresPool {
  const clients = new WeakMap<pg.PoolClient, PostgresPoolClient>();

  return {
    async connect() {
      const client = await pool.connect();
      const preparing = clients.get(client) ?? preparingClient(client);
      clients.set(client, preparing);
      return preparing;
    },
    end: () => pool.end(),
  };
}
