import { addDays, dayInSingapore, isDay, type Day } from '#common/calendar';
import { CellError, hasNoValue, MAX_VALUE_LENGTH, quoted } from './cells.js';
import type { Cell } from './sheet.js';

const MONTHS = [
  ...['january', 'february', 'march', 'april', 'may', 'june', 'july', 'august'],
  ...['september', 'october', 'november', 'december'],
];

const WEEKDAY = /^(mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,?\s+/;
const TIME =
  /(?:t|,?\s+)(\d{1,2}):(\d\d)(?::\d\d(?:[.,]\d+)?)?\s*([ap]m)?\s*(z|sgt|utc|gmt)?\s*(?:([+-])(\d\d?):?(\d\d)?)?$/;

/** Excel's serial numbers for 1927 to 2173. A smaller number is more likely a year or a typo. */
const SERIAL = /^\d{5}(\.\d+)?$/;
const SERIAL_ZERO = '1899-12-30';

type Parts = [year: string, month: string, day: string];

function monthNumber(month: string): number {
  if (/^\d\d?$/.test(month)) return Number(month);
  return month.length < 3 ? 0 : MONTHS.findIndex((name) => name.startsWith(month)) + 1;
}

/** Two digits mean a year from 1970 to 2069. */
function dayFrom([year, month, day]: Parts): Day | undefined {
  const century = year.length === 2 ? (Number(year) < 70 ? '20' : '19') : '';
  const text = [century + year, monthNumber(month), day]
    .map((part) => String(part).padStart(2, '0'))
    .join('-');
  return isDay(text) ? text : undefined;
}

function partsOf(text: string): Parts | undefined {
  const bare = text
    .replace(WEEKDAY, '')
    .replace(TIME, '')
    .replace(/(?<=\d)(st|nd|rd|th)\b|\bof\b/g, '');

  const compact = /^(\d\d)(\d\d)(\d\d)(\d\d)$/.exec(bare);
  if (compact) {
    const [, a = '', b = '', c = '', d = ''] = compact;
    return dayFrom([a + b, c, d]) ? [a + b, c, d] : [c + d, b, a];
  }

  const words = bare.match(/\d+|[a-z]+/g) ?? [];
  const [first = '', second = '', third = ''] = words;
  if (words.length !== 3) return undefined;

  if (/^\d{4}$/.test(first)) return [first, second, third];
  return /^\d/.test(first) ? [third, second, first] : [third, first, second];
}

/** A time with a zone or an offset may fall on another day in Singapore. */
function inSingapore(day: Day, text: string): Day | undefined {
  const [, hour, minute, half, zone = 'sgt', sign, hours = 0, minutes = 0] = TIME.exec(text) ?? [];
  if (!sign && zone === 'sgt') return day;
  if (Number(hour) > 24 || Number(minute) > 59 || Number(hours) > 14) return undefined;

  const clock = half ? (Number(hour) % 12) + (half === 'pm' ? 12 : 0) : Number(hour);
  const offset = (sign === '-' ? -1 : 1) * (Number(hours) * 60 + Number(minutes));
  const elapsed = (clock * 60 + Number(minute) - offset) * 60_000;
  const local = dayInSingapore(new Date(Date.parse(day) + elapsed));
  return isDay(local) ? local : undefined;
}

/** Reads a date day first, as in Singapore, unless the year leads or the month is named. */
export function readDay(cell: Cell | undefined): Day | undefined {
  if (hasNoValue(cell)) return undefined;

  const text = String(cell).normalize('NFKC').toLowerCase().replace('−', '-');
  if (SERIAL.test(text)) return addDays(SERIAL_ZERO, Math.floor(Number(text)));

  const parts = text.length <= MAX_VALUE_LENGTH && partsOf(text);
  if (!parts) throw new CellError(`${quoted(cell)} is not a date. Write it like 31/03/2026`);

  const written = dayFrom(parts);
  const day = written && inSingapore(written, text);
  if (day) return day;

  const [year, month, date] = parts;
  throw new CellError(
    !written && dayFrom([year, date, month])
      ? `${quoted(cell)} has the month first. Write every date with the day first, like 31/03/2026`
      : `${quoted(cell)} is no such date`,
  );
}
