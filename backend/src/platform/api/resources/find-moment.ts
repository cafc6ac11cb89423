import { isDay } from '#common/calendar';
import type { Db } from '../../storage/database/tables.js';
import { InvalidInput } from '../../errors.js';
import type { Moment } from './read-records.js';

const TIME_WITH_ZONE = /^T\d\d:\d\d(:\d\d(\.\d+)?)?(Z|[+-]\d\d:\d\d)$/;

function readInstant(value: unknown): string {
  const text = typeof value === 'string' ? value : '';
  const instant = new Date(text);

  if (!isDay(text.slice(0, 10)) || !TIME_WITH_ZONE.test(text.slice(10)) || isNaN(+instant)) {
    throw new InvalidInput({ as_of: 'as_of must be an instant such as 2026-03-01T09:30:00Z' });
  }
  return instant.toISOString();
}

/** Where the log stood at the instant in an `as_of` parameter. */
export async function findMoment(db: Db, asOf: unknown): Promise<Moment> {
  const at = readInstant(asOf);
  const last = await db
    .selectFrom('events')
    .select('commit_end')
    .where('at', '<=', at)
    .orderBy('at', 'desc')
    .orderBy('position', 'desc')
    .limit(1)
    .executeTakeFirst();

  return { position: last?.commit_end ?? 0, at };
}
