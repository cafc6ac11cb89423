import pg from 'pg';

const SUSPECT_AFTER_MS = 1000;
const PROBE_TIMEOUT_MS = 4000;

/**
 * For every long-lived connection. A host that restarts drops its connections silently, and TCP
 * keep-alive would by default notice only after two hours.
 */
export const CONNECTION_LIMITS = {
  connectionTimeoutMillis: 5000,
  keepAlive: true,
  keepAliveInitialDelayMillis: 10_000,
} satisfies pg.ClientConfig;

/** A connection that is held only to listen has no reply to wait for. */
const isIdle = (client: pg.PoolClient) => 'readyForQuery' in client && client.readyForQuery;

/** Any reply counts as a response, including an error. */
async function serverResponds(connectionString: string | undefined): Promise<boolean> {
  const probe = new pg.Client({
    connectionString,
    connectionTimeoutMillis: PROBE_TIMEOUT_MS,
    query_timeout: PROBE_TIMEOUT_MS,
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
 * Fails the queries to a server that has stopped responding, which would otherwise wait for ever. A
 * timeout would also end long queries, so a second connection probes the server.
 */
export function failWhenSilent(pool: pg.Pool): void {
  const inUse = new Map<pg.PoolClient, number>();
  let isWatching = false;

  const suspects = () =>
    [...inUse]
      .filter(([client, since]) => !isIdle(client) && Date.now() - since >= SUSPECT_AFTER_MS)
      .map(([client]) => client);

  async function check(): Promise<void> {
    if (suspects().length > 0 && !(await serverResponds(pool.options.connectionString))) {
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
