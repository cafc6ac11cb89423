import type { Type } from '@nestjs/common';
import { ApiProperty, IntersectionType } from '@nestjs/swagger';
import { sql } from 'kysely';
import { ViewFields, type Stored } from '../../records/fields/index.js';
import type { TableName } from '../../storage/database/tables.js';

class SystemFields {
  @ApiProperty({ format: 'uuid' })
  id!: string;

  @ApiProperty({ type: 'integer' })
  version!: number;

  @ApiProperty({ format: 'date-time' })
  system_created_at!: string;

  @ApiProperty({ type: String, format: 'uuid', nullable: true })
  system_created_by!: string | null;

  @ApiProperty({ format: 'date-time' })
  system_updated_at!: string;

  @ApiProperty({ type: String, format: 'uuid', nullable: true })
  system_updated_by!: string | null;

  @ApiProperty({ type: String, format: 'date-time', nullable: true })
  system_deleted_at!: string | null;
}

/** Says which record is meant, whatever its type. */
export class RecordLink {
  @ApiProperty() resource!: string;
  @ApiProperty({ format: 'uuid' }) id!: string;
  @ApiProperty({ example: 'R-0001' }) display_id!: string;
  @ApiProperty() label!: string;
}

/** The `RecordLink` to the row of a table whose id is in `idColumn`. */
export const selectLink = <Link = RecordLink>(table: TableName, idColumn: string) => sql<Link>`(
  select json_build_object('resource', resource, 'id', id, 'display_id', display_id, 'label', label)
  from ${sql.table(table)} as linked where linked.id = ${sql.ref(idColumn)})`;

/** The columns that every view selects. */
export const SYSTEM_COLUMNS = [
  'id',
  'version',
  'system_created_at',
  'system_created_by',
  'system_updated_at',
  'system_updated_by',
  'system_deleted_at',
] as const satisfies (keyof SystemFields)[];

/** The base of a view: a record's entered fields, and those that the product keeps about it. */
export function RecordView<Fields extends object>(fields: Type<Fields>) {
  return IntersectionType(SystemFields, ViewFields(fields)) as Type<SystemFields & Stored<Fields>>;
}

/**
 * Which of a record's dependants its view shows: the live ones, or once it is deleted, those that
 * were deleted with it. That is how DELETE answers with the whole record.
 */
export function isShownWith(owner: string, dependant: string) {
  const deletionOf = (table: string) => sql.ref(`${table}.deleted_with`);
  return sql<boolean>`${deletionOf(dependant)} is not distinct from ${deletionOf(owner)}`;
}

export interface PropertySchema {
  type?: unknown;
  format?: string;
  title?: string;
  isArray?: boolean;
}

/** A view's properties in their order, each as it is declared for OpenAPI. */
export function schemasOf(view: Type<object>): Map<string, PropertySchema> {
  const prototype = view.prototype as object;
  const keys = (Reflect.getMetadata('swagger/apiModelPropertiesArray', prototype) ??
    []) as string[];
  const schemaOf = (name: string) =>
    Reflect.getMetadata('swagger/apiModelProperties', prototype, name) as PropertySchema;

  return new Map(keys.map((key) => key.replace(/^:/, '')).map((name) => [name, schemaOf(name)]));
}
