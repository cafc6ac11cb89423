import { PROCESSES, STORES } from '../cluster/cluster.js';
import { SeededRandom } from './seeded-random.js';

export const HAS_THREE_NODES = Boolean(process.env.EVENTSTORE_NODE_PROGRAM);

/** Each target is killed and paused, and also cut off in the given ways. */
const kindsOf = (targets, ...cuts) =>
  targets.flatMap((target) => ['killed', 'paused', ...cuts].map((mode) => ({ target, mode })));

export const FAULT_KINDS = HAS_THREE_NODES
  ? [
      ...kindsOf(PROCESSES, 'cut off from the leader', 'cut off from all but the log'),
      ...kindsOf(STORES.filter((store) => store !== 'EventStoreDB')),
      ...kindsOf(['Leader'], 'cut off', 'cut off from the followers'),
      ...kindsOf(['Follower'], 'cut off'),
    ]
  : kindsOf([...PROCESSES, ...STORES]);

function timed(kind, random) {
  // A long silence outlasts the product's time limits, so the target is back after its callers have
  // timed out. Only a long one deposes a leader.
  const isLong = kind.mode !== 'killed' && random.oneIn(kind.target === 'Leader' ? 2 : 7);
  const lastsMs = isLong ? random.between(5500, 12_000) : random.between(100, 1200);
  return { ...kind, afterMs: random.between(0, 800), lastsMs };
}

/** Rounds of faults that overlap. Every kind of fault occurs once before any is repeated. */
export function planRounds(seed, count) {
  const random = new SeededRandom(`${seed}/faults`);
  const shuffled = [];
  while (shuffled.length < count) shuffled.push(...random.shuffle(FAULT_KINDS));

  const rounds = [];
  let slotsLeft = 0;
  for (const kind of shuffled.slice(0, count)) {
    if (slotsLeft === 0 || rounds.at(-1).some(({ target }) => target === kind.target)) {
      rounds.push([]);
      slotsLeft = random.between(2, 5);
    }
    rounds.at(-1).push(timed(kind, random));
    slotsLeft--;
  }
  return rounds;
}
