import { sql } from 'kysely';
import { explainDatabaseFailure } from '../../storage/database/failures.js';
import type { Db } from '../../storage/database/tables.js';
import { lockCheckpoint, moveCheckpoint, type Checkpoint } from '../log/checkpoint.js';
import { appendSize, LogConflict, MAX_APPEND_BYTES, type EventLog } from '../log/event-log.js';
import type { StoredEvent } from '../log/stored-event.js';
import type { CommandRunner, LogHead, QueuedCommand } from './command-runner.js';
import type { CommandResult } from './command-result.js';

export type CommandOutcome = { result: CommandResult } | { error: unknown };

/**
 * The append's expected revision is not enough: a refused command never appends, and a different log
 * of the same length would accept the events.
 */
async function assertAtHead(remote: EventLog, { position, event_id }: Checkpoint): Promise<void> {
  const tail = await remote.read(Math.max(position - 1, 0), 2);
  if ((tail.at(-1)?.id ?? null) !== event_id) {
    throw new LogConflict('The tables are not at the head of the log');
  }
}

function headOf(accepted: StoredEvent[], checkpoint: Checkpoint): LogHead {
  const last = accepted.at(-1);
  return last ? { position: last.position, at: last.commit.at } : checkpoint;
}

/**
 * Runs queued commands in one transaction and one append, each under a savepoint, so that a refused
 * command changes nothing. Returns an outcome for each command, up to the last that fits the append.
 */
export async function writeBatch(
  transaction: Db,
  queued: QueuedCommand[],
  runner: CommandRunner,
  remote: EventLog | undefined,
): Promise<CommandOutcome[]> {
  const checkpoint = await lockCheckpoint(transaction);
  if (remote) await assertAtHead(remote, checkpoint);

  const outcomes: CommandOutcome[] = [];
  const accepted: StoredEvent[] = [];
  let bytesLeft = MAX_APPEND_BYTES;

  const undoCommand = () => sql`rollback to savepoint command`.execute(transaction);

  for (const one of queued) {
    await sql`savepoint command`.execute(transaction);
    try {
      const { result, events } = await runner.run(transaction, headOf(accepted, checkpoint), one);
      bytesLeft -= appendSize(events);
      if (bytesLeft < 0 && outcomes.length > 0) {
        await undoCommand();
        break;
      }

      accepted.push(...events);
      outcomes.push({ result });
    } catch (error) {
      await undoCommand();
      outcomes.push({ error: explainDatabaseFailure(error) });
    }
  }

  const last = accepted.at(-1);
  if (last) {
    await moveCheckpoint(transaction, last);
    // With EventStoreDB this append is the commit. After a later failure, the tables catch up with it.
    await remote?.append(accepted);
  }
  return outcomes;
}
