import type { Cell } from '#platform/formats/spreadsheets';

/* How people word terms and options in their own spreadsheets. */

const ROLLING =
  /^(rolling|periodic|open[ -]?ended|month[ -]?(to|by|on|2)[ -]?month|monthly|mthly|m2m|mtm|ongoing|until (further )?notice)( basis| rolling)?$/i;

export const saysRolling = (cell: Cell | undefined) => ROLLING.test(String(cell));

const DAY_OF_MONTH = /^(?:day |the )?(\d\d?)(?:st|nd|rd|th)?$/i;
const MONTHS = /^(\d\d?(?:\.5)?) ?(?:months?|mths?|mos?)\.?$/i;
const A_MONTH =
  /^(.{1,40}?\d) ?(?:\/-)? ?(?:(?:\/|per |a ) ?(?:month|mth|mo|m)|p\.?m\.?|monthly|\/-)$/i;

const THOUSANDS = /^(?:s?\$ ?)?(\d\d?(?:\.\d{1,3})?) ?k$/i;

/** The number in a deposit that is written as `2 months`. */
export const monthsIn = (cell: Cell | undefined) =>
  Number(MONTHS.exec(String(cell))?.[1]) || undefined;

const REWORDINGS: Partial<Record<string, [RegExp, string][]>> = {
  rolling: [[ROLLING, 'Yes']],
  billing_cycle: [[/^(?:by )?(calendar|anniversary)(?: (?:month|date|billing))?$/i, '$1']],
  period_start_day: [[DAY_OF_MONTH, '$1']],
  payment_day: [[DAY_OF_MONTH, '$1']],
  frequency: [[/^one[ -]?(off|time)$/i, 'once']],
  monthly_rent: [[A_MONTH, '$1']],
  asking_rent: [[A_MONTH, '$1']],
  term: [[MONTHS, '$1']],
  deposit_months: [[MONTHS, '$1']],
  room_type: [
    [/^(master( ?(bed)? ?(room|rm))?|mb|mr|en[ -]?suite)$/i, 'MBR'],
    [/^(common( ?(bed)? ?(room|rm))?|cr|cbr)$/i, 'CMR'],
    [/^studio( (room|unit|apartment))?$/i, 'STU'],
    [/^(whole|entire)( (unit|flat|house|apartment))?$/i, 'Whole Unit'],
  ],
  property_type: [
    [/^(condo|ec|executive condo(minium)?)$/i, 'Condominium'],
    [/^(apt|flat|hdb( flat)?|walk[ -]?up( apartment)?)$/i, 'Apartment'],
    [/^semi[ -]?d$/i, 'Semi-Detached'],
    [/^terraced?( house)?$/i, 'Terraced'],
  ],
  payment_method: [[/^(transfer|giro|fast|bank)$/i, 'Bank Transfer']],
};

/** A field's name, without the party that a rent roll's column puts before it. */
const withoutParty = (key: string) => key.replace(/^(landlord|tenant)_/, '');

/** The cell in the words that its column takes. */
export function reworded(key: string, cell: Cell | undefined): Cell | undefined {
  if (typeof cell !== 'string') return cell;
  const [, thousands] = /(rent|deposit)$/.test(key) ? (THOUSANDS.exec(cell) ?? []) : [];
  if (thousands) return Math.round(Number(thousands) * 1000);

  return (REWORDINGS[withoutParty(key)] ?? []).reduce((text, pair) => text.replace(...pair), cell);
}
