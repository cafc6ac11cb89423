import pg from 'pg';

const SUSPECT_AFTER_MS = 1000;
const PROBE_LIMIT_MS = 4000;

/**
 * For every lasting connection. A host that restarts forgets its connections without a word, and by
 * default the system would first ask after two hours.
 */
export const CONNECTION_LIMITS = {
  connectionTimeoutMillis: 5000,
  keepAlive: true,
  keepAliveInitialDelayMillis: 10_000,
} satisfies pg.ClientConfig;

/** A connection that is held only to listen has no reply to wait for. */
const isAtRest = (client: pg.PoolClient) => 'readyForQuery' in client && client.readyForQuery;

/** Any reply counts, a refusal too. Only silence does not. */
async function answers(connectionString: string | undefined): Promise<boolean> {
  const probe = new pg.Client({
    connectionString,
    connectionTimeoutMillis: PROBE_LIMIT_MS,
    query_timeout: PROBE_LIMIT_MS,
  });
  probe.on('error', () => undefined);

  try {
    await probe.connect();
    // A pooler accepts a connection by itself, whatever has become of PostgreSQL.
    await probe.query('select');
    return true;
  } catch (error) {
    return error instanceof pg.DatabaseError;
  } finally {
    probe.end().catch(() => undefined);
  }
}

/**
 * Fails the queries of a server that has gone silent, which would otherwise wait for ever. A plain
 * time limit could not tell that from a long query, so a second connection asks if it is there.
 */
export function failWhenSilent(pool: pg.Pool): void {
  const inUse = new Map<pg.PoolClient, number>();
  let isWatching = false;

  const suspects = () =>
    [...inUse]
      .filter(([client, since]) => !isAtRest(client) && Date.now() - since >= SUSPECT_AFTER_MS)
      .map(([client]) => client);

  async function check(): Promise<void> {
    if (suspects().length > 0 && !(await answers(pool.options.connectionString))) {
      for (const client of suspects()) client.connection.stream.destroy();
    }
    isWatching = false;
    watch();
  }

  function watch(): void {
    if (isWatching || inUse.size === 0) return;

    isWatching = true;
    setTimeout(() => void check(), SUSPECT_AFTER_MS).unref();
  }

  pool.on('acquire', (client) => {
    inUse.set(client, Date.now());
    watch();
  });
  pool.on('release', (_error, client) => inUse.delete(client));
}
