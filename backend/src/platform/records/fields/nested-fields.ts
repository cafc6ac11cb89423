import type { Type } from '@nestjs/common';
import { ArrayMaxSize, ArrayNotEmpty, IsArray, IsObject, ValidateNested } from 'class-validator';
import { isUuid } from '../ids.js';
import { declareField, type FieldOptions } from './field.js';
import { Rule } from './rule.js';
import { matchOption } from './text-fields.js';

type ListOptions = FieldOptions & { required?: string };

/** A required list needs at least one entry, and gives the same message when empty or absent. */
function listRules(label: string, { required }: ListOptions, max: number): PropertyDecorator[] {
  return [
    IsArray({ message: `${label} must be a list` }),
    ...(required ? [ArrayNotEmpty({ message: required })] : []),
    ArrayMaxSize(max, { message: `${label} can have at most ${max} entries` }),
  ];
}

export function Nested(label: string, nested: Type<object>, options: FieldOptions = {}) {
  return declareField({
    ...options,
    label,
    kind: 'object',
    nested,
    rules: [IsObject({ message: `${label} must be an object` }), ValidateNested()],
    schema: { type: nested },
  });
}

export function NestedList(label: string, nested: Type<object>, options: ListOptions = {}) {
  const max = 50;

  return declareField({
    ...options,
    label,
    kind: 'list',
    nested,
    rules: [
      ...listRules(label, options, max),
      IsObject({ each: true, message: `Each entry of ${label} must be an object` }),
      ValidateNested({ each: true }),
    ],
    schema: { type: [nested], maxItems: max },
  });
}

/** The UUIDs of other records. One that is given twice counts once. */
export function UuidList(
  label: string,
  { max = 200, ...options }: ListOptions & { max?: number } = {},
) {
  const areIds = (value: unknown): value is string[] => Array.isArray(value) && value.every(isUuid);

  return declareField({
    ...options,
    label,
    kind: 'list',
    normalise: (value) =>
      areIds(value) ? [...new Set(value.map((id) => id.toLowerCase()))] : value,
    rules: [...listRules(label, options, max), Rule(areIds, `${label} must be given as UUIDs`)],
    schema: { type: 'array', items: { type: 'string', format: 'uuid' }, maxItems: max },
  });
}

/** Any of some options, stored once each and in their order. It also takes a cell's `A; B`. */
export function ChoiceList(label: string, choices: readonly string[]) {
  const areChoices = (value: unknown): value is string[] =>
    Array.isArray(value) && value.every((entry) => choices.some((choice) => choice === entry));

  function normalise(value: unknown) {
    const entries =
      typeof value === 'string'
        ? value
            .split(/[;,]/)
            .map((part) => part.trim())
            .filter(Boolean)
        : value;
    if (!Array.isArray(entries)) return value;

    const given = entries.map((entry) => matchOption(choices, entry));
    if (given.length === 0) return null;
    return areChoices(given) ? choices.filter((choice) => given.includes(choice)) : given;
  }

  return declareField({
    label,
    kind: 'list',
    normalise,
    rules: [Rule(areChoices, `${label} must be a list of any of: ${choices.join(', ')}`)],
    schema: { type: 'array', items: { type: 'string', enum: [...choices] } },
  });
}
