import { sql, type RawBuilder } from 'kysely';
import type { Day } from '../../../../../common/calendar.js';
import { MAX_MONTHS_BILLED } from '../../../../../common/far-dates.js';
import { toCents, type Cents } from '../../../../../common/money.js';
import type { Month } from '../../../../../common/months.js';
import type { Db } from '../../../platform/index.js';
import type { BillDraft } from '../bills/bill.js';
import { depositToBill } from '../deposits/to-bill.js';
import { invoiceLine, type InvoiceDraft } from '../invoices/invoice.js';
import { depositBill, rentBills } from '../rent/lease-rent.js';
import { monthsToBill } from '../rent/limit.js';
import { rentDifferences, type BilledRent, type RentTerms } from '../rent/schedule.js';
import { rentInvoices } from '../rent/tenancy-rent.js';

/*
 * What a run would issue, read from the tables: folding the history of every tenancy would be far
 * too slow. The preview and the run itself both ask here.
 */

export interface Scope {
  month: Month;
  today: Day;
  /** Of tenancies or of property leases. */
  ids: string[];
}

export interface Due<Draft> {
  drafts: Draft[];
  /** By id, the months of each tenancy or lease that has too many to be billed at once. */
  tooLong: Map<string, number>;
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

/** Nothing is billed of a contract with too many months, which is noted in `tooLong`. */
function unbilled(
  id: string,
  contract: RentTerms & { billed: Record<Month, Cents> | null },
  month: Month,
  tooLong: Map<string, number>,
) {
  const billed: BilledRent = new Map(Object.entries(contract.billed ?? {}));
  const differences = rentDifferences(contract, billed, month);
  const months = monthsToBill(differences);
  if (months > MAX_MONTHS_BILLED) tooLong.set(id, months);

  return { billed, differences: tooLong.has(id) ? [] : differences };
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
      inCents(depositToBill).as('deposit'),
      billedByMonth(rentInvoicesSoFar).as('billed'),
      sql<string | null>`(
        select tenant_id from tenancy_tenants where tenancy_id = tenancies.id and main_tenant
      )`.as('tenant_id'),
    ])
    .where(sql<boolean>`id = any(${ids}) and system_deleted_at is null and cancelled_on is null`)
    .orderBy('number')
    .execute();

  const tooLong = new Map<string, number>();
  const drafts = tenancies.flatMap((tenancy) => {
    const { billed, differences } = unbilled(tenancy.tenancy_id, tenancy, month, tooLong);
    const [first, ...rest] = rentInvoices(tenancy, billed, differences, today);
    if (!first) return [];

    const plannedSoFar = planned.get(tenancy.payment_reference) ?? 0;
    const deposit = tenancy.deposit - plannedSoFar;
    if (deposit <= 0) return [first, ...rest];

    planned.set(tenancy.payment_reference, plannedSoFar + deposit);
    return [withDeposit(first, deposit, deposit < toCents(tenancy.security_deposit ?? 0)), ...rest];
  });
  return { drafts, tooLong };
}

/**
 * Raised once, and only for a lease that is billed from its start: an older one's was paid before
 * the books began. A renewal lodges only what it adds to the deposit of the lease before it.
 */
const depositToLodge = sql<number>`case
  when bill_from > start_date then 0
  when exists (
    select from bills
    where lease_id = property_leases.id and category = 'deposit' and not voided_with_run
  ) then 0
  else coalesce(security_deposit, 0) - coalesce((
    select earlier.security_deposit from property_leases as earlier
    where earlier.property_id = property_leases.property_id and earlier.system_deleted_at is null
      and earlier.end_date = property_leases.start_date - 1
  ), 0) end`;

export async function billsDue(db: Db, { month, today, ids }: Scope): Promise<Due<BillDraft>> {
  const rentBillsSoFar = sql`bills where lease_id = property_leases.id and category = 'rent'`;
  const leases = await db
    .selectFrom('property_leases')
    .select([...RENT_TERMS, 'id as lease_id'])
    .select([
      inCents(sql`monthly_rent`).as('monthly_rent'),
      inCents(depositToLodge).as('deposit'),
      billedByMonth(rentBillsSoFar).as('billed'),
      sql<string | null>`(
        select landlord_id from property_landlords as link
        where link.property_id = property_leases.property_id and main_landlord
      )`.as('payee_id'),
    ])
    .where(sql<boolean>`id = any(${ids}) and system_deleted_at is null`)
    .orderBy('number')
    .execute();

  const tooLong = new Map<string, number>();
  const drafts = leases.flatMap((lease) => {
    const { billed, differences } = unbilled(lease.lease_id, lease, month, tooLong);
    const bills = rentBills(lease, billed, differences, today);
    const [first] = bills;
    return first && lease.deposit > 0 ? [depositBill(first, lease.deposit), ...bills] : bills;
  });
  return { drafts, tooLong };
}
