import { findProblems, problemsIn } from './checker/checker.js';
import * as damage from './checker/damage.js';
import { takeSnapshot } from './checker/snapshot.js';
import { RecordingClient } from './cluster/recording-client.js';
import { readLog, removeFirstEvents } from './cluster/log.js';
import { useCluster } from './cluster/cluster.js';

const cluster = useCluster('checker');
const recorder = new RecordingClient(cluster);

describe('the checker', () => {
  let records;
  let undamaged;
  let problemsBefore;
  let writesBefore;
  let problems;

  beforeAll(async () => {
    records = { ...(await damage.makeRecords(recorder)), ...(await damage.makeBooks(recorder)) };
    await damage.doOfficeWork(cluster, recorder, records);
    undamaged = await takeSnapshot(cluster, recorder);
    problemsBefore = problemsIn(undamaged, recorder);
    writesBefore = [...recorder.writes];

    await damage.repeatWrites(cluster, recorder, records);
    await damage.damageBooks(cluster, recorder, records);
    await damage.damageFiles(cluster, records);
    await damage.damageRows(cluster, records);
    await damage.provokeFailures(cluster, recorder, records);
    problems = await findProblems(cluster, recorder);
  });

  const keyOf = (name) => records[name].write.key;

  it('finds nothing wrong with undamaged stores', () => {
    expect(problemsBefore).toEqual([]);
  });

  it.each([
    ['a lost write', () => `Lost: property of ${keyOf('lost')}`],
    ['a partial create', () => `Lost: lease of ${keyOf('partial')}`],
    ['a lost file', () => `Lost: the bytes of ${keyOf('lostFile')}.pdf`],
    ['one changed bit in a file', () => `Changed: ${keyOf('changedFile')}.pdf`],
    ['a duplicate', () => `Duplicated: property of ${keyOf('doubled')}`],
    ['a refused write that is there', () => `Refused but present: tenant of ${keyOf('refused')}`],
    ['a correction that came back', () => `Overwritten: correction of ${keyOf('newerNotes')}`],
    ['a deletion that was undone', () => `Wrongly live: ${records.revived.property_id}`],
    ['a deletion that nobody asked for', () => `Wrongly deleted: ${records.hidden.property_id}`],
    ['a surplus event', () => `${records.hidden.property_id} had [deletion], not []`],
    [
      'an answer that named another record',
      () => `Answered with another record: ${keyOf('swapped')}`,
    ],
    ['a refusal of a valid write', () => expect.stringMatching(/^Refused: property w\d+, with/)],
    ['a record of no write', () => `Written by nobody: ${records.lost.lease.lease_id}`],
    ['a display id used twice', () => `Used twice: ${records.home.property_id}`],
    [
      'a room let twice for one day',
      () => `Let twice: ${records.first.tenancy_id} and ${records.second.tenancy_id}`,
    ],
    ['a document that is not ready', () => `Still rejected: ${keyOf('unready')}.pdf`],
    ['a lost payment of a batch', () => `Lost: payment of ${keyOf('partlyPaid')}`],
    ['a batch that was paid twice', () => `Duplicated: payment of ${keyOf('paidTwice')}`],
    [
      'a batch that is paid in part',
      () => `${records.partlyPaid.batch_number} is paid, and its payments say otherwise`,
    ],
    [
      'payments of a batch that is not paid',
      () => `${records.notMarkedPaid.batch_number} is approved, and its payments say otherwise`,
    ],
    ['a closing that does not stand', () => `Open again: ${damage.CLOSED_MONTH}`],
    [
      'a late bill in a closed month',
      () => `Changed since its closing: profit-and-loss of ${damage.CLOSED_MONTH}`,
    ],
    [
      'a balance sheet that does not balance',
      () => `The balance sheet of ${damage.CLOSED_MONTH} does not balance`,
    ],
    ['an answer of 500', () => 'Answered 500: GET rooms'],
    ['a process that crashed', () => expect.stringMatching(/^Worker ended by itself/)],
    [
      'tables that differ from the log',
      () => expect.stringMatching(/^verify failed.*differ from the log/s),
    ],
  ])('catches %s', (_, problem) => {
    expect(problems).toContainEqual(problem());
  });

  /** What the checker says of the undamaged stores with some of their rows changed. */
  const problemsWith = (changes) =>
    problemsIn({ ...undamaged, ...changes }, { ...recorder, writes: writesBefore });
  const startingWith = (text) => expect.stringMatching(`^${text}`);

  it.each([
    ['tickets', ['ticket']],
    ['maintenance', ['work order', 'visit']],
    ['messages', ['message']],
    ['enquiries', ['enquiry']],
    ['booking_fees', ['booking fee']],
    ['signature_requests', ['signature request']],
    ['signers', ['signer']],
    ['services', ['service']],
    ['recurring_bills', ['recurring bill']],
    ['bills', ['raised bill']],
    ['invoices', ['invoice']],
    ['events', ['start', 'completion', 'hold', 'signature']],
    ['properties', ['imported property']],
    ['property_leases', ['imported lease']],
    ['rooms', ['imported room']],
    ['tenancies', ['imported tenancy']],
    ['contacts', ['imported person']],
  ])('catches lost and doubled %s', (table, names) => {
    const lost = problemsWith({ [table]: [] });
    const doubled = problemsWith({ [table]: [...undamaged[table], ...undamaged[table]] });

    for (const name of names) {
      expect(lost).toContainEqual(startingWith(`Lost: ${name} of`));
      expect(doubled).toContainEqual(startingWith(`Duplicated: ${name} of`));
    }
  });

  it('catches a hold on a room that is let', () => {
    const enquiries = undamaged.enquiries.map((hold) => ({
      ...hold,
      move_in_date: records.second.end_date,
    }));
    expect(problemsWith({ enquiries })).toContainEqual(
      startingWith(`Let twice: ${records.second.tenancy_id} and`),
    );
  });

  it('catches a signed copy that is not the one that was filed', () => {
    const signedCopies = new Map([[undamaged.signature_requests[0].id, 'Another file']]);
    expect(problemsWith({ signedCopies })).toContainEqual(startingWith('Lost: the signed copy'));
  });

  it('catches email that did not arrive, and a reminder that was not made', () => {
    expect(problemsWith({ inbox: [] })).toContainEqual(startingWith('Never arrived'));
    expect(problemsWith({ messages: [] })).toContainEqual(startingWith('Not reminded'));
  });

  it('catches an acknowledged event that is missing from the log, though its rows are there', async () => {
    const { id, property_id } = records.unlogged;
    const loss = `Not in the log: ${property_id}`;
    const log = await readLog(cluster);

    // EventStoreDB can remove events only from the start of a stream.
    await removeFirstEvents(cluster, log.findLastIndex(({ record_id }) => record_id === id) + 1);

    expect(problems).not.toContain(loss);
    expect(await findProblems(cluster, recorder)).toContain(loss);
  });
});
