import type { Type } from '@nestjs/common';
import type { Day } from '#common/calendar';
import { farDateWarning, isDateField } from '#common/far-dates';
import { fieldsOf } from './field.js';
import { isPlainObject } from './parse.js';

/** A warning for each date of a command, however nested, whose year is probably mistyped. */
export function farDateWarnings(command: object, today: Day): string[] {
  return [...fieldsOf(command.constructor as Type<object>)].flatMap(([name, field]) => {
    const value = (command as Record<string, unknown>)[name];
    if (isDateField(name, field.kind)) return farDateWarning(name, field.label, value, today) ?? [];

    const entries = field.nested ? [value].flat().filter(isPlainObject) : [];
    return entries.flatMap((entry) => farDateWarnings(entry, today));
  });
}
