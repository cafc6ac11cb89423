import type { Db, Tables } from '#platform/storage';

const PAGE_SIZE = 200;
/** Bounds the work when few of the latest events are shown to the caller. */
const MAX_EVENTS = 5000;

const COLUMNS = [
  'position',
  'type',
  'record_id',
  'commit_id',
  'batch_id',
  'command',
  'actor_id',
  'at',
] as const;

type Event = Pick<Tables['events'], (typeof COLUMNS)[number]>;

export interface Commit extends Omit<Event, 'position' | 'type' | 'record_id'> {
  /** Oldest first. */
  events: Event[];
}

/**
 * Whole commits, newest first, a page at a time. Positions have no gaps, so each page is a range
 * of the primary key, and costs the same however long the log is.
 */
export async function* latestCommits(db: Db): AsyncGenerator<Commit[]> {
  const { position: head } = await db
    .selectFrom('checkpoint')
    .select('position')
    .executeTakeFirstOrThrow();
  let current: Commit | undefined;

  for (let last = head; last > Math.max(0, head - MAX_EVENTS); last -= PAGE_SIZE) {
    const events = await db
      .selectFrom('events')
      .select(COLUMNS)
      .where('position', '>', last - PAGE_SIZE)
      .where('position', '<=', last)
      .orderBy('position', 'desc')
      .execute();

    const complete: Commit[] = [];
    for (const event of events) {
      if (current?.commit_id !== event.commit_id) {
        if (current) complete.push(current);
        current = { ...event, events: [] };
      }
      current.events.unshift(event);
    }
    yield complete;
  }
  if (current && head <= MAX_EVENTS) yield [current];
}
