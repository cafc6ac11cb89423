import { sql } from 'kysely';
import { groupBy } from '#common/group-by';
import { toCents } from '#common/money';
import type { Db } from '#platform/storage';
import { payableOn } from '#modules/journal';
import { allocateOverpayments, type LeaseDebt } from '../payables/overpayments.js';
import { SHARE_WAITING } from '../payables/set-offs.js';
import type { BillDraft, SetOff } from '../records/bill.js';

type PropertyDebt = LeaseDebt & { property_id: string };

/** The overpayments and landlords' shares that are not set off, and their properties' open lease bills. */
async function readDebts(db: Db): Promise<PropertyDebt[]> {
  const leaseBills = sql`
    select id, number, property_id, lease_id, payee_id, category, month, due_date, period_start,
      ${payableOn('bills.id')} as unpaid
    from bills where lease_id is not null`;

  const { rows } = await sql<PropertyDebt>`
    with waiting as (
      select * from (
        ${leaseBills} and credited > 0
        union all
        select id, number, property_id, landlord_lease_id, landlord_id, 'landlord_share', month, date,
          null, -(${SHARE_WAITING})
        from bills where landlord_share > 0
      ) as source where unpaid < 0)
    table waiting
    union all ${leaseBills} and is_open and property_id in (select property_id from waiting)
    order by number`.execute(db);
  return rows.map((row) => ({ ...row, unpaid: toCents(row.unpaid) }));
}

/** What a run would set against open or planned bills. A planned bill's id is its index. */
export async function plannedSetOffs(
  db: Db,
  planned: BillDraft[] = [],
): Promise<(SetOff & { isShare: boolean })[]> {
  const stored = await readDebts(db);
  const shares = new Set(
    stored.filter((one) => one.category === 'landlord_share').map(({ id }) => id),
  );
  const drafts = planned.map((bill, index) => ({
    ...bill,
    id: String(index),
    unpaid: bill.amount,
  }));

  return [
    ...groupBy<PropertyDebt, string>([...stored, ...drafts], (one) => one.property_id).values(),
  ]
    .flatMap((debts) => allocateOverpayments(debts, []))
    .map((setOff) => ({ ...setOff, isShare: shares.has(setOff.from) }));
}
