import { sql } from 'kysely';
import { AWAITING_DELIVERY } from '#common/inventory';
import { shortList } from '#common/terms';
import type { Validate } from '#platform/define';
import { InvalidInput } from '#platform/errors';
import { isDeletedByItself, type ChangeHandler, type DeletionRule } from '#platform/eventing';
import { isClosedBy, loadRoomsOf, renovationRecord, type Renovation } from '#modules/leasing';

export const validateRenovation: Validate<Renovation> = async (work, { state }, before) => {
  const { property_id, start_date, end_date } = state;
  if (end_date < start_date)
    throw new InvalidInput({ end_date: 'End date cannot be before start date' });

  const roomIds = state.room_ids ?? [];
  const added = roomIds.filter((id) => !before?.room_ids?.includes(id));
  await loadRoomsOf(work, 'room_ids', added, property_id);
  if (added.length === 0 && start_date === before?.start_date && end_date === before.end_date)
    return;

  const { rows } = await sql<{ name: string }>`
    select room_number || ' (' || tenancies.display_id || ')' as name
    from tenancies join rooms on rooms.id = room_id
    where tenancies.property_id = ${property_id} and tenancies.system_deleted_at is null and cancelled_on is null
      and start_date <= ${end_date} and (end_date is null or end_date >= ${start_date})
      and ${isClosedBy(sql`${roomIds}`)}
    order by room_number, start_date`.execute(work.db);
  if (rows.length > 0)
    work.warn(`Let on some of these days: ${shortList(rows.map(({ name }) => name))}`);
};

export const warnOfOpenOrders: ChangeHandler<Renovation> = {
  type: renovationRecord,

  async onChange(work, { id, state: { status } }, before) {
    if (status === before?.state.status || (status !== 'completed' && status !== 'cancelled'))
      return;

    const open = await work.db
      .selectFrom('procurements')
      .select('display_id')
      .where('renovation_id', '=', id)
      .where('status', 'in', AWAITING_DELIVERY)
      .orderBy('number')
      .execute();
    if (open.length === 0) return;
    work.warn(`Still to be received or closed: ${shortList(open.map((one) => one.display_id))}`);
  },
};

export const renovationDeletionRule: DeletionRule = {
  type: renovationRecord,
  hold: {
    rows: (id) => ({
      orders: sql`procurements where renovation_id = ${id} and system_deleted_at is null`,
      bills: sql`bills where renovation_id = ${id} and voided_on is null`,
    }),
    appliesTo: isDeletedByItself,
    advice: 'Cancel it instead',
  },
};
