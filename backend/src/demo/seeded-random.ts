import { createHash } from 'node:crypto';

/** Pseudo-random choices. Every demo gets the same sequence, so their figures agree. */
export class SeededRandom {
  private draws = 0;

  /** A whole number, with both ends included. */
  between(min: number, max: number): number {
    const bytes = createHash('sha256').update(`demo ${this.draws++}`).digest();
    return min + (bytes.readUInt32BE() % (max - min + 1));
  }

  percent(probability: number): boolean {
    return this.between(1, 100) <= probability;
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.between(0, items.length - 1)] as Item;
  }

  digits(count: number): string {
    return Array.from({ length: count }, () => this.between(0, 9)).join('');
  }
}
