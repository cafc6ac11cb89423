import { sql } from 'kysely';
import { explainDatabaseFailure } from '../database/failures.js';
import type { Db } from '../database/tables.js';
import { lockCheckpoint, moveCheckpoint, type Checkpoint } from '../log/checkpoint.js';
import { appendSize, LogConflict, MAX_APPEND_BYTES, type EventLog } from '../log/event-log.js';
import type { StoredEvent } from '../log/stored-event.js';
import type { CommandRunner, Head, Queued } from './command-runner.js';
import type { Outcome } from './outcome.js';
import { runPlainEdits } from './plain-edits.js';

export type Verdict = { outcome: Outcome } | { error: unknown };

/**
 * The append's own check is not enough. A refusal never appends, and another log of the same length
 * would take the events without complaint.
 */
async function assertAtHead(remote: EventLog, { position, event_id }: Checkpoint): Promise<void> {
  const tail = await remote.read(Math.max(position - 1, 0), 2);
  if ((tail.at(-1)?.id ?? null) !== event_id) {
    throw new LogConflict('The tables are not at the head of the log');
  }
}

function headOf(accepted: StoredEvent[], checkpoint: Checkpoint): Head {
  const last = accepted.at(-1);
  return last ? { position: last.position, at: last.commit.at } : checkpoint;
}

/**
 * Runs queued commands in one transaction and one append, each under a savepoint, so that a refused
 * one leaves no trace. Returns a verdict for each, or for as many of the first as fit the append.
 */
export async function writeBatch(
  transaction: Db,
  queued: Queued[],
  runner: CommandRunner,
  remote: EventLog | undefined,
): Promise<Verdict[]> {
  const checkpoint = await lockCheckpoint(transaction);
  if (remote) await assertAtHead(remote, checkpoint);

  const edited = await runPlainEdits(transaction, checkpoint, queued, runner);
  const verdicts: Verdict[] = edited.outcomes.map((outcome) => ({ outcome }));
  const accepted = [...edited.events];
  let room = MAX_APPEND_BYTES - appendSize(accepted);

  const undoCommand = () => sql`rollback to savepoint command`.execute(transaction);

  for (const one of queued.slice(verdicts.length)) {
    await sql`savepoint command`.execute(transaction);
    try {
      const { outcome, events } = await runner.run(transaction, headOf(accepted, checkpoint), one);
      room -= appendSize(events);
      if (room < 0 && verdicts.length > 0) {
        await undoCommand();
        break;
      }

      accepted.push(...events);
      verdicts.push({ outcome });
    } catch (error) {
      await undoCommand();
      verdicts.push({ error: explainDatabaseFailure(error) });
    }
  }

  const last = accepted.at(-1);
  if (last) {
    await moveCheckpoint(transaction, last);
    // With EventStoreDB this is the commit. Whatever fails after it is made good by catching up.
    await remote?.append(accepted);
  }
  return verdicts;
}
