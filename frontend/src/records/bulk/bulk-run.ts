import { groupBy } from '../../../../common/group-by';
import { shortList } from '../../../../common/terms';
import type { Values } from '../../api/own-changes';
import { hasStatus, isTemporary, messageOf } from '../../api/request';
import type { BulkAction } from './bulk-actions';

export interface RowNote<Row> {
  row: Row;
  note?: string;
}

/** Gives each note once, with the names of the rows that share it. */
export function byNote<Row>(notes: RowNote<Row>[], nameOf: (row: Row) => string) {
  return [...groupBy(notes, ({ note }) => note ?? '')].map(([note, alike]) => ({
    names: shortList(alike.map(({ row }) => nameOf(row))),
    note,
  }));
}

/** Sorts the rows into those that the action will change and those that it leaves out. */
export async function planRun<Row>(action: BulkAction<Row>, rows: Row[]) {
  const planned = await Promise.all(
    rows.map(async (row) => {
      const reason = action.whyNot?.(row);
      if (reason) return { row, note: reason, isIncluded: false };
      try {
        return { row, note: await action.preview?.(row), isIncluded: true };
      } catch (error) {
        return { row, note: messageOf(error), isIncluded: false };
      }
    }),
  );
  return {
    included: planned.filter(({ isIncluded }) => isIncluded),
    leftOut: planned.filter(({ isIncluded }) => !isIncluded),
  };
}

export interface RunResult<Row> {
  /** The note of a row that was changed holds the warnings of its answer. */
  changed: RowNote<Row>[];
  failed: (RowNote<Row> & { error: unknown })[];
}

const UNKNOWN_OUTCOME = 'It may have gone through. Trying again will not do it twice.';

/**
 * Sends the rows in turn, and goes on past a failure. A row's key is the same in every run with this
 * `runKey`, so trying again after a lost answer changes nothing twice.
 */
export async function sendEach<Row extends { id: string }>(
  action: BulkAction<Row>,
  run: { rows: Row[]; values: Values; runKey: string },
  onProgress?: (sent: number) => void,
): Promise<RunResult<Row>> {
  const result: RunResult<Row> = { changed: [], failed: [] };

  for (const [index, row] of run.rows.entries()) {
    onProgress?.(index);
    try {
      const key = `${run.runKey}-${row.id}`;
      const answer: { warnings?: string[] } = await action.send(row, run.values, key);
      result.changed.push({ row, note: answer.warnings?.join('. ') });
    } catch (error) {
      const note = messageOf(error) + (isTemporary(error) ? ` ${UNKNOWN_OUTCOME}` : '');
      result.failed.push({ row, note, error });
    }
  }
  return result;
}

/** If every row was refused for what the user typed, the refusal belongs on the form's inputs. */
export function inputErrorOf<Row>({ changed, failed }: RunResult<Row>, values: Values) {
  const isAboutInput = ({ error }: { error: unknown }) =>
    hasStatus(error, 400) && Object.keys(error.fieldErrors).some((field) => field in values);
  const error = failed[0]?.error;
  return changed.length === 0 && failed.every(isAboutInput) && hasStatus(error, 400) ? error : null;
}
