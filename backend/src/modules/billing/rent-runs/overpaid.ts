import { sql } from 'kysely';
import { sumOf, toCents, type Cents } from '../../../../../common/money.js';
import type { Db } from '../../../platform/index.js';
import { payableOn } from '../../journal/index.js';
import type { BillDraft } from '../bills/bill.js';

interface OverpaidLandlord {
  /** One of the overpaid bills. */
  bill_id: string;
  property_id: string;
  payee_id: string | null;
  overpaid: number;
  open: number;
}

/** For each property and landlord, how much that was overpaid can be set against open or planned bills. */
export async function overpaymentsToSetOff(
  db: Db,
  planned: BillDraft[] = [],
): Promise<{ bill_id: string; amount: Cents }[]> {
  const { rows } = await sql<OverpaidLandlord>`
    select min(id::text) as bill_id, property_id, payee_id, -sum(outstanding) as overpaid, (
      select coalesce(sum(${payableOn('bills.id')}), 0) from bills
      where bills.property_id = credited.property_id and lease_id is not null and is_open
        and bills.payee_id is not distinct from credited.payee_id
    ) as open
    from (
      select id, property_id, payee_id, ${payableOn('bills.id')} as outstanding
      from bills where lease_id is not null and credited > 0
    ) as credited
    where outstanding < 0 group by property_id, payee_id`.execute(db);

  return rows
    .map(({ bill_id, property_id, payee_id, overpaid, open }) => {
      const own = planned.filter(
        (one) => one.property_id === property_id && one.payee_id === payee_id,
      );
      const owed = toCents(open) + sumOf(own, (bill) => bill.amount);
      return { bill_id, amount: Math.min(toCents(overpaid), owed) };
    })
    .filter(({ amount }) => amount > 0);
}
