import type { Cell } from '#platform/formats/spreadsheets';

/* How people word billing terms in their own spreadsheets. */

const ROLLING = /^(rolling|periodic|open[ -]?ended|month[ -]to[ -]month)$/i;

export const saysRolling = (cell: Cell | undefined) => ROLLING.test(String(cell));

const DAY_OF_MONTH = /^(?:day |the )?(\d\d?)(?:st|nd|rd|th)?$/i;

const REWORDINGS: Partial<Record<string, [RegExp, string]>> = {
  rolling: [ROLLING, 'Yes'],
  billing_cycle: [/^(?:by )?(calendar|anniversary)(?: (?:month|date|billing))?$/i, '$1'],
  period_start_day: [DAY_OF_MONTH, '$1'],
  payment_day: [DAY_OF_MONTH, '$1'],
  frequency: [/^one[ -]?(off|time)$/i, 'once'],
};

/** The cell in the words that its column takes. */
export function reworded(key: string, cell: Cell | undefined): Cell | undefined {
  const rewording = REWORDINGS[key];
  return rewording && typeof cell === 'string' ? cell.replace(...rewording) : cell;
}
