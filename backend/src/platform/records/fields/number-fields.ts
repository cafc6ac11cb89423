import { IsBoolean, IsInt, IsNumber, IsPositive, Max, Min } from 'class-validator';
import { declareField, type FieldOptions } from './field.js';
import { Rule } from './rule.js';

interface NumberOptions extends FieldOptions {
  positive?: boolean;
  min?: number;
  max?: number;
}

function rangeRules(label: string, { positive, min = 0 }: NumberOptions, max: number) {
  return [
    IsNumber({}, { message: `${label} must be a number` }),
    ...(positive ? [IsPositive({ message: `${label} must be positive` })] : []),
    Min(min, { message: `${label} must be at least ${min}` }),
    Max(max, { message: `${label} must be at most ${max.toLocaleString('en-SG')}` }),
  ];
}

function twoDecimalsAtMost(label: string): PropertyDecorator {
  const fits = (value: unknown) => Math.round(Number(value) * 100) / 100 === value;
  return Rule(fits, `${label} can have at most 2 decimals`);
}

export function Integer(label: string, { max = 9999, ...options }: NumberOptions = {}) {
  return declareField({
    ...options,
    label,
    kind: 'number',
    rules: [
      ...rangeRules(label, options, max),
      IsInt({ message: `${label} must be a whole number` }),
    ],
    schema: { type: 'integer', minimum: options.min ?? 0, maximum: max },
  });
}

export function Decimal(label: string, { max = 999_999, ...options }: NumberOptions = {}) {
  return declareField({
    ...options,
    label,
    kind: 'number',
    rules: [...rangeRules(label, options, max), twoDecimalsAtMost(label)],
    schema: { type: Number, minimum: options.min ?? 0, maximum: max },
  });
}

/** Dollars in a request and in the tables. A parsed command, and so every event, holds cents. */
export function Money(label: string, { max = 9_999_999.99, ...options }: NumberOptions = {}) {
  return declareField({
    ...options,
    label,
    kind: 'money',
    rules: [...rangeRules(label, options, max), twoDecimalsAtMost(label)],
    schema: { type: Number, minimum: options.min ?? 0, maximum: max, description: 'In SGD' },
  });
}

export function Flag(label: string, options: FieldOptions = {}) {
  return declareField({
    ...options,
    label,
    kind: 'flag',
    normalise: (value) => (value === 'Yes' || value === 'No' ? value === 'Yes' : value),
    rules: [IsBoolean({ message: `${label} must be true or false` })],
    schema: { type: Boolean },
  });
}

/** The version that a correction was made from. */
export function Version() {
  return Integer('Version', {
    max: 2 ** 31 - 1,
    description: 'When given, the request is refused with 409 unless it is the current version',
  });
}
