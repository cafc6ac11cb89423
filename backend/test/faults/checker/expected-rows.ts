import { isAccepted } from '../cluster/recording-client.js';
import { ROOMS_PER_PROPERTY } from '../cluster/writes.js';
import { where } from './rows.js';

const among = (rows, column, owners) => owners.flatMap(({ id }) => where(rows, column, id));

const eventsOf = (found, id, type) => where(where(found.events, 'record_id', id), 'type', type);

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

  approval: ({ target }, found) => [
    ['approval', eventsOf(found, target, 'PaymentBatchApproved'), 1],
  ],

  payout: ({ billIds }, found) =>
    billIds.map((id) => ['payment', where(found.payments, 'bill_id', id), 1]),

  closing: ({ month }, found) => [['closing', where(found.month_closings, 'month', month), 1]],

  ticket: ({ key }, found) => [['ticket', where(found.tickets, 'title', key), 1]],

  'ticket start': ({ target }, found) => [
    ['start', eventsOf(found, target, 'TicketStarted'), 1],
    ['message', where(found.messages, 'entity_id', target), 1],
  ],

  'work order': ({ key }, found) => [['work order', where(found.maintenance, 'title', key), 1]],

  completion: ({ target }, found) => [
    ['completion', eventsOf(found, target, 'WorkOrderCompleted'), 1],
  ],

  enquiry: ({ key }, found) => [['enquiry', where(found.enquiries, 'name', key), 1]],

  hold: ({ key, target }, found) => [
    ['hold', eventsOf(found, target, 'RoomHeld'), 1],
    ['booking fee', where(found.booking_fees, 'reference', key), 1],
  ],

  'signature request': ({ key, target }, found) => [
    ['signature request', where(found.signature_requests, 'document_id', target), 1],
    ['signer', where(found.signers, 'name', key), 1],
  ],

  signature: ({ target }, found) => [['signature', eventsOf(found, target, 'SignerSigned'), 1]],

  import({ key }, found) {
    const properties = where(found.properties, 'property_name', key);
    const rooms = among(found.rooms, 'property_id', properties);
    const people = found.contacts.filter((one) =>
      `${one.contact_first_name} ${one.contact_last_name}`.split(' ').includes(key),
    );
    return [
      ['imported property', properties, 1],
      ['imported lease', among(found.property_leases, 'property_id', properties), 1],
      ['imported room', rooms, 2],
      ['imported tenancy', among(found.tenancies, 'room_id', rooms), 2],
      ['imported person', people, 3],
    ];
  },

  service({ key, dates }, found) {
    const services = where(found.services, 'title', key);
    const visits = among(found.maintenance, 'service_id', services);
    return [
      ['service', services, 1],
      ...dates.map((date) => ['visit', where(visits, 'visit_date', date), 1]),
    ];
  },

  'recurring bill'({ key, months }, found) {
    const schedules = where(found.recurring_bills, 'description', key);
    const bills = among(found.bills, 'recurring_bill_id', schedules);
    return [
      ['recurring bill', schedules, 1],
      ...months.map((month) => ['raised bill', where(bills, 'month', month), 1]),
    ];
  },

  charge: ({ target }, found) => [['invoice', where(found.invoices, 'tenancy_id', target), 1]],
};

function expectedRowsOf(write, found) {
  const expectedRows = EXPECTED_ROWS[write.kind]?.(write, found) ?? [];
  if (!write.file || write.kind === 'staging') return expectedRows;

  const documents = where(found.documents, 'file_name', write.file.name);
  const links = among(found.document_links, 'document_id', documents);
  return [...expectedRows, ['document', documents, 1], ['link to a document', links, 1]];
}

const CREATING = [
  ...['property', 'rooms', 'letting', 'upload', 'receipt', 'vendor', 'bill', 'batch'],
  ...['ticket', 'work order', 'enquiry', 'service', 'recurring bill', 'charge'],
];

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
