import { sql, type RawBuilder } from 'kysely';
import type { Day } from '#common/calendar';
import { MAX_MONTHS_BILLED } from '#common/far-dates';
import { formatDollars, toCents, type Cents } from '#common/money';
import type { Month } from '#common/months';
import type { Db } from '#platform/storage';
import type { BillDraft } from '../records/bill.js';
import { invoiceLine, type InvoiceDraft } from '../records/invoice.js';
import { depositBill, rentBills } from '../rent/lease-rent.js';
import { monthsToBill } from '../rent/limits.js';
import { rentDifferences, type BilledRent, type RentTerms } from '../rent/schedule.js';
import { rentInvoices } from '../rent/tenancy-rent.js';
import { tenancyDepositDue } from './deposit-due.js';

/*
 * Works out what a run would issue, for both the preview and the run. Reads the tables, because
 * folding the history of every tenancy would be far too slow.
 */

export interface Scope {
  month: Month;
  today: Day;
  /** The ids of tenancies or of property leases. */
  ids: string[];
}

export interface Due<Draft> {
  drafts: Draft[];
  /** The number of unbilled months of each tenancy or lease that is over the limit, by id. */
  overLimit: Map<string, number>;
}

const inCents = (dollars: RawBuilder<unknown>) => sql<Cents>`(100 * (${dollars}))::bigint`;

const RENT_TERMS = ['start_date', 'end_date', 'bill_from', 'payment_day', 'property_id'] as const;

function billedByMonth(documents: RawBuilder<unknown>) {
  return sql<Record<Month, Cents> | null>`(
    select json_object_agg(month, cents) from (
      select month, ${inCents(sql`sum(rent_covered)`)} as cents from ${documents}
        and voided_on is null group by month
    ) as months)`;
}

/** A contract with too many unbilled months gets no differences, and is added to `overLimit`. */
function unbilledRent(
  id: string,
  contract: RentTerms & { billed: Record<Month, Cents> | null },
  month: Month,
  overLimit: Map<string, number>,
) {
  const billed: BilledRent = new Map(Object.entries(contract.billed ?? {}));
  const differences = rentDifferences(contract, billed, month);
  const months = monthsToBill(differences);
  if (months > MAX_MONTHS_BILLED) overLimit.set(id, months);

  return { billed, differences: overLimit.has(id) ? [] : differences };
}

function withDeposit(invoice: InvoiceDraft, deposit: Cents, isTopUp: boolean): InvoiceDraft {
  const line = invoiceLine('deposit', isTopUp ? 'Deposit top-up' : 'Security deposit', deposit);
  return { ...invoice, lines: [...invoice.lines, line], covers: { ...invoice.covers, deposit } };
}

/** `planned` holds, by payment reference, the deposits of invoices that are not in the tables yet. */
export async function invoicesDue(
  db: Db,
  { month, today, ids }: Scope,
  planned = new Map<string, Cents>(),
): Promise<Due<InvoiceDraft>> {
  const rentInvoicesSoFar = sql`invoices
    where tenancy_id = tenancies.id and kind in ('rent', 'rent_difference')`;
  const tenancies = await db
    .selectFrom('tenancies')
    .select([...RENT_TERMS, 'id as tenancy_id', 'payment_reference', 'security_deposit'])
    .select([
      inCents(sql`monthly_rent`).as('monthly_rent'),
      inCents(tenancyDepositDue).as('deposit'),
      billedByMonth(rentInvoicesSoFar).as('billed'),
      sql<string | null>`(
        select tenant_id from tenancy_tenants where tenancy_id = tenancies.id and main_tenant
      )`.as('tenant_id'),
    ])
    .where(sql<boolean>`id = any(${ids}) and system_deleted_at is null and cancelled_on is null`)
    .orderBy('number')
    .execute();

  const overLimit = new Map<string, number>();
  const drafts = tenancies.flatMap((tenancy) => {
    const { billed, differences } = unbilledRent(tenancy.tenancy_id, tenancy, month, overLimit);
    const [first, ...rest] = rentInvoices(tenancy, billed, differences, today);
    if (!first) return [];

    const plannedSoFar = planned.get(tenancy.payment_reference) ?? 0;
    const deposit = tenancy.deposit - plannedSoFar;
    if (deposit <= 0) return [first, ...rest];

    planned.set(tenancy.payment_reference, plannedSoFar + deposit);
    return [withDeposit(first, deposit, deposit < toCents(tenancy.security_deposit ?? 0)), ...rest];
  });
  return { drafts, overLimit };
}

/**
 * The deposit is billed once, and only for a lease that is billed from its start, since an older
 * lease's deposit was paid before billing began. A renewal is billed only the increase over the
 * previous lease's deposit, and no lease what Pay Deposit has billed, such as its good faith deposit.
 */
const leaseDepositDue = sql<number>`case
  when bill_from > start_date or deposit_paid_date is not null then 0
  when exists (
    select from bills where lease_id = property_leases.id and category = 'deposit'
      and run_id is not null and not voided_with_run
  ) then 0
  when exists (
    select from hand_backs where hand_backs.property_id = property_leases.property_id
      and lease_ids ? property_leases.id::text and voided_on is null
  ) then 0
  else coalesce(security_deposit, 0) - coalesce((
    select earlier.security_deposit from property_leases as earlier
    where earlier.property_id = property_leases.property_id and earlier.system_deleted_at is null
      and earlier.end_date = property_leases.start_date - 1 and earlier.handed_back_on is null
  ), 0) - (
    select coalesce(sum(amount - credited), 0) from bills
    where lease_id = property_leases.id and category = 'deposit' and voided_on is null
  ) end`;

export async function billsDue(db: Db, { month, today, ids }: Scope): Promise<Due<BillDraft>> {
  const rentBillsSoFar = sql`bills where lease_id = property_leases.id and category = 'rent'`;
  const leases = await db
    .selectFrom('property_leases')
    .select([...RENT_TERMS, 'id as lease_id', 'security_deposit', 'goodfaith_deposit'])
    .select([
      inCents(sql`monthly_rent`).as('monthly_rent'),
      inCents(leaseDepositDue).as('deposit'),
      billedByMonth(rentBillsSoFar).as('billed'),
      sql<string | null>`(
        select landlord_id from property_landlords as link
        where link.property_id = property_leases.property_id and main_landlord
      )`.as('payee_id'),
    ])
    .where(sql<boolean>`id = any(${ids}) and system_deleted_at is null`)
    .orderBy('number')
    .execute();

  const overLimit = new Map<string, number>();
  const drafts = leases.flatMap((lease) => {
    const { billed, differences } = unbilledRent(lease.lease_id, lease, month, overLimit);
    const bills = rentBills(lease, billed, differences, today);
    const [first] = bills;
    if (!first || lease.deposit <= 0) return bills;

    // A good faith deposit that was paid but not recorded would otherwise be paid again unnoticed.
    const deposit = depositBill(first, lease.deposit);
    if (lease.goodfaith_deposit && lease.deposit === toCents(lease.security_deposit ?? 0)) {
      deposit.description = `Security deposit, including the good faith deposit of ${formatDollars(lease.goodfaith_deposit)}`;
    }
    return [deposit, ...bills];
  });
  return { drafts, overLimit };
}
