import type { Type } from '@nestjs/common';
import { ApiProperty, type ApiPropertyOptions } from '@nestjs/swagger';
import { IsDefined, ValidateIf } from 'class-validator';
import type { Permission } from '#common/permissions';
import type { RecordType } from '../record-type.js';

export const VALUE_KINDS = ['text', 'money', 'day', 'number', 'flag'] as const;
export type ValueKind = (typeof VALUE_KINDS)[number];

export interface FieldOptions {
  /** True, or the message to give when the value is missing. */
  required?: boolean | string;
  /** Lifts `required` when one of these other fields is given, or is true. */
  unless?: string | string[];
  /** Takes the place of a missing value in a new record. A correction cannot clear it. */
  default?: string | boolean;
  /** Viewers see only its last characters. */
  masked?: boolean;
  /** A role without this permission reads it as null, and cannot give it. */
  restrictedTo?: Permission;
  /** Set when the record is created. No correction changes it, and the history leaves it out. */
  fixed?: boolean;
  /** Set by decisions only. It is stored and shown, but no request can give it. */
  readOnly?: boolean;
  description?: string;
}

/** What a reference field points to. */
export interface ReferenceTarget {
  type: RecordType;
  /** For a type that several resources serve: the one that the record must belong to. */
  resource?: string;
  /** The record belongs to the target, and is deleted and restored with it. */
  parent?: boolean;
  /** A fixed reference field. A new record takes this value from the record that it points to. */
  copiedFrom?: string;
  /** Accepts an erased record, which is otherwise refused. */
  allowsErased?: boolean;
}

/** How one field is parsed, validated, documented and shown. */
export interface Field extends FieldOptions {
  label: string;
  kind: ValueKind | 'reference' | 'secret' | 'object' | 'list';
  /** class-validator's decorators. The first one that fails gives the message. */
  rules: PropertyDecorator[];
  schema: ApiPropertyOptions & Partial<Record<`x-${string}`, unknown>>;
  /** Converts a value to its stored form, before the rules validate it. */
  normalise?: (value: unknown) => unknown;
  /** The class of an object's fields, or of a list's entries. */
  nested?: Type<object>;
  /** The options of a `Choice`. */
  choices?: readonly string[];
  target?: ReferenceTarget;
  /** In a correction, where leaving the field out keeps its value. */
  omittable?: boolean;
}

const INPUT_FIELDS = Symbol('input fields');
const STORED_FIELDS = Symbol('stored fields');

/** The names of all masked fields, wherever they were declared. */
export const maskedNames = new Set<string>();

/** The permission that each restricted field takes, by the field's name. */
export const restrictedNames = new Map<string, Permission>();

function fieldsOn(key: symbol, prototype: object): ReadonlyMap<string, Field> {
  return (Reflect.getMetadata(key, prototype) as Map<string, Field> | undefined) ?? new Map();
}

function register(key: symbol, prototype: object, name: string, field: Field): void {
  Reflect.defineMetadata(key, new Map(fieldsOn(key, prototype)).set(name, field), prototype);
}

/** The fields of a class that a request can give, inherited ones first. */
export function fieldsOf(type: Type<object>): ReadonlyMap<string, Field> {
  return fieldsOn(INPUT_FIELDS, type.prototype as object);
}

/** All the fields of a class, including the read-only ones. */
export function storedFieldsOf(type: Type<object>): ReadonlyMap<string, Field> {
  return fieldsOn(STORED_FIELDS, type.prototype as object);
}

export function fieldNames<T extends object>(type: Type<T>): (keyof T & string)[] {
  return [...fieldsOf(type).keys()] as (keyof T & string)[];
}

export function missingMessage(field: Field): string {
  return typeof field.required === 'string' ? field.required : `${field.label} is required`;
}

/** Whether another value lifts a field's `required`. */
export function isExcused({ unless = [] }: Field, values: object): boolean {
  return [unless].flat().some((other) => Reflect.get(values, other));
}

function needsValidation(field: Field, input: Record<string, unknown>, value: unknown): boolean {
  const isEmptyList = field.kind === 'list' && Array.isArray(value) && value.length === 0;
  if (value != null && !isEmptyList) return true;
  if (value === undefined && field.omittable) return false;

  const isNeeded = Boolean(field.required) || field.default !== undefined;
  return isNeeded && !isExcused(field, input);
}

/** What the OpenAPI document says of a field, in requests and answers alike. */
export function schemaOf({ schema, label, kind, description }: Field): Field['schema'] {
  return {
    ...schema,
    title: label,
    'x-kind': kind,
    description: description ?? schema.description,
  };
}

/** The one decorator behind all the others: it registers a field's rules and its OpenAPI schema. */
export function declareField(field: Field): PropertyDecorator {
  const alwaysRequired = Boolean(field.required) && !field.unless;
  const decorators = [
    ValidateIf((input: Record<string, unknown>, value) => needsValidation(field, input, value)),
    IsDefined({ message: missingMessage(field) }),
    ...field.rules,
    ApiProperty({
      ...schemaOf(field),
      default: field.default,
      required: alwaysRequired && !field.omittable,
      nullable: !alwaysRequired && field.default === undefined,
    } as ApiPropertyOptions),
  ];

  return (prototype, property) => {
    const name = String(property);
    register(STORED_FIELDS, prototype, name, field);
    if (field.masked) maskedNames.add(name);
    if (field.restrictedTo) restrictedNames.set(name, field.restrictedTo);
    if (field.readOnly) return;

    register(INPUT_FIELDS, prototype, name, field);
    for (const decorate of decorators) decorate(prototype, name);
  };
}
