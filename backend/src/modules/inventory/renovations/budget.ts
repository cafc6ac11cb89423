import { sql } from 'kysely';
import { formatCents, sumOf, toCents } from '#common/money';
import type { ChangeHandler } from '#platform/eventing';
import { displayIdOf } from '#platform/records';
import { renovationRecord } from '#modules/leasing';
import { outstandingOn, procurementRecord, type Procurement } from '../records/procurement.js';

/* Subqueries on a row of `renovations`. */

export const SPENT = sql<number>`(
  select coalesce(sum(amount - credited), 0) from bills
  where bills.renovation_id = renovations.id and voided_on is null)`;

export const COMMITTED = sql<number>`(
  select coalesce(sum(committed), 0) from procurements
  where procurements.renovation_id = renovations.id and procurements.system_deleted_at is null)`;

export const REMAINING = sql<number>`(budget - ${SPENT} - ${COMMITTED})`;

export const warnOfOverspending: ChangeHandler<Procurement> = {
  type: procurementRecord,

  async onChange(work, { state: { status, renovation_id: id, lines } }, before) {
    const wasUncommitted = before?.state.status === 'draft' || before?.state.status === 'closed';
    if (!id || !wasUncommitted || (status !== 'approved' && status !== 'partly_received')) return;

    const { remaining } = await work.db
      .selectFrom('renovations')
      .select(REMAINING.as('remaining'))
      .where('id', '=', id)
      .executeTakeFirstOrThrow();
    const renovation = await work.load(renovationRecord, { id });
    const over = sumOf(lines, (line) => outstandingOn(line) * line.unit_price) - toCents(remaining);
    if (over > 0)
      work.warn(`This takes ${displayIdOf(renovation)} over its budget by ${formatCents(over)}`);
    if (renovation.state.status === 'cancelled')
      work.warn(`${displayIdOf(renovation)} has been cancelled`);
  },
};
