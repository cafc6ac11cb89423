import { formatDay } from '../../../../../common/calendar';
import { joinNonEmpty, type Maybe } from '../../../ui/format';

/** `31/12/2026` */
export function formatNumericDay(day: string): string {
  return day.split('-').reverse().join('/');
}

interface Address {
  street: Maybe<string>;
  floor?: Maybe<string>;
  unit?: Maybe<string>;
  postalCode: Maybe<string>;
}

/** `10 Anson Road, #12-03, 079903` */
export function formatAddress({ street, floor, unit, postalCode }: Address): string {
  const unitPart =
    floor && unit
      ? `#${floor.replace(/^#/, '')}-${unit}`
      : joinNonEmpty('', floor && `Floor ${floor}`, unit && `Unit ${unit}`);
  return joinNonEmpty(', ', street, unitPart, postalCode);
}

interface Birth {
  contact_birth_day: number | null;
  contact_birth_month: number | null;
  contact_birth_year: number | null;
}

const twoDigits = (value: number) => String(value).padStart(2, '0');

/**
 * Any part of a date of birth may be unknown. A partial date spells out its month, to avoid
 * ambiguity.
 */
export function formatBirthDate(birth: Birth, formatWhole: (day: string) => string): string {
  const { contact_birth_day: day, contact_birth_month: month, contact_birth_year: year } = birth;
  if (day && month && year) return formatWhole(`${year}-${twoDigits(month)}-${twoDigits(day)}`);
  if (!month) return joinNonEmpty(', ', day ? `Day ${day}` : null, year?.toString());

  const monthName = formatDay(`2000-${twoDigits(month)}-01`).split(' ')[1];
  return joinNonEmpty(' ', day ? twoDigits(day) : null, monthName, year?.toString());
}
