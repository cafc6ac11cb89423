import { PROCESSES, STORES } from '../cluster/cluster.js';
import { SeededRandom } from './seeded-random.js';

/** Every target, both ways. */
export const FAULT_KINDS = [...PROCESSES, ...STORES].flatMap((target) => [
  { target, mode: 'killed' },
  { target, mode: 'paused' },
]);

function timed(kind, random) {
  // A long pause outlasts the product's time limits, so the target resumes after its callers have
  // timed out.
  const isLong = kind.mode === 'paused' && random.oneIn(7);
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
