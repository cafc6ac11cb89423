import { IsEmail, IsIn, IsString, Matches, MaxLength, MinLength } from 'class-validator';
import { isDay } from '#common/calendar';
import { isMonth } from '#common/months';
import { YES_NO } from '#common/options';
import { declareField, type FieldOptions } from './field.js';
import { Rule } from './rule.js';

/** Control characters other than tabs and line ends, and halves of surrogate pairs. */
const UNSTORABLE = /(?![\t\n\r])[\p{Cc}\p{Cs}]/u;

export function isStorableText(value: unknown): value is string {
  return typeof value === 'string' && !UNSTORABLE.test(value);
}

function textRules(label: string, max: number, tooLong?: string): PropertyDecorator[] {
  return [
    IsString({ message: `${label} must be text` }),
    Rule(isStorableText, `${label} contains a character that cannot be stored`),
    MaxLength(max, { message: tooLong ?? `${label} must be ${max} characters or less` }),
  ];
}

interface TextOptions extends FieldOptions {
  max?: number;
  format?: { pattern: RegExp; message: string };
  /** Converts the text to its stored form. */
  normalise?: (text: string) => string;
}

/** One line. Line ends that come with pasted text become spaces. */
export function Text(
  label: string,
  { max = 200, format, normalise = String, ...options }: TextOptions = {},
) {
  const formatRules = format ? [Matches(format.pattern, { message: format.message })] : [];

  return declareField({
    ...options,
    label,
    kind: 'text',
    normalise: (value) =>
      typeof value === 'string' ? normalise(value.replace(/[\t\r\n]+/g, ' ')) : value,
    rules: [...textRules(label, max), ...formatRules],
    schema: { type: String, maxLength: max, pattern: format?.pattern.source },
  });
}

export function Notes(
  label: string,
  { max = 5000, ...options }: FieldOptions & { max?: number } = {},
) {
  return declareField({
    ...options,
    label,
    kind: 'text',
    rules: textRules(label, max),
    schema: { type: String, maxLength: max, 'x-multiline': true },
  });
}

export function Email(label: string, options: FieldOptions = {}) {
  const message = 'Invalid email';

  return declareField({
    ...options,
    label,
    kind: 'text',
    rules: [...textRules(label, 254, message), IsEmail({}, { message })],
    schema: { type: String, format: 'email' },
  });
}

/** A new password. It is taken exactly as typed, left out of the request's hash, and never shown. */
export function Password(label: string) {
  const min = 8;
  const max = 200;

  return declareField({
    label,
    kind: 'secret',
    required: true,
    rules: [
      ...textRules(label, max),
      MinLength(min, { message: `${label} must be at least ${min} characters` }),
    ],
    schema: { type: String, format: 'password', minLength: min, maxLength: max },
  });
}

/** The option that a value spells, in any letter case. Anything else comes back unchanged. */
export function matchOption(choices: readonly string[], value: unknown): unknown {
  if (typeof value === 'boolean' && YES_NO.every((answer) => choices.includes(answer))) {
    return value ? 'Yes' : 'No';
  }
  if (typeof value !== 'string') return value;

  return choices.find((choice) => choice.toLowerCase() === value.toLowerCase()) ?? value;
}

export function Choice(label: string, choices: readonly string[], options: FieldOptions = {}) {
  return declareField({
    ...options,
    label,
    kind: 'text',
    choices,
    normalise: (value) => matchOption(choices, value),
    rules: [IsIn(choices, { message: `${label} must be one of: ${choices.join(', ')}` })],
    schema: { type: String, enum: [...choices] },
  });
}

/** Where a record stands in its workflow. Only a transition changes it. */
export function Status(statuses: readonly string[]) {
  return Choice('Status', statuses, { required: true, readOnly: true });
}

export function CalendarDay(label: string, options: FieldOptions = {}) {
  return declareField({
    ...options,
    label,
    kind: 'day',
    rules: [Rule(isDay, `${label} must be a real date from 1900 to 2199, written YYYY-MM-DD`)],
    schema: { type: String, format: 'date' },
  });
}

export function CalendarMonth(label: string, options: FieldOptions = {}) {
  return declareField({
    ...options,
    label,
    kind: 'text',
    rules: [Rule(isMonth, `${label} must be a month from 1900 to 2199, written YYYY-MM`)],
    schema: { type: String, pattern: String.raw`^\d{4}-\d{2}$`, example: '2026-03' },
  });
}

/** A time in Singapore. */
export function TimeOfDay(label: string, options: FieldOptions = {}) {
  const message = `${label} must be written HH:MM, from 00:00 to 23:59`;
  return Text(label, {
    ...options,
    max: 20,
    format: { pattern: /^([01]\d|2[0-3]):[0-5]\d$/, message },
  });
}

/** The type of a `Choice` field, from its list of options. */
export type OneOf<Choices extends readonly string[]> = Choices[number];
