import { createHash } from 'node:crypto';

/** Random choices that are the same each time for the same seed. */
export class SeededRandom {
  private draws = 0;

  constructor(private readonly seed) {}

  /** A whole number from `min` to `max`. */
  between(min, max) {
    const digest = createHash('sha256').update(`${this.seed}/${this.draws++}`).digest();
    return min + (digest.readUInt32BE() % (max - min + 1));
  }

  oneIn(times) {
    return this.between(1, times) === 1;
  }

  pick(choices) {
    return choices.length > 0 ? choices[this.between(0, choices.length - 1)] : undefined;
  }

  shuffle(items) {
    const rest = [...items];
    return items.map(() => rest.splice(this.between(0, rest.length - 1), 1)[0]);
  }
}
