import { createHash } from 'node:crypto';
import { reportingObjects } from '../src/app-module.js';
import { migrations } from '../src/migrations/index.js';
import { upgrade } from '../src/platform/records/reporting/upgrade.js';
import { connect } from '../src/platform/storage/database/connect.js';
import { createTestDatabase, onServer } from './database.js';

/**
 * Named after the migrations, so that a server which is kept never offers a stale one. Views that
 * have changed are made again by the service as it starts.
 */
const digest = createHash('sha256').update(JSON.stringify(migrations)).digest('hex');
const TEMPLATE = `test_template_${digest.slice(0, 16)}`;

/** Makes a database with no data, by copying one on which the migrations have run. */
export async function createMigratedDatabase() {
  await onServer(async (server) => {
    // The first worker makes the template while the others wait. The lock ends with the connection.
    await server.query('select pg_advisory_lock(hashtext($1))', [TEMPLATE]);
    const found = await server.query('select from pg_database where datname = $1', [TEMPLATE]);
    if (found.rowCount > 0) return;

    const draft = await createTestDatabase();
    const db = connect(draft.url);
    await upgrade(db, { migrations, reporting: reportingObjects }).finally(() => db.destroy());
    await server.query(`alter database ${draft.name} rename to ${TEMPLATE}`);
  });
  return createTestDatabase(TEMPLATE);
}
