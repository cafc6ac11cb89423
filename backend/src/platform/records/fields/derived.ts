import { applyDecorators, type Type } from '@nestjs/common';
import { ApiProperty } from '@nestjs/swagger';
import { declareField, schemaOf, storedFieldsOf, type Field } from './field.js';

/* Classes made from another class's fields, so that each field is declared once. */

function derive<T>(
  source: Type<object>,
  decorate: (field: Field, name: string) => PropertyDecorator,
) {
  class Derived {}
  for (const [name, field] of storedFieldsOf(source))
    decorate(field, name)(Derived.prototype, name);
  return Derived as Type<T>;
}

/** The same fields for a correction: an absent one is unchanged, and null clears an optional one. */
export function PartialFields<T extends object>(source: Type<T>): Type<Partial<T>> {
  return derive(source, (field) =>
    field.fixed ? applyDecorators() : declareField({ ...field, omittable: true }),
  );
}

/** The same fields with some options changed, such as `required`. */
export function AmendFields<T extends object>(
  source: Type<T>,
  amendments: { [Name in keyof T]?: Partial<Field> },
): Type<T> {
  return derive(source, (field, name) =>
    declareField({ ...field, ...amendments[name as keyof T] }),
  );
}

/** Some of the fields, as they are. */
export function PickFields<T extends object, Name extends keyof T>(
  source: Type<T>,
  names: readonly Name[],
): Type<Pick<T, Name>> {
  return derive(source, (field, name) =>
    names.includes(name as Name) ? declareField(field) : applyDecorators(),
  );
}

/** Fields as they are read back: always present, and null when they have no value. */
export type Stored<T> = { [Name in keyof T]-?: Exclude<T[Name], undefined> };

export function ViewFields<T extends object>(source: Type<T>): Type<Stored<T>> {
  return derive(source, (field) =>
    ApiProperty({
      ...schemaOf(field),
      nullable: !field.required && field.default === undefined,
    }),
  );
}
