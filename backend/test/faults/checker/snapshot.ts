import { setTimeout as sleep } from 'node:timers/promises';
import { readLog } from '../cluster/log.js';
import { PROCESSES } from '../cluster/cluster.js';

export const RECORD_TABLES = [
  'properties',
  'property_leases',
  'contacts',
  'rooms',
  'tenancies',
  'documents',
  'receipts',
];
const OTHER_TABLES = [
  'property_landlords',
  'tenancy_tenants',
  'document_links',
  'invoices',
  'journal',
];

const PROCESSING_TIMEOUT_MS = 60_000;

async function waitForWorkers(cluster) {
  const deadline = Date.now() + PROCESSING_TIMEOUT_MS;
  const pending = () =>
    cluster.query("select id from documents where processing_status = 'pending'");
  while ((await pending()).length > 0 && Date.now() < deadline) await sleep(100);
}

/** What the stores hold now: the log, rows by plain SQL, deleted ones too, and each file's bytes. */
export async function takeSnapshot(cluster, recorder) {
  await waitForWorkers(cluster);
  await recorder.staySignedIn();

  const tables = {};
  for (const table of [...RECORD_TABLES, ...OTHER_TABLES]) {
    const rows = await cluster.query(`select to_jsonb(row) as row from ${table} as row`);
    tables[table] = rows.map(({ row }) => row);
  }

  const files = new Map();
  for (const [index, { id }] of tables.documents.entries()) {
    const client = recorder.clientOf(cluster.apis[index % 2]);
    const { status, content } = await client.download(`documents/${id}/content`);
    if (status === 200) files.set(id, content);
  }

  const crashes = PROCESSES.flatMap((name) =>
    cluster.parts[name].crashes.map((stderr) => ({ name, stderr })),
  );
  const events = await readLog(cluster);
  return { ...tables, events, files, crashes, verification: await cluster.verify() };
}
