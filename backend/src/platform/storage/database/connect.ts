import { Kysely, PostgresDialect } from 'kysely';
import pg from 'pg';
import { isoInstant } from './instants.js';
import { withPreparedLookups } from './prepared-lookups.js';
import type { Tables } from './tables.js';
import { CONNECTION_LIMITS, failWhenSilent } from './watchdog.js';

/** A new connection has cold caches, which would slow the first click after every pause. */
const KEEP_IDLE_MS = 120_000;

const { builtins } = pg.types;

const types = new pg.TypeOverrides();
// A calendar day must not pass through a Date, which would tie it to this machine's time zone.
types.setTypeParser(builtins.DATE, (day) => day);
types.setTypeParser(builtins.TIMESTAMPTZ, isoInstant);
// Counts, positions and amounts all stay far below 2^53.
types.setTypeParser(builtins.INT8, Number);
types.setTypeParser(builtins.NUMERIC, Number);

/** A pool of connections, which open when they are first needed. */
export class Database extends Kysely<Tables> {
  constructor(readonly pool: pg.Pool) {
    super({ dialect: new PostgresDialect({ pool: withPreparedLookups(pool) }) });
  }

  /** Kysely ends only a pool that it has used itself, and others use this one too. */
  override async destroy(): Promise<void> {
    await super.destroy();
    if (!this.pool.ending) await this.pool.end();
  }
}

export interface PoolOptions {
  /** How PostgreSQL lists its connections. */
  name?: string;
  connections?: number;
  /** PostgreSQL's own parameters, for each connection. */
  parameters?: Record<string, string | number>;
}

/**
 * Parameters are set by a query, and not as startup options, which `?options=` in the URL would
 * replace, and which PgBouncer refuses or drops.
 */
export function openPool(
  url: string,
  { name = 'roomledger', connections = 10, parameters = {} }: PoolOptions,
  config: pg.PoolConfig = {},
): pg.Pool {
  const setParameters = {
    text: 'select set_config(key, value, false) from json_each_text($1)',
    values: [parameters],
    // Neither the limit on connecting nor the watchdog covers this query.
    query_timeout: CONNECTION_LIMITS.connectionTimeoutMillis,
  };
  const pool = new pg.Pool({
    connectionString: url,
    max: connections,
    application_name: name,
    // eslint-disable-next-line @typescript-eslint/no-misused-promises -- the pool awaits it
    onConnect: (client) => client.query(setParameters),
    ...CONNECTION_LIMITS,
    ...config,
  });
  failWhenSilent(pool);

  // A lost connection fails the query that uses it. Without this it would end the process too.
  const leaveToQuery = () => undefined;
  return pool.on('error', leaveToQuery).on('connect', (client) => client.on('error', leaveToQuery));
}

export function connect(url: string, options: PoolOptions = {}): Database {
  const parameters = { TimeZone: 'UTC', DateStyle: 'ISO', jit: 'off', ...options.parameters };
  const config = { idleTimeoutMillis: KEEP_IDLE_MS, types };
  return new Database(openPool(url, { ...options, parameters }, config));
}
