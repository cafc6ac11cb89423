/** An amount of Singapore dollars as a whole number of cents: how events and rules hold money. */
export type Cents = number;

export function toCents(dollars: number): Cents {
  return Math.round(dollars * 100);
}

export function toDollars(cents: Cents): number {
  return cents / 100;
}

const SGD = new Intl.NumberFormat('en-SG', { style: 'currency', currency: 'SGD' });

/** `$6,200.00` */
export function formatDollars(dollars: number): string {
  return SGD.format(dollars);
}

export function formatCents(cents: Cents): string {
  return formatDollars(toDollars(cents));
}

export function sumOf<Item>(items: readonly Item[], amountOf: (item: Item) => Cents): Cents {
  return items.reduce((sum, item) => sum + amountOf(item), 0);
}

/** `amount` × `part` ÷ `whole`, rounded half up. Integer arithmetic keeps halves exact. */
export function prorate(amount: Cents, part: number, whole: number): Cents {
  return Math.floor((2 * amount * part + whole) / (2 * whole));
}

/** Splits an amount by weight. Left-over cents go to the largest remainders, the first on a tie. */
export function split(amount: Cents, weights: number[]): Cents[] {
  const whole = sumOf(weights, (weight) => weight);
  const shares = weights.map((weight) => ({
    cents: Math.floor((amount * weight) / whole),
    remainder: (amount * weight) % whole,
  }));

  const leftOver = amount - sumOf(shares, (share) => share.cents);
  const byRemainder = [...shares].sort((a, b) => b.remainder - a.remainder);
  for (const share of byRemainder.slice(0, leftOver)) share.cents += 1;

  return shares.map((share) => share.cents);
}

export function totalsByKey(amounts: [string, Cents][]): ReadonlyMap<string, Cents> {
  const totals = new Map<string, Cents>();
  for (const [key, amount] of amounts) totals.set(key, (totals.get(key) ?? 0) + amount);
  return totals;
}
