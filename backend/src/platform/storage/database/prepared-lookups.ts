import { sql } from 'kysely';

/** For `id = anyOf(ids)`. Unlike `in`, it takes an empty list, and any length as one parameter. */
export const anyOf = (ids: string[]) => sql<string>`any(${ids}::uuid[])`;
