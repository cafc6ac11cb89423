import { sql, type RawBuilder } from 'kysely';
import { groupBy } from '#common/group-by';
import { totalsByKey, toCents, type Cents } from '#common/money';
import type { Month } from '#common/months';
import { anyOf, type Db } from '#platform/storage';
import { bookedTenancies } from '#modules/leasing';
import type { RentChangeView } from '#modules/portfolio';
import type { AccountTerms, TenancyToBill } from '../rent/account-terms.js';
import { tenancyDepositDue } from './deposit-due.js';

/* Reads terms from the tables, because folding the history of every tenancy would be far too slow. */

export const inCents = (dollars: RawBuilder<unknown>) => sql<Cents>`(100 * (${dollars}))::bigint`;

export const RENT_COLUMNS = [
  'start_date',
  'end_date',
  'bill_from',
  'payment_day',
  'rent_changes',
  'property_id',
] as const;

export function billedByMonth(documents: RawBuilder<unknown>) {
  return sql<Record<Month, Cents> | null>`(
    select json_object_agg(month, cents) from (
      select month, ${inCents(sql`sum(rent_covered)`)} as cents from ${documents}
        and voided_on is null group by month
    ) as months)`;
}

/** The parts of a row of leases or tenancies that billing holds in another form. */
export function rentOf(row: {
  rent_changes: RentChangeView[];
  billed: Record<Month, Cents> | null;
}) {
  return {
    rent_changes: row.rent_changes.map((one) => ({
      ...one,
      monthly_rent: toCents(one.monthly_rent),
    })),
    billed: new Map(Object.entries(row.billed ?? {})),
  };
}

export interface StoredTenancy extends TenancyToBill {
  payment_reference: string;
  security_deposit: number | null;
  /** What is still to be billed of the deposit. */
  deposit: Cents;
}

export interface StoredAccount extends AccountTerms {
  tenancies: StoredTenancy[];
}

function readCharges(db: Db, tenancyIds: string[]) {
  return db
    .selectFrom('charges')
    .innerJoin('tenancies', 'tenancies.id', 'charges.tenancy_id')
    .select(['charges.id', 'tenancy_id', 'charges.property_id', 'description', 'frequency'])
    .select(['charges.start_date', 'charges.end_date', 'bill_id', 'recharge', 'payment_reference'])
    .select([
      inCents(sql`amount`).as('amount'),
      sql<boolean>`charges.system_deleted_at is not null`.as('isDeleted'),
    ])
    .where(
      sql<boolean>`payment_reference = any(array(
        select payment_reference from tenancies where id = ${anyOf(tenancyIds)}))`,
    )
    .orderBy('charges.number')
    .execute();
}

function readTenancies(db: Db, ids: string[], references: string[]) {
  const rentInvoices = sql`invoices
    where tenancy_id = tenancies.id and kind in ('rent', 'rent_difference')`;

  return bookedTenancies(db)
    .select([...RENT_COLUMNS, 'billing_cycle', 'period_start_day', 'id as tenancy_id', 'number'])
    .select(['payment_reference', 'security_deposit'])
    .select([
      inCents(sql`monthly_rent`).as('monthly_rent'),
      inCents(tenancyDepositDue).as('deposit'),
      billedByMonth(rentInvoices).as('billed'),
      sql<[string, Cents][][] | null>`case when payment_reference = any(${references}) then (
        select json_agg(charges_covered) from invoices
        where tenancy_id = tenancies.id and charges_covered is not null) end`.as('covered'),
      sql<string | null>`(
        select tenant_id from tenancy_tenants where tenancy_id = tenancies.id and main_tenant
      )`.as('tenant_id'),
    ])
    .where(sql<boolean>`(id = any(${ids}) or payment_reference = any(${references}))`)
    .orderBy('number')
    .execute();
}

/**
 * The accounts of some tenancies. Only charges tie an account's tenancies together, so an account
 * without any has just those that were asked for.
 */
export async function readAccounts(db: Db, tenancyIds: string[]): Promise<StoredAccount[]> {
  const charges = groupBy(await readCharges(db, tenancyIds), (one) => one.payment_reference);
  const rows = await readTenancies(db, tenancyIds, [...charges.keys()]);

  return [...groupBy(rows, (row) => row.payment_reference)].map(([reference, tenancies]) => ({
    tenancies: tenancies.map((row) => ({ ...row, ...rentOf(row) })),
    charges: charges.get(reference) ?? [],
    covered: totalsByKey(tenancies.flatMap(({ covered }) => covered?.flat() ?? [])),
  }));
}
