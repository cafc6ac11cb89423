import { sql } from 'kysely';
import type { Db } from '../../../src/platform/storage/database/tables.js';
import type { Offerings } from './contract.js';

interface Column {
  owner: string;
  side: 'takes' | 'gives';
  name: string;
  type: string;
  position: number;
  required: boolean;
}

/** The views and functions from PostgreSQL's catalog, as a SQL client sees them. */
export async function reportingOfferings(db: Db): Promise<Offerings> {
  const { rows } = await sql<Column>`
    select relname::text as owner, 'gives' as side, attname::text as name,
      format_type(atttypid, atttypmod) as type, attnum::integer as position, false as required
    from pg_attribute join pg_class on pg_class.oid = attrelid
    where relnamespace = 'reporting'::regnamespace and attnum > 0
    union all
    select proname || '()', case mode when 'i' then 'takes' else 'gives' end, name,
      format_type(type, null), (case mode when 'i' then place else place - pronargs end)::integer,
      place <= pronargs - pronargdefaults
    from pg_proc,
      unnest(proargnames, proallargtypes, proargmodes) with ordinality as _ (name, type, mode, place)
    where pronamespace = 'reporting'::regnamespace`.execute(db);

  const offerings: Offerings = {};
  for (const { owner, side, name, type, position, required } of rows) {
    const offering = (offerings[`reporting.${owner}`] ??= {});
    (offering[side] ??= {})[name] = { type, position, ...(required && { required }) };
  }
  return offerings;
}
