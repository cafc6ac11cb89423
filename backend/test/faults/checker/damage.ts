import { s3Client } from '../../../src/platform/storage/files/s3-client.js';
import { until } from '../../documents.js';
import { freshCode, termsFor } from '../../examples.js';
import { OfficeWorkload } from '../chaos/office-workload.js';
import { PayingWorkload } from '../chaos/paying-workload.js';
import { Schedules } from '../chaos/schedules.js';
import { SeededRandom } from '../chaos/seeded-random.js';
import { enquire, holdRoom } from '../cluster/office-writes.js';
import * as writes from '../cluster/writes.js';

/* What the checker's own test does to an installation. */

const PROPERTIES = 'unlogged lost partial doubled swapped revived hidden corrected home'.split(' ');

/**
 * Valid records, each named for the damage that it will get, and each with the `write` that made
 * it.
 */
export async function makeRecords(recorder) {
  async function made(request) {
    const write = await request;
    return { ...(await recorder.write(write)).body, write };
  }

  const properties = {};
  for (const name of PROPERTIES) properties[name] = await made(writes.createProperty());
  const { home, revived, corrected } = properties;
  const [room] = (await recorder.write(writes.createRooms(home))).body;

  return {
    ...properties,
    first: await made(writes.letRoom(room, 0, 99)),
    second: await made(writes.letRoom(room, 100, 199)),
    refused: await made(writes.letRoom(room, 50, 150)),
    lostFile: await made(writes.upload(home)),
    changedFile: await made(writes.upload(home)),
    unready: await made(writes.upload(home)),
    olderNotes: await made(writes.correct(corrected)),
    newerNotes: await made(writes.correct(corrected)),
    deletion: await made(writes.remove('properties', revived)),
  };
}

/** One of each of the office's tasks and schedules, and a hold that follows two tenancies. */
export async function doOfficeWork(cluster, recorder, { second }) {
  await new OfficeWorkload(recorder).step();

  const enquiry = await recorder.create(enquire());
  await recorder.create(holdRoom(enquiry, { id: second.room_id }, 200, 299, cluster.clock));

  const schedules = new Schedules(cluster, recorder);
  await schedules.add();
  await schedules.finish();
}

export const CLOSED_MONTH = '2020-03';

/** Batches that are named for their damage, in a month that is then closed. */
export async function makeBooks(recorder) {
  const payer = new PayingWorkload(recorder, new SeededRandom('books'), undefined);
  const batches = {};

  for (const name of ['partlyPaid', 'paidTwice', 'notMarkedPaid']) {
    const write = writes.payBatch(await payer.approvedBatch(`${CLOSED_MONTH}-15`));
    batches[name] = { ...(await recorder.create(write)), write };
  }
  await recorder.closeMonth(CLOSED_MONTH);
  await payer.enterBill(`${CLOSED_MONTH}-20`);
  return batches;
}

export async function damageBooks(cluster, recorder, { partlyPaid, paidTwice, notMarkedPaid }) {
  const client = recorder.clientOf(cluster.apis[0]);
  const reason = 'Nobody asked for it';
  await client.create(`months/${CLOSED_MONTH}/reopen`, { reason });
  await client.create(`payment-batches/${paidTwice.id}/mark-unpaid`, { reason });
  await client.create(`payment-batches/${paidTwice.id}/mark-paid`);

  await cluster.query(`
    delete from payments where bill_id = '${partlyPaid.write.billIds[0]}';
    update payment_batches set status = 'approved' where id = '${notMarkedPaid.id}';
    update journal set month = deferred_from where deferred_from is not null and account = 'office'`);
}

/** Repeats writes without recording them, as if the product had ignored an idempotency key. */
export async function repeatWrites(cluster, recorder, records) {
  async function repeat({ request: [method, path, body] }, changes = {}) {
    const client = recorder.clientOf(cluster.apis[0]);
    const { status } = await client.send(method, path, body && { ...body, ...changes });
    expect(status).toBeLessThan(300);
  }

  await repeat(records.doubled.write, { property_code: freshCode() });
  await repeat(records.swapped.write, { property_code: freshCode() });
  await repeat(records.refused.write, termsFor(300, 399));
  await repeat(records.olderNotes.write);
  await repeat(writes.restore('properties', records.revived));
  await repeat(writes.remove('properties', records.hidden));
}

export async function damageFiles(cluster, { lostFile, changedFile }) {
  async function stored({ id }) {
    const [row] = await cluster.query('select bucket, file_path from documents where id = $1', [
      id,
    ]);
    return [row.bucket, row.file_path];
  }

  const files = s3Client(cluster.parts.MinIO.s3);
  await files.removeObject(...(await stored(lostFile)));
  const changed = Buffer.from(changedFile.write.file.content);
  changed[100] ^= 1;
  await files.putObject(...(await stored(changedFile)), changed);
}

export function damageRows(cluster, { lost, swapped, partial, home, unready, first, second }) {
  return cluster.query(`
    delete from properties where id in ('${lost.id}', '${swapped.id}');
    delete from property_leases where property_id = '${partial.id}';
    update properties set display_id = '${home.property_id}' where id = '${partial.id}';
    update documents set processing_status = 'rejected' where id = '${unready.id}';
    alter table tenancies drop constraint tenancies_room_id_daterange_excl;
    update tenancies set start_date = '${first.end_date}' where id = '${second.id}'`);
}

export async function provokeFailures(cluster, recorder, { home }) {
  // This write will be refused, and is not marked `mayBeRefused`.
  await recorder.write(writes.createProperty({ code: home.property_code }));

  await cluster.query('alter table rooms rename to hidden');
  await recorder.attempt(['GET', 'rooms']);
  await cluster.query('alter table hidden rename to rooms');

  cluster.parts.Worker.child.kill('SIGKILL');
  await until(() => cluster.parts.Worker.crashes.length > 0);
}
