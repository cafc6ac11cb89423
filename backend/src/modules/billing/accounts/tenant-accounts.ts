import { ApiProperty } from '@nestjs/swagger';
import { sql, type RawBuilder } from 'kysely';
import { dayInSingapore, type Day } from '#common/calendar';
import { byColumn, idFilter, OptionalDay, type Filter, type Listing } from '#platform/api';
import type { Db } from '#platform/storage';
import {
  accountBalance,
  currentTenancy,
  depositHeld,
  mainTenantName,
  tenancyMatches,
  TenancySummary,
} from '#modules/leasing';
import { PropertySummary } from '#modules/portfolio';
import { Dollars, TENANCY_FILTERS } from '../shared/views.js';

/** A tenancy with its renewals and room changes, listed under the current tenancy. */
export class TenantAccountView {
  @ApiProperty({ format: 'uuid', description: "The current tenancy's" }) id!: string;
  @ApiProperty() payment_reference!: string;

  @ApiProperty({ description: 'The latest that has begun, or else the first' })
  tenancy!: TenancySummary;

  @ApiProperty() property!: PropertySummary;
  @ApiProperty({ description: 'All its tenancies have ended' }) is_former!: boolean;
  @OptionalDay() start_date!: Day | null;
  @OptionalDay('Null while its last tenancy is rolling') end_date!: Day | null;
  @Dollars('Owed, in SGD. Negative when in credit') balance!: number;
  @Dollars('What has been paid of the deposit') deposit_held!: number;
}

/** An aggregate over the undeleted tenancies that share a payment reference. */
const aggregateOverAccount = (value: RawBuilder<unknown>, reference: string) => sql`(
  select ${value} from tenancies
  where payment_reference = ${sql.ref(reference)} and system_deleted_at is null)`;

/** Whether every tenancy with the payment reference in a column has ended or is cancelled. */
export const accountHasEnded = (reference: string, today: Day) =>
  aggregateOverAccount(
    sql`bool_and(cancelled_on is not null or (end_date < ${today}) is true)`,
    reference,
  );

/** Turns a condition on `tenancy_id` into a condition on `payment_reference`. */
const onAnyTenancy = (condition: RawBuilder<unknown>) => sql`payment_reference in (
  select payment_reference from (
    select id as tenancy_id, payment_reference from tenancies where system_deleted_at is null
  ) as member where ${condition})`;

const byAnyTenancy = (filter: Filter): Filter => ({
  ...filter,
  where: (values, today) => onAnyTenancy(filter.where(values, today)),
});

/** An account matches by any of its tenancies, but only by the current one's room and home. */
export const ACCOUNT_FILTERS_AND_SEARCH = {
  filters: {
    ...TENANCY_FILTERS,
    tenancy_id: byAnyTenancy(TENANCY_FILTERS.tenancy_id),
    tenant_id: byAnyTenancy(TENANCY_FILTERS.tenant_id),
    property_id: idFilter('property_id'),
  },
  matches: (pattern: string) => onAnyTenancy(tenancyMatches(pattern)),
};

const LAST_DAY = sql`nullif(
  max(coalesce(end_date, 'infinity')) filter (where cancelled_on is null), 'infinity')`;

async function readAccounts(db: Db, ids: RawBuilder<unknown>, today: Day) {
  const over = (value: RawBuilder<unknown>) =>
    aggregateOverAccount(value, 'accounts.payment_reference');

  const { rows } = await sql<TenantAccountView>`
    select id, payment_reference, balance,
      ${TenancySummary.select('accounts.id')} as tenancy,
      ${PropertySummary.select('accounts.property_id')} as property,
      ${accountHasEnded('accounts.payment_reference', today)} as is_former,
      ${over(sql`min(start_date) filter (where cancelled_on is null)`)} as start_date,
      ${over(LAST_DAY)} as end_date,
      ${over(sql`coalesce(sum(${depositHeld(today)}), 0)`)} as deposit_held
    from (
      select id, payment_reference, property_id, ${accountBalance()} as balance
      from tenancies where id = any(${ids})
    ) as accounts`.execute(db);
  return rows;
}

export function accountsListing(today: Day): Listing<TenantAccountView> {
  return {
    name: 'tenant-accounts',
    from: sql`(
      select id, id as tenancy_id, payment_reference, property_id from tenancies
      where system_deleted_at is null) as accounts`,
    where: sql`id = ${currentTenancy('accounts.payment_reference', today)}`,
    sorts: {
      payment_reference: byColumn('payment_reference'),
      tenant_name: () => sql`lower(${mainTenantName('accounts.id')})`,
    },
    defaultSort: ['payment_reference', 'ASC'],
    ...ACCOUNT_FILTERS_AND_SEARCH,
    read: (db, ids) => readAccounts(db, sql`${ids}`, today),
  };
}

/** The account to which a tenancy belongs. */
export async function readTenantAccount(db: Db, tenancyId: string): Promise<TenantAccountView> {
  const today = dayInSingapore();
  const current = sql`array(
      select ${currentTenancy('tenancies.payment_reference', today)}
      from tenancies where id = ${tenancyId})`;

  const [account] = await readAccounts(db, current, today);
  if (!account) throw new Error(`There is no tenancy ${tenancyId}`);
  return account;
}
