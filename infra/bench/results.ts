/** A row of the table that the benchmark prints. */
export interface ResultRow {
  work: string;
  small: string;
  large: string;
  target: string;
  /** At the large size. */
  isMet: boolean;
}

export function percentile(values: number[], share: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  return sorted[Math.ceil(share * sorted.length) - 1] ?? NaN;
}

export const formatInteger = (value: number) => Math.round(value).toLocaleString('en');

export function printRow(...cells: string[]): void {
  console.log(`| ${cells.join(' | ')} |`);
}

export function printResult({ work, small, large, target, isMet }: ResultRow): void {
  printRow(work, small, large, target, isMet ? 'Met' : '**Missed**');
}
