import { findProblems } from './checker/checker.js';
import { RecordingClient } from './cluster/recording-client.js';
import { useCluster } from './cluster/cluster.js';
import { createProperty, upload } from './cluster/writes.js';
import { summarize } from './chaos/summary.js';
import { FAULT_KINDS, HAS_THREE_NODES, planRounds } from './chaos/plan.js';
import { runChaos } from './chaos/run.js';

const seed = process.env.SEED || '1';
const count = Number(process.env.FAULTS || FAULT_KINDS.length);
if (!Number.isInteger(count) || count < 1) throw new Error('FAULTS must be a whole number');

const cluster = useCluster(`chaos-${seed}`, {}, HAS_THREE_NODES);

it(
  `loses nothing, and repeats nothing, through ${count} faults with the seed ${seed}`,
  async () => {
    const recorder = new RecordingClient(cluster);
    const rounds = planRounds(seed, count);

    await runChaos(cluster, recorder, seed, rounds);
    process.stdout.write(`${summarize(cluster, recorder, rounds)}\n`);

    expect(await findProblems(cluster, recorder)).toEqual([]);

    // The checks of batches and closings had something to check, from every round.
    const repeated = (kind) =>
      recorder.writes.filter((write) => write.kind === kind && write.answers.length > 1);
    const lateMonths = await cluster.query('select distinct deferred_from from journal');
    expect(repeated('payout').length).toBeGreaterThanOrEqual(rounds.length);
    expect(repeated('closing')).toHaveLength(rounds.length);
    expect(recorder.closedMonths.size).toBe(rounds.length);
    for (const [month, reports] of recorder.closedMonths) {
      expect(reports['profit-and-loss']).not.toEqual([]);
      expect(lateMonths).toContainEqual({ deferred_from: month });
    }
    expect(recorder.writes.map(({ kind }) => kind)).toContain('hold');

    // The clients retry on either process, so they would not notice if only one had recovered.
    for (const api of cluster.apis) {
      const client = recorder.clientOf(api);
      const property = await client.create('properties', createProperty().request[2]);
      expect((await client.send(...(await upload(property)).request)).status).toBe(201);
    }
  },
  300_000 + count * 15_000,
);
