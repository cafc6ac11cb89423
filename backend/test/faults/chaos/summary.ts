import { isAccepted } from '../cluster/recording-client.js';
import { PROCESSES } from '../cluster/cluster.js';

function tally(items, nameOf) {
  const counts = new Map();
  for (const name of items.map(nameOf).sort()) counts.set(name, (counts.get(name) ?? 0) + 1);
  return `${items.length} (${[...counts].map(([name, count]) => `${name}: ${count}`).join(', ')})`;
}

/** The hard case: an earlier attempt had been recorded, and its caller never heard so. */
function wasRecordedEarlier({ answer: { body, sentAt } }) {
  return Date.parse([body].flat()[0]?.system_updated_at) < sentAt;
}

/** A readable summary of a chaos run. */
export function summarize(cluster, { writes, attempts }, rounds) {
  const accepted = writes.filter(({ answer }) => isAccepted(answer));
  const refused = writes.filter(({ answer }) => !isAccepted(answer));
  // A process that is paused or cut off can keep no time limit.
  const metFault = ({ process, sentAt, ms }) =>
    cluster.faults.some(
      ({ target, from, to }) => target === process && from <= sentAt + ms && to >= sentAt,
    );
  const timed = attempts.filter((one) => one.status === 503 && !metFault(one));
  const slowest = timed.reduce((max, { ms }) => Math.max(max, ms), 0);
  const struck = attempts.filter(
    ({ request, status }) => /(mark-paid|close)$/.test(request) && !(status < 500),
  );
  const refusedStarts = PROCESSES.reduce((sum, name) => sum + cluster.parts[name].refusedStarts, 0);
  const { inbox } = cluster.parts.Mail;
  const emails = new Set(inbox.map(({ id }) => id)).size;
  const { nodes, epoch } = cluster.parts.EventStoreDB;
  const ownExits = nodes?.reduce((sum, node) => sum + node.ownExits, 0);

  return [
    `Faults: ${tally(rounds.flat(), ({ target, mode }) => `${target} ${mode}`)}`,
    `Writes acknowledged: ${tally(accepted, ({ kind }) => kind)}`,
    `Of those, recorded by an attempt with no answer: ${accepted.filter(wasRecordedEarlier).length}`,
    `Writes refused: ${tally(refused, ({ kind }) => kind)}`,
    `Files acknowledged: ${accepted.filter(({ kind, file }) => file && kind !== 'staging').length}`,
    `Requests: ${tally(attempts, ({ status }) => String(status ?? 'cut off'))}`,
    `Of those, payouts and closings that a fault struck: ${tally(struck, ({ request }) => request.split('/').at(-1))}`,
    `Slowest 503 from a running process: ${(slowest / 1000).toFixed(1)} s`,
    `Starts that ended because a store was down: ${refusedStarts}`,
    `Emails: ${emails}, and ${inbox.length - emails} further copies`,
    ...(nodes ? [`Elections: ${epoch}. Nodes that ended by themselves: ${ownExits}`] : []),
  ].join('\n');
}
