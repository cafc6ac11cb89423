import { sql, type RawBuilder } from 'kysely';
import type { Day } from '#common/calendar';
import type { LATE_FEE_SKIP_REASONS, LateFeeSettings } from '#common/late-fees';
import type { Month } from '#common/months';
import { CREATED_ON, type OneOf } from '#platform/records';
import type { Db } from '#platform/storage';
import { WAITING_CREDITS, waitingCreditFor } from '#modules/banking';
import { accountHasEnded } from '#modules/billing';
import { journalSum, receivableOn } from '#modules/journal';
import { accountBalance, currentTenancy } from '#modules/leasing';

/* Works out which rent is due a fee, for the preview and the run alike. Amounts are in dollars. */

const NO_FEE = { late_fee_amount: null, late_fee_percent: null, late_fee_grace_days: null };

export async function readLateFeeSettings(db: Db): Promise<LateFeeSettings> {
  const saved = await db
    .selectFrom('settings')
    .select(['late_fee_amount', 'late_fee_percent', 'late_fee_grace_days'])
    .executeTakeFirst();
  return saved ?? NO_FEE;
}

/** A rent invoice that is late, and has had no fee. */
export interface Assessment {
  rent_invoice_id: string;
  rent_invoice_number: string;
  tenancy_id: string;
  tenant_id: string | null;
  property_id: string;
  /** The rent's own tenancy, or the renewal that has taken its place. */
  billed_tenancy_id: string;
  month: Month;
  due_date: Day;
  days_overdue: number;
  overdue_rent: number;
  amount: number;
  /** Why the fee is not charged now. */
  reason: OneOf<typeof LATE_FEE_SKIP_REASONS> | null;
  bank_line_id: string | null;
  bank_line_number: string | null;
}

/** The invoice's net rent, less all that has been paid of it, since a part payment covers rent first. */
const OVERDUE_RENT = sql`-${journalSum(sql`debt_id = invoices.id and source_id = invoices.id and account = 'rent_income'`)}
  + ${journalSum(sql`debt_id = invoices.id and source_id <> invoices.id and account = 'receivable'`)}`;

/** A difference may be issued long after its due date, so its grace counts from its issue too. */
function isLate({ late_fee_grace_days }: LateFeeSettings, date: Day) {
  const limit = sql`${date}::date - ${late_fee_grace_days ?? 0}::int`;
  return sql`is_open and due_date < ${limit} and (kind = 'rent'
    or kind = 'rent_difference' and ${CREATED_ON} < ${limit})`;
}

/** The overdue rent of a row of `late`: on its month's rent invoice, and on any for a difference. */
const overdueRentOfMonth = (settings: LateFeeSettings, date: Day) => sql`(
  select sum(greatest(${OVERDUE_RENT}, 0)) from invoices
  where tenancy_id = late.tenancy_id and month = late.month and ${isLate(settings, date)})`;

/** PostgreSQL rounds a `numeric` half up, exactly. */
const feeOn = ({ late_fee_amount, late_fee_percent }: LateFeeSettings) =>
  late_fee_amount
    ? sql`${late_fee_amount}::numeric`
    : sql`round(overdue_rent * ${late_fee_percent ?? 0}::numeric / 100, 2)`;

/** What a payment to the account of a row of `tenancies` is likely to be. */
const likelyAmounts = (date: Day) => sql`array(
  select ${receivableOn('unpaid.id')} from tenancies as link
  join invoices as unpaid on unpaid.tenancy_id = link.id
  where link.payment_reference = tenancies.payment_reference
    and unpaid.is_open and unpaid.kind in ('rent', 'rent_difference') and unpaid.due_date < ${date}
  ) || ${accountBalance()}`;

/** `offset 0` has the amounts worked out once, and only for as many rows as are asked for. */
const assessments = (settings: LateFeeSettings, date: Day) => sql`
  with waiting as materialized (${WAITING_CREDITS})
  select rent.*, line.id as bank_line_id, line.display_id as bank_line_number,
    ${date}::date - due_date as days_overdue, ${feeOn(settings)} as amount,
    case when has_ended then 'tenancy_ended' else line.reason end as reason
  from (
    select invoices.id as rent_invoice_id, invoices.display_id as rent_invoice_number,
      invoices.number, tenancy_id, tenant_id, invoices.property_id, month, due_date, payment_reference,
      ${overdueRentOfMonth(settings, date)} as overdue_rent, ${likelyAmounts(date)} as likely_amounts,
      (select ${accountHasEnded('own.reference', date)}
        from (select tenancies.payment_reference as reference) as own) as has_ended,
      case when tenancies.end_date < ${date}
        then ${currentTenancy('tenancies.payment_reference', date)} else tenancies.id
      end as billed_tenancy_id
    from (select distinct tenancy_id, month from invoices where ${isLate(settings, date)}) as late
    join invoices using (tenancy_id, month) join tenancies on tenancies.id = tenancy_id
    where kind = 'rent' and voided_on is null
      and not exists (
        select from late_fees as fee
        where fee.tenancy_id = invoices.tenancy_id and fee.month = invoices.month)
      -- A change of room, or undoing one, bills the same month on another tenancy.
      and not exists (
        select from tenancies as link join late_fees as fee on fee.tenancy_id = link.id
        where link.payment_reference = tenancies.payment_reference
          and fee.month = invoices.month and fee.waived_on is not null)
    order by invoices.number offset 0
  ) as rent left join lateral (${waitingCreditFor('payment_reference', 'likely_amounts')}) as line on not has_ended`;

/** The fees above zero on a day, in the order of their rent invoices. */
export async function assess(
  db: Db,
  settings: LateFeeSettings,
  date: Day,
  { where = sql`true`, limit }: { where?: RawBuilder<unknown>; limit?: number } = {},
): Promise<Assessment[]> {
  const { rows } = await sql<Assessment>`
    select * from (${assessments(settings, date)}) as assessed
    where overdue_rent > 0 and amount > 0 and ${where}
    order by number limit ${limit ?? null}`.execute(db);
  return rows;
}
