import { addDays, type Day } from '../../../../../common/calendar';
import type { InspectionKind } from '../../../../../common/inspections';
import type { Tenancy } from '../../../api/generated/types';

/** After this long, an inspection would no longer show how the room was at the move. */
const DAYS_AFTER_A_MOVE = 14;

/** The move that calls for an inspection now. `chain` has the tenancy's renewals and changes of room. */
export function dueInspection(
  tenancy: Tenancy,
  chain: Tenancy[],
  today: Day,
): InspectionKind | undefined {
  const { start_date, end_date, renews_id, renewed_as_id } = tenancy;
  if (tenancy.cancelled_on || tenancy.status === 'awaiting_terms') return undefined;

  const isRecent = (day: Day) => addDays(day, DAYS_AFTER_A_MOVE) >= today;
  const isElsewhere = (id: string) =>
    chain.some((other) => other.id === id && other.room_id !== tenancy.room_id);
  const isLeaving = renewed_as_id
    ? isElsewhere(renewed_as_id)
    : Boolean(tenancy.move_out_date ?? tenancy.termination_requested_date) ||
      tenancy.status === 'ended';

  if (tenancy.deposit_refund_status) return undefined;
  if (isLeaving && end_date && start_date <= today && isRecent(end_date)) return 'move_out';
  if ((!renews_id || isElsewhere(renews_id)) && isRecent(start_date)) return 'move_in';
  return undefined;
}
