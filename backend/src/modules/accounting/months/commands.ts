import { formatMonth, monthOf, shiftMonth, type Month } from '#common/months';
import { action } from '#platform/define';
import { Conflict } from '#platform/errors';
import { Requires } from '#platform/eventing';
import { Text } from '#platform/records';
import { closedThrough, monthClosingRecord } from '#modules/journal';
import { readChecklist } from './checklist.js';

@Requires('administer')
export class CloseMonth {
  /** From the path. */
  month!: Month;
}

export const closeMonth = action(CloseMonth, async (work, { month }) => {
  const name = formatMonth(month);
  if (month >= monthOf(work.today)) throw new Conflict(`${name} cannot be closed before it ends`);

  const closed = await closedThrough(work.db);
  if (closed && month <= closed) throw new Conflict(`${name} is closed already`);

  const open_items = (await readChecklist(work.db, month))
    .filter(({ count }) => count > 0)
    .map(({ check, count }) => ({ check, count }));

  const data = { month, closed_through: month, open_items };
  return (await work.create(monthClosingRecord, { type: 'MonthClosed', data })).id;
});

@Requires('administer')
export class ReopenMonth {
  /** From the path. */
  month!: Month;

  @Text('Reason', { required: true }) reason!: string;
}

export const reopenMonth = action(ReopenMonth, async (work, { month, reason }) => {
  const closed = await closedThrough(work.db);
  if (!closed || month > closed) throw new Conflict(`${formatMonth(month)} is not closed`);

  const data = { month, reason, closed_through: shiftMonth(month, -1) };
  return (await work.create(monthClosingRecord, { type: 'MonthReopened', data })).id;
});
