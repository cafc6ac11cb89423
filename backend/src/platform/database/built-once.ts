import type { CompiledQuery } from 'kysely';
import type { Db } from './tables.js';

export type QueryByIds<Row> = (db: Db, ids: string[]) => Promise<Row[]>;

/**
 * For a query that comes often and differs only in its ids. Putting its SQL together takes about as
 * long as running it. `build` has to hand the ids to `anyOf` as they are.
 */
export function builtOnce<Row>(build: (ids: string[]) => CompiledQuery<Row>): QueryByIds<Row> {
  const placeholder: string[] = [];
  const query = build(placeholder);
  if (!query.parameters.includes(placeholder)) throw new Error('The query does not take its ids');

  return async (db, ids) => {
    const parameters = query.parameters.map((value) => (value === placeholder ? ids : value));
    return (await db.executeQuery<Row>({ ...query, parameters })).rows;
  };
}
