import { sql } from 'kysely';
import { earlier, type Day } from '#common/calendar';
import { MAX_MONTHS_BILLED } from '#common/far-dates';
import { formatDollars, toCents, type Cents } from '#common/money';
import type { Month } from '#common/months';
import type { Db } from '#platform/storage';
import type { BillDraft } from '../records/bill.js';
import { invoiceLine, type InvoiceDraft } from '../records/invoice.js';
import { planInvoices } from '../rent/invoice-plan.js';
import { depositBill, rentBills } from '../rent/lease-rent.js';
import {
  dueDateIn,
  rentByMonth,
  rentDifferences,
  type BilledRent,
  type RentTerms,
} from '../rent/schedule.js';
import {
  billedByMonth,
  inCents,
  readAccounts,
  RENT_COLUMNS,
  rentOf,
  type StoredAccount,
  type StoredTenancy,
} from './read-terms.js';

/* Works out what a run would issue, for the preview, the run and a tenancy's schedule. */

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

/** The dates of a first period that is rent-free. The deposit is due then, though no rent is. */
function rentFreeStart(terms: RentTerms & { billed: BilledRent }, { month, today }: Scope) {
  const [first] =
    terms.billed.size === 0 && terms.rent_changes?.length ? rentByMonth(terms, month) : [];
  if (first?.amount !== 0) return undefined;

  const due_date = dueDateIn(first.month, terms);
  return { month: first.month, date: earlier(first.first, today), due_date };
}

function withDeposit(tenancy: StoredTenancy, drafts: InvoiceDraft[], deposit: Cents, scope: Scope) {
  const { tenancy_id, property_id, tenant_id, security_deposit } = tenancy;
  const start = rentFreeStart(tenancy, scope);
  const alone: InvoiceDraft[] =
    start && drafts[0]?.month !== start.month
      ? [{ tenancy_id, property_id, tenant_id, ...start, kind: 'deposit', lines: [] }]
      : [];

  const [first, ...rest] = [...alone, ...drafts];
  if (!first) return [];

  const isTopUp = deposit < toCents(security_deposit ?? 0);
  const line = invoiceLine('deposit', isTopUp ? 'Deposit top-up' : 'Security deposit', deposit);
  return [
    { ...first, lines: [...first.lines, line], covers: { ...first.covers, deposit } },
    ...rest,
  ];
}

export async function invoicesDue(db: Db, scope: Scope, limit = MAX_MONTHS_BILLED) {
  return draftInvoices(await readAccounts(db, scope.ids), scope, new Map(), limit);
}

/** `planned` holds, by payment reference, the deposits of invoices that are not in the tables yet. */
export function draftInvoices(
  accounts: StoredAccount[],
  scope: Scope,
  planned: Map<string, Cents>,
  limit = MAX_MONTHS_BILLED,
): Due<InvoiceDraft> {
  const wanted = new Set(scope.ids);
  const tenancies = accounts
    .flatMap((account) => {
      const { drafts } = planInvoices(account, scope.month, scope.today);
      return account.tenancies.map((tenancy) => ({
        tenancy,
        own: drafts.filter(({ tenancy_id }) => tenancy_id === tenancy.tenancy_id),
      }));
    })
    .filter(({ tenancy }) => wanted.has(tenancy.tenancy_id))
    .sort((a, b) => a.tenancy.number - b.tenancy.number);

  const overLimit = new Map<string, number>();
  const drafts = tenancies.flatMap(({ tenancy, own }) => {
    if (own.length > limit) {
      overLimit.set(tenancy.tenancy_id, own.length);
      return [];
    }
    const plannedSoFar = planned.get(tenancy.payment_reference) ?? 0;
    const deposit = tenancy.deposit - plannedSoFar;
    if (deposit <= 0) return own;

    const invoices = withDeposit(tenancy, own, deposit, scope);
    if (invoices.length > 0) planned.set(tenancy.payment_reference, plannedSoFar + deposit);
    return invoices;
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
  when (
    select count(*) > 0 from bills where lease_id = property_leases.id and category = 'deposit'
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

export async function billsDue(db: Db, scope: Scope): Promise<Due<BillDraft>> {
  const rentBillsSoFar = sql`bills where lease_id = property_leases.id and category = 'rent'`;
  const leases = await db
    .selectFrom('property_leases')
    .select([...RENT_COLUMNS, 'id as lease_id', 'security_deposit', 'goodfaith_deposit'])
    .select([
      inCents(sql`monthly_rent`).as('monthly_rent'),
      inCents(leaseDepositDue).as('deposit'),
      billedByMonth(rentBillsSoFar).as('billed'),
      sql<string | null>`(
        select landlord_id from property_landlords as link
        where link.property_id = property_leases.property_id and main_landlord
      )`.as('payee_id'),
    ])
    .where(sql<boolean>`id = any(${scope.ids}) and system_deleted_at is null`)
    .orderBy('number')
    .execute();

  const overLimit = new Map<string, number>();
  const drafts = leases.flatMap((row) => {
    const lease = { ...row, ...rentOf(row) };
    const differences = rentDifferences(lease, lease.billed, scope.month);
    const bills = rentBills(lease, lease.billed, differences, scope.today);
    if (bills.length > MAX_MONTHS_BILLED) {
      overLimit.set(lease.lease_id, bills.length);
      return [];
    }

    const dates = rentFreeStart(lease, scope) ?? bills[0];
    if (!dates || lease.deposit <= 0) return bills;

    // A good faith deposit that was paid but not recorded would otherwise be paid again unnoticed.
    const deposit = depositBill({ ...lease, ...dates }, lease.deposit);
    if (lease.goodfaith_deposit && lease.deposit === toCents(lease.security_deposit ?? 0)) {
      deposit.description = `Security deposit, including the good faith deposit of ${formatDollars(lease.goodfaith_deposit)}`;
    }
    return [deposit, ...bills];
  });
  return { drafts, overLimit };
}
