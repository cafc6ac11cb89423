import { existsSync, readFileSync } from 'node:fs';
import { appendFile, lchown, mkdir, mkdtemp, readdir, rename, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { SetupError } from '../../backend/src/platform/errors.js';
import type { Account } from './account.js';
import type { Layout } from './layout.js';
import { errorWithLog } from './server-log.js';
import { type ClusterContext, spawnOnCluster } from './spawn-on-cluster.js';

export const USER = 'roomledger';
export const DATABASE = 'roomledger';

/** Linux has the first, and macOS the second. */
const UTF8_LOCALES = ['C.UTF-8', 'en_US.UTF-8'];

/** Appended to the cluster's postgresql.conf, where an operator can change it. */
const TUNING = `
# Room for the tables of 10,000 rooms. Only the part that gets used takes memory.
shared_buffers = 512MB
work_mem = 16MB
# The data is in memory or on an SSD, where a random read costs about as much as a sequential one.
random_page_cost = 1.1
`;

/** The major version that made the cluster, which is the only one that can open it. */
export function majorOfCluster({ cluster }: Layout) {
  if (!existsSync(cluster)) return undefined;

  const file = join(cluster, 'PG_VERSION');
  const major = existsSync(file) ? Number.parseInt(readFileSync(file, 'utf8')) : NaN;
  if (major > 0) return major;
  throw new SetupError(`The database in ${cluster} is damaged: it has no readable PG_VERSION.`);
}

export async function ensureCluster(context: ClusterContext) {
  const { layout, account } = context;
  await mkdir(layout.home, { recursive: true, mode: 0o700 });
  if (existsSync(layout.cluster)) return chownCluster(layout.cluster, account);

  for (const name of await readdir(layout.home)) {
    if (name.startsWith('draft-')) {
      await rm(join(layout.home, name), { recursive: true, force: true, maxRetries: 5 });
    }
  }

  // The cluster is created under another name, so that an interrupted start leaves no partial one.
  const draft = await mkdtemp(join(layout.home, 'draft-'));
  await chownCluster(draft, account);
  await initialise(context, draft);
  await runStatement(context, `create database ${DATABASE}`, draft);
  await appendFile(join(draft, 'postgresql.conf'), TUNING);
  await rename(draft, layout.cluster);
}

/** Runs SQL on a cluster that is stopped, which takes no password. */
export async function runStatement(
  context: ClusterContext,
  sql: string,
  cluster = context.layout.cluster,
) {
  // A failing statement would be logged, and this one may hold a password.
  const settings = ['-c', 'exit_on_error=on', '-c', 'log_min_error_statement=panic'];
  const args = ['--single', ...settings, 'postgres'];

  const { succeeded } = spawnOnCluster(context, 'postgres', args, { cluster, input: `${sql}\n` });
  if (!(await succeeded))
    throw errorWithLog(context.layout, 'PostgreSQL could not set up the database');
}

async function initialise(context: ClusterContext, cluster: string) {
  const access = [`--username=${USER}`, '--auth-host=scram-sha-256', '--auth-local=reject'];

  for (const locale of UTF8_LOCALES) {
    const args = [...access, '--encoding=UTF8', `--locale=${locale}`, '--no-instructions'];
    if (await spawnOnCluster(context, 'initdb', args, { cluster }).succeeded) return;
  }
  throw errorWithLog(context.layout, 'PostgreSQL could not create the database');
}

/** A cluster that root has just made, or copied from elsewhere, belongs to root. */
async function chownCluster(cluster: string, { uid, gid }: Account) {
  if (uid === undefined || (await stat(cluster)).uid === uid) return;

  for (const entry of await readdir(cluster, { recursive: true })) {
    await lchown(join(cluster, entry), uid, gid);
  }
  await lchown(cluster, uid, gid);
}
