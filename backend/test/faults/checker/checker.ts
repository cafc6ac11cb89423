import { createHash } from 'node:crypto';
import { isAccepted } from '../cluster/recording-client.js';
import { checkBatches } from './batches.js';
import { checkBooks } from './books.js';
import { checkBalanceSheets, checkClosings } from './closings.js';
import { checkEmail, checkReminders } from './email.js';
import { takeSnapshot, RECORD_TABLES } from './snapshot.js';
import { checkUnexpectedRows, checkExpectedRows } from './expected-rows.js';

/*
 * The checker compares the recorded requests with the stores, and uses none of the product's code.
 */

/** The tables are only a copy: a record that the log lacks would be gone after a rebuild. */
function* checkLog(_, found) {
  const logged = new Set(found.events.map(({ record_id }) => record_id));

  for (const { id, display_id } of [...RECORD_TABLES, 'invoices', 'messages'].flatMap(
    (table) => found[table],
  )) {
    if (!logged.has(id)) yield `Not in the log: ${display_id}`;
  }
}

function* checkFiles({ writes }, { documents, files }) {
  const sent = new Map(writes.filter(({ file }) => file).map(({ file }) => [file.name, file]));

  for (const { id, file_name, processing_status } of documents) {
    if (processing_status !== 'ready') yield `Still ${processing_status}: ${file_name}`;
    if (!files.has(id)) yield `Lost: the bytes of ${file_name}`;
    else if (!sent.get(file_name)?.content.equals(files.get(id))) yield `Changed: ${file_name}`;
  }
}

function* checkSignedCopies(_, { signature_requests, signedCopies }) {
  for (const { id, display_id, copy_checksum } of signature_requests) {
    const checksum = createHash('sha256').update(signedCopies.get(id)).digest('hex');
    if (checksum !== copy_checksum) yield `Lost: the signed copy of ${display_id}`;
  }
}

/** Each record went through exactly the acknowledged changes, in order, and shows the last. */
function* checkChanges({ writes }, { properties, tenancies, rooms, events }) {
  const accepted = writes.filter(({ answer }) => isAccepted(answer));
  const kindOf = ({ type }) =>
    (type.endsWith('Deleted') && 'deletion') || (type.endsWith('Restored') && 'restore');

  for (const row of [...properties, ...tenancies]) {
    const changes = accepted.filter(({ target }) => target === row.id);
    const asked = changes.map(({ kind }) => kind).filter((kind) => /deletion|restore/.test(kind));
    const logged = events
      .filter(({ record_id }) => record_id === row.id)
      .map(kindOf)
      .filter(Boolean);
    if (String(asked) !== String(logged)) yield `${row.display_id} had [${logged}], not [${asked}]`;

    const withItsRooms = [row, ...rooms.filter(({ property_id }) => property_id === row.id)];
    for (const { system_deleted_at, display_id } of withItsRooms) {
      const isRight = Boolean(system_deleted_at) === (asked.at(-1) === 'deletion');
      if (!isRight) yield `Wrongly ${system_deleted_at ? 'deleted' : 'live'}: ${display_id}`;
    }

    const notes = changes.findLast(({ kind }) => kind === 'correction')?.key;
    if (notes && row.property_notes !== notes) yield `Overwritten: correction of ${notes}`;
  }
}

/** A hold keeps a room just as a tenancy does. */
function* checkLettings(_, { tenancies, enquiries }) {
  const holds = enquiries
    .filter(({ status }) => status === 'held')
    .map((hold) => ({ ...hold, start_date: hold.move_in_date, end_date: hold.move_out_date }));
  const live = tenancies.filter(({ system_deleted_at }) => !system_deleted_at);
  live.sort((a, b) => a.number - b.number).push(...holds);

  for (const [index, one] of live.entries()) {
    for (const other of live.slice(index + 1)) {
      const shareADay = one.start_date <= other.end_date && other.start_date <= one.end_date;
      if (shareADay && one.room_id === other.room_id) {
        yield `Let twice: ${one.display_id} and ${other.display_id}`;
      }
    }
  }
}

function* checkDisplayIds(_, found) {
  for (const table of RECORD_TABLES) {
    const seen = new Set();
    for (const { display_id } of found[table]) {
      if (seen.has(display_id)) yield `Used twice: ${display_id}`;
      seen.add(display_id);
    }
  }
}

function* checkAnswers({ writes, attempts }) {
  for (const { request, status } of attempts) {
    if (status >= 500 && status !== 503) yield `Answered ${status}: ${request}`;
  }
  for (const { key, kind, answers, mayBeRefused } of writes) {
    for (const { status, body } of answers.filter((answer) => !isAccepted(answer))) {
      if (!mayBeRefused || status !== 409) yield `Refused: ${kind} ${key}, with "${body.message}"`;
    }
  }
}

function* checkProduct(_, { crashes, verification }) {
  for (const { name, stderr } of crashes) yield `${name} ended by itself: ${stderr}`;
  if (verification.code !== 0) yield `verify failed: ${verification.output}`;
}

const CHECKS = [
  checkExpectedRows,
  (recorder, found) => checkUnexpectedRows(recorder, found, RECORD_TABLES),
  checkLog,
  checkFiles,
  checkSignedCopies,
  checkChanges,
  checkLettings,
  checkBooks,
  checkBatches,
  checkClosings,
  checkBalanceSheets,
  checkEmail,
  checkReminders,
  checkDisplayIds,
  checkAnswers,
  checkProduct,
];

/** Returns a message for each violated guarantee. */
export const problemsIn = (found, recorder) =>
  CHECKS.flatMap((check) => [...check(recorder, found)]);

export async function findProblems(cluster, recorder) {
  return problemsIn(await takeSnapshot(cluster, recorder), recorder);
}
