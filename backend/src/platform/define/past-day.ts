import type { Day } from '#common/calendar';
import { InvalidInput } from '../errors.js';
import type { UnitOfWork } from '../eventing/commands/unit-of-work.js';

/** The day on which something has happened: that of the field, or else today. A day to come is refused. */
export function pastDay<Name extends string>(
  { today }: UnitOfWork,
  given: Partial<Record<Name, Day | null>>,
  field: Name,
  message = 'This cannot be a day to come',
): Day {
  const day = given[field] ?? today;
  if (day > today) throw new InvalidInput({ [field]: message });
  return day;
}
