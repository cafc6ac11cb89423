export { Amended, ChangesTo, Only, Shown, type Stored } from './derived.js';
export { warningsOfFarDates } from './far-dates.js';
export { fieldNames, fieldsOf, VALUE_KINDS, type Field, type ValueKind } from './field.js';
export { isFreeText, maskNumbersInSql, PRIVATE_NUMBERS } from './free-text.js';
export { Nested, NestedList, References } from './nested-fields.js';
export { parseInput } from './parse.js';
export { Decimal, Flag, Integer, Money, Version } from './number-fields.js';
export {
  CalendarDay,
  CalendarMonth,
  Choice,
  Email,
  isStorableText,
  Notes,
  Password,
  Reference,
  Text,
} from './text-fields.js';
export {
  changedValues,
  completeValues,
  followSuggestion,
  givenValues,
  storedValues,
  within,
} from './values.js';
export type { OneOf } from './text-fields.js';
