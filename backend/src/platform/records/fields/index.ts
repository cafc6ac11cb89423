export { AmendFields, PartialFields, PickFields, ViewFields, type Stored } from './derived.js';
export { farDateWarnings } from './far-dates.js';
export {
  declareField,
  fieldNames,
  fieldsOf,
  VALUE_KINDS,
  type Field,
  type FieldOptions,
  type ValueKind,
} from './field.js';
export {
  isFreeText,
  maskNumbersIn,
  maskNumbersInSql,
  PRIVATE_NUMBERS,
  restoreNumbers,
} from './free-text.js';
export { ChoiceList, Nested, NestedList, UuidList } from './nested-fields.js';
export { Reference, Uuid, type ReferenceOptions, referencesOf } from './reference-fields.js';
export { isClosedTo, namesClosedTo, restrictionMessage } from './restricted.js';
export { Rule } from './rule.js';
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
  Status,
  Text,
  TimeOfDay,
  matchOption,
} from './text-fields.js';
export {
  changedValues,
  completeValues,
  followSuggestion,
  givenValues,
  storedValues,
  withErrorPath,
} from './values.js';
export type { OneOf } from './text-fields.js';
