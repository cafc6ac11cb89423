import { isAccepted } from '../cluster/recording-client.js';
import { ROOMS_PER_PROPERTY } from '../cluster/writes.js';
import { where } from './rows.js';

const among = (rows, column, owners) => owners.flatMap(({ id }) => where(rows, column, id));

/** For each kind of write, what it leaves behind: [name, the rows found, how many there should be]. */
const EXPECTED_ROWS = {
  property({ key }, found) {
    const properties = where(found.properties, 'property_name', key);
    const landlords = where(found.contacts, 'contact_last_name', key);
    const links = among(found.property_landlords, 'property_id', properties);
    return [
      ['property', properties, 1],
      ['lease', among(found.property_leases, 'property_id', properties), 1],
      ['landlord', landlords, 2],
      ['link to a landlord', among(links, 'landlord_id', landlords), 2],
    ];
  },

  rooms: ({ target }, found) => [
    ['room', where(found.rooms, 'property_id', target), ROOMS_PER_PROPERTY],
  ],

  letting({ key, request: [, , asked] }, found) {
    const tenants = where(found.contacts, 'contact_last_name', key);
    const links = among(found.tenancy_tenants, 'tenant_id', tenants);
    const tenancies = links
      .flatMap((link) => where(found.tenancies, 'id', link.tenancy_id))
      .filter((row) => ['room_id', 'start_date', 'end_date'].every((at) => row[at] === asked[at]));
    return [
      ['tenancy', tenancies, 1],
      ['tenant', tenants, 1],
    ];
  },

  receipt({ key, request: [, , asked] }, found) {
    const receipts = where(found.receipts, 'reference', key);
    return [['receipt', where(receipts, 'amount', asked.amount), 1]];
  },

  correction({ key, target }, found) {
    const events = where(found.events, 'record_id', target);
    return [['correction', events.filter(({ data }) => data.property_notes === key), 1]];
  },

  vendor: ({ key }, found) => [['vendor', where(found.contacts, 'contact_last_name', key), 1]],

  bill({ key, request: [, , asked] }, found) {
    return [['bill', where(where(found.bills, 'reference', key), 'amount', asked.amount), 1]];
  },

  batch({ billIds }, found) {
    const links = billIds.flatMap((id) => where(found.payment_batch_bills, 'bill_id', id));
    const batches = found.payment_batches.filter(
      ({ id }) => where(links, 'batch_id', id).length > 0,
    );
    return [
      ['batch', batches, 1],
      ['batched bill', links, billIds.length],
    ];
  },

  approval({ target }, found) {
    const events = where(found.events, 'record_id', target);
    return [['approval', where(events, 'type', 'PaymentBatchApproved'), 1]];
  },

  payout: ({ billIds }, found) =>
    billIds.map((id) => ['payment', where(found.payments, 'bill_id', id), 1]),

  closing: ({ month }, found) => [['closing', where(found.month_closings, 'month', month), 1]],
};

function expectedRowsOf(write, found) {
  const expectedRows = EXPECTED_ROWS[write.kind]?.(write, found) ?? [];
  if (!write.file || write.kind === 'staging') return expectedRows;

  const documents = where(found.documents, 'file_name', write.file.name);
  const links = among(found.document_links, 'document_id', documents);
  return [...expectedRows, ['document', documents, 1], ['link to a document', links, 1]];
}

const CREATING = ['property', 'rooms', 'letting', 'upload', 'receipt', 'vendor', 'bill', 'batch'];

/** Every acknowledged write is there, whole and once, and nothing of a refused one is. */
export function* checkExpectedRows({ writes }, found) {
  for (const write of writes) {
    const { key, answer } = write;
    const expectedRows = expectedRowsOf(write, found);

    if (!isAccepted(answer)) {
      for (const [name, rows] of expectedRows) {
        if (rows.length > 0) yield `Refused but present: ${name} of ${key}`;
      }
      continue;
    }

    for (const [name, rows, expected] of expectedRows) {
      if (rows.length < expected) yield `Lost: ${name} of ${key}`;
      if (rows.length > expected) yield `Duplicated: ${name} of ${key}`;
    }
    if (CREATING.includes(write.kind)) yield* checkAnsweredIds(write, expectedRows[0][1]);
  }
}

/** Whichever attempt was answered, it named the records that are there now. */
function* checkAnsweredIds({ key, answers }, rows) {
  const answered = answers.filter(isAccepted).flatMap(({ body }) => body);
  const isStored = ({ id }) => rows.some((row) => row.id === id);
  if (rows.length > 0 && !answered.every(isStored)) yield `Answered with another record: ${key}`;
}

/** Every record comes from a recorded write. */
export function* checkUnexpectedRows({ writes }, found, tables) {
  const expectedRows = writes.flatMap((write) => expectedRowsOf(write, found));
  const explained = new Set(expectedRows.flatMap(([, rows]) => rows));

  for (const row of tables.flatMap((table) => found[table])) {
    if (!explained.has(row)) yield `Written by nobody: ${row.display_id}`;
  }
}
