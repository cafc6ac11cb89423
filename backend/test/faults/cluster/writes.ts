import { aProperty, aTenancy, freshCode, termsFor } from '../../examples.js';
import { aPdf, formWith } from '../../sample-files.js';

/*
 * The writes that the checker knows. Each has a `key` of its own, which is its Idempotency-Key and
 * is also put into what it writes, so that every trace of it can be found whatever the answer was.
 */

let keysUsed = 0;

export function write(kind, detailsFor) {
  const key = `w${++keysUsed}`;
  return { kind, key, ...detailsFor(key) };
}

const people = (key, ...names) =>
  names.map((name) => ({ contact_first_name: name, contact_last_name: key }));

async function withFile(kind, path, fields) {
  const { key } = write(kind, () => ({}));
  const file = { name: `${key}.pdf`, content: await aPdf(key) };
  return { kind, key, file, request: ['POST', path, formWith(file.name, file.content, fields)] };
}

export const ROOMS_PER_PROPERTY = 3;

export const stageAgreement = () => withFile('staging', 'uploads', {});

export const upload = ({ id }) =>
  withFile('upload', 'documents', {
    document_type: 'Landlord TA',
    entity_type: 'property',
    entity_id: id,
  });

/** `agreement` is a staged upload's `id` and `file`. */
export const createProperty = ({ code = freshCode(), agreement = undefined } = {}) =>
  write('property', (key) => {
    const body = aProperty({
      property_code: code,
      property_name: key,
      specs_total_cmr: ROOMS_PER_PROPERTY - 1,
      specs_total_mbr: 1,
      lease: termsFor(-999, 999),
      landlords: people(key, 'Mei Ling', 'Arjun'),
      upload_id: agreement?.id,
    });
    return { file: agreement?.file, request: ['POST', 'properties', body] };
  });

export const createRooms = ({ id }) =>
  write('rooms', () => ({
    target: id,
    request: ['POST', 'rooms/bulk', { property_id: id, room_condition: 'Good' }],
  }));

export const letRoom = (room, from, to) =>
  write('letting', (key) => {
    const tenant = { ...people(key, 'José')[0], personal_email: `${key}@example.com` };
    const body = aTenancy(room, { ...termsFor(from, to), tenants: [tenant] });
    return { mayBeRefused: true, request: ['POST', 'tenancies', body] };
  });

/** `tenancies` are those that the run must bill. */
export const runRent = (month, tenancies) =>
  write('run', () => ({
    month,
    tenancyIds: tenancies.map(({ id }) => id),
    request: ['POST', 'rent-runs', { month }],
  }));

export const receive = ({ id, start_date }, amount) =>
  write('receipt', (key) => ({
    request: ['POST', 'receipts', { tenancy_id: id, date: start_date, amount, reference: key }],
  }));

export const correct = ({ id }) =>
  write('correction', (key) => ({
    target: id,
    request: ['PUT', `properties/${id}`, { property_notes: key }],
  }));

export const remove = (resource, { id }) =>
  write('deletion', () => ({ target: id, request: ['DELETE', `${resource}/${id}`, undefined] }));

export const restore = (resource, { id }) =>
  write('restore', () => ({
    target: id,
    // Somebody else may have taken the room meanwhile.
    mayBeRefused: resource === 'tenancies',
    request: ['POST', `${resource}/${id}/restore`, undefined],
  }));

export const createVendor = () =>
  write('vendor', (key) => ({ request: ['POST', 'vendors', people(key, 'Cool Air')[0]] }));

export const enterBill = ({ id }, date, amount) =>
  write('bill', (key) => {
    const body = { overhead: true, account: 'office', payee_id: id, date, amount, reference: key };
    return { request: ['POST', 'bills', body] };
  });

export const createBatch = (billIds, date) =>
  write('batch', () => ({
    billIds,
    request: ['POST', 'payment-batches', { bill_ids: billIds, date }],
  }));

export const approveBatch = ({ id }) =>
  write('approval', () => ({
    target: id,
    request: ['POST', `payment-batches/${id}/approve`, undefined],
  }));

export const payBatch = ({ id, billIds }) =>
  write('payout', () => ({
    billIds,
    losesAnswer: true,
    request: ['POST', `payment-batches/${id}/mark-paid`, undefined],
  }));

export const closeMonth = (month) =>
  write('closing', () => ({
    month,
    losesAnswer: true,
    request: ['POST', `months/${month}/close`, undefined],
  }));
