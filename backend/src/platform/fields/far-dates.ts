import type { Type } from '@nestjs/common';
import type { Day } from '../../../../common/calendar.js';
import { farDateWarning, holdsDate } from '../../../../common/far-dates.js';
import { fieldsOf } from './field.js';
import { isPlainObject } from './parse.js';

/** A warning for each date of a command, however nested, whose year is probably mistyped. */
export function warningsOfFarDates(command: object, today: Day): string[] {
  return [...fieldsOf(command.constructor as Type<object>)].flatMap(([name, field]) => {
    const value = (command as Record<string, unknown>)[name];
    if (holdsDate(name, field.kind)) return farDateWarning(name, field.label, value, today) ?? [];

    const entries = field.nested ? [value].flat().filter(isPlainObject) : [];
    return entries.flatMap((entry) => warningsOfFarDates(entry, today));
  });
}
