import type { Kysely, QueryCreator } from 'kysely';

/** Every table, by name. The file that owns a table adds it here with `declare module`. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface Tables {}

export type TableName = keyof Tables;

/** The pool, or one transaction. */
export type Db = Kysely<Tables>;

/** Builds queries, on either the current tables or those of an earlier moment. */
export type Reader = QueryCreator<Tables>;
