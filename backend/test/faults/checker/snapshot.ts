import { setTimeout as sleep } from 'node:timers/promises';
import { inDays } from '../../examples.js';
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
  'bills',
  'payment_batches',
  'payments',
  'month_closings',
  'tickets',
  'maintenance',
  'services',
  'recurring_bills',
  'enquiries',
  'booking_fees',
  'signature_requests',
  'signers',
];
const OTHER_TABLES = [
  'property_landlords',
  'tenancy_tenants',
  'document_links',
  'invoices',
  'payment_batch_bills',
  'journal',
  'messages',
];

const PROCESSING_TIMEOUT_MS = 60_000;

async function waitForWorkers(cluster) {
  const deadline = Date.now() + PROCESSING_TIMEOUT_MS;
  const pending = () =>
    cluster.query(`
      select from documents where processing_status = 'pending'
      union all select from signature_requests where copy_status = 'pending'
      union all select from messages where status = 'queued'`);
  while ((await pending()).length > 0 && Date.now() < deadline) await sleep(100);
}

/** The reports of each closed month, and of this one, whose balance sheet holds every entry. */
async function readBooks(recorder) {
  const reports = new Map();
  for (const month of [...recorder.closedMonths.keys(), inDays(0).slice(0, 7)]) {
    reports.set(month, await recorder.readReports(month));
  }
  return { reports, ...(await recorder.read('months/closed-through')) };
}

/** What there is now: the log, rows by plain SQL, deleted ones too, each file's bytes, and reports. */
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

  const signedCopies = new Map();
  for (const { id, document_id } of tables.signature_requests) {
    const client = recorder.clientOf(cluster.apis[0]);
    const { content } = await client.download(`documents/${document_id}/content?copy=signed`);
    signedCopies.set(id, content);
  }

  const crashes = PROCESSES.flatMap((name) =>
    cluster.parts[name].crashes.map((stderr) => ({ name, stderr })),
  );
  const events = await readLog(cluster);
  const books = await readBooks(recorder);
  const verification = await cluster.verify();
  const seen = { inbox: cluster.parts.Mail.inbox, faults: cluster.faults, crashes, verification };
  return { ...tables, ...books, ...seen, events, files, signedCopies };
}
