import { sql } from 'kysely';
import type { NotificationRule } from '#platform/records';
import { currentTenancy, tenancyRecord } from '#modules/leasing';
import { openDebts } from './arrears.js';

/** One notification for each account that has an overdue invoice, under the room that its tenant lives in now. */
export const rentOverdue: NotificationRule = {
  kind: 'rent_overdue',
  type: tenancyRecord,
  join: (today) => sql`join (
    select ${currentTenancy('billed.payment_reference', today)} as id,
      min(due_date) filter (where debts.resource = 'invoices') as overdue_since,
      max(due_date) || max(debts.display_id) as latest_debt,
      sum(outstanding) as overdue
    from ${openDebts(sql`due_date < ${today}`)} as debts
    join tenancies as billed on billed.id = tenancy_id
    group by billed.payment_reference) as owing using (id)`,
  where: () => sql`overdue_since is not null`,
  due: sql`overdue_since`,
  amount: sql`overdue`,
  // A part payment leaves the occurrence as it is, and a further overdue invoice makes a new one.
  occurrence: sql`latest_debt`,
  // Each tenfold of $10 adds 15, and twice that after 60 days: $100 starts at 35, and $3,460 at 58.
  importance: (today) => sql`case when overdue < 10 then overdue else least(95,
    20 + 15 * log(overdue::float / 10) * (1 + least(${today}::date - overdue_since, 60) / 60.0)) end`,
  message: (due) => `Payment has been overdue since ${due}`,
};
