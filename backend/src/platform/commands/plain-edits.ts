import { Kysely, PostgresDialect, sql } from 'kysely';
import type { Db, Tables } from '../database/tables.js';
import type { StoredEvent } from '../log/stored-event.js';
import type { CommandRunner, Draft, Head, Queued } from './command-runner.js';
import type { Targeted } from './dispatcher.js';
import type { Outcome } from './outcome.js';

/*
 * A plain edit needs nothing but its own record. So any number of them can share one reading of the
 * log and one writing, where other commands take those in turn. This is only ever a shortcut: whatever
 * it cannot do, a refusal included, is left for the ordinary way.
 */

export interface Edited {
  outcomes: Outcome[];
  events: StoredEvent[];
}

const NONE: Edited = { outcomes: [], events: [] };

/** Stands in for the tables, which do not show the edits that are waiting to be stored. */
class ClosedTables {
  wereAsked = false;

  readonly db: Db = new Kysely<Tables>({
    dialect: new PostgresDialect({
      pool: () => {
        this.wereAsked = true;
        return Promise.reject(new Error('Not a plain edit'));
      },
    }),
  });
}

const targetOf = ({ command }: Queued) => (command as Partial<Targeted>).id;

/** Decides the commands in turn, up to the first that is not a plain edit. */
async function draftAll(transaction: Db, start: Head, queued: Queued[], runner: CommandRunner) {
  const targets = await runner.reader.fold(
    transaction,
    queued.flatMap((one) => targetOf(one) ?? []),
  );
  const records = new Map(targets.map((record) => [record.id, record]));
  const usedKeys = await runner.receipts.usedKeys(
    transaction,
    queued.flatMap(({ claim }) => claim ?? []),
  );

  const tables = new ClosedTables();
  const drafts: Draft[] = [];
  let head = start;

  for (const one of queued) {
    const record = records.get(targetOf(one) ?? '');
    if (!record || (one.claim && usedKeys.has(one.claim.key))) break;

    const draft = await runner.draft(tables.db, head, one, [record]).catch(() => undefined);
    if (!draft || tables.wereAsked) break;

    drafts.push(draft);
    for (const changed of draft.work.changed) records.set(changed.id, changed);
    if (one.claim) usedKeys.add(one.claim.key);
    head = { position: draft.commit.end, at: draft.commit.at };
  }
  return drafts;
}

/** Runs the plain edits at the front of a queue, and gives an outcome for each of those. */
export async function runPlainEdits(
  transaction: Db,
  head: Head,
  queued: Queued[],
  runner: CommandRunner,
): Promise<Edited> {
  if (queued.slice(0, 2).filter(targetOf).length < 2) return NONE;

  await sql`savepoint plain_edits`.execute(transaction);
  try {
    const drafts = await draftAll(transaction, head, queued, runner);
    const events = await runner.store(transaction, drafts);
    return { outcomes: drafts.map(({ outcome }) => outcome), events };
  } catch {
    await sql`rollback to savepoint plain_edits`.execute(transaction);
    return NONE;
  }
}
