import { sql } from 'kysely';
import { LAST_DAY, money, MONTH, PROPERTY_COLUMNS, report } from './report.js';

/*
 * The rows follow from the journal alone: one for each property that has a deposit lodged, and one for
 * each hand-back that has not been paid. So no later change to a lease can regroup a closed month's sums.
 */

const balances = (account: string, key: string) => sql`
  select ${sql.ref(key)}, sum(amount) as balance from journal
  where account = ${sql.lit(account)} and month <= ${MONTH}
  group by 1 having sum(amount) <> 0`;

/** A renewal takes the deposit over on its first day. */
const HOLDING_LEASE = sql`(
  select id from property_leases
  where property_id = held.property_id and system_deleted_at is null
  order by coalesce(handed_back_on <= ${LAST_DAY}, false), start_date > ${LAST_DAY},
    abs(start_date - ${LAST_DAY})
  limit 1)`;

const LODGED = sql`
  select property_id, ${HOLDING_LEASE} as lease_id, (
      select landlord_id from property_landlords as link
      where link.property_id = held.property_id and main_landlord
    ) as landlord_id,
    null::uuid as hand_back_id, balance as lodged, 0 as due_back
  from (${balances('deposits_lodged', 'property_id')}) as held`;

const DUE_BACK = sql`
  select property_id, lease_id, landlord_id, id, 0, balance
  from (${balances('due_from_landlords', 'debt_id')}) as due join hand_backs on id = debt_id`;

export const landlordDeposits = report({
  name: 'landlord_deposits',
  comment: "What landlords held at a month's end, and what they had to give back",
  columns: {
    landlord_id: ['uuid', 'In contacts'],
    landlord_name: ['text', 'The main landlord today, or the one to whom it was handed back'],
    ...PROPERTY_COLUMNS,
    lease_id: ['uuid', 'In property_leases'],
    lease: ['text', 'Such as L-0001'],
    hand_back_id: ['uuid', 'In hand_backs'],
    lodged: money('The deposit, from the month of its bill even if that is not paid yet'),
    due_back: money('What was still to come back after handing back'),
  },
  rows: sql`
    select figures.*, property_code, property_name,
      contacts.label as landlord_name, property_leases.display_id as lease
    from (${LODGED} union all ${DUE_BACK}) as figures
    left join properties on properties.id = figures.property_id
    left join property_leases on property_leases.id = figures.lease_id
    left join contacts on contacts.id = figures.landlord_id`,
  order: sql`lower(landlord_name), lower(property_code), hand_back_id`,
});
