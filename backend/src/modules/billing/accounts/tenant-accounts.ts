import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { ApiProperty } from '@nestjs/swagger';
import { sql, type RawBuilder } from 'kysely';
import { dayInSingapore, type Day } from '../../../../../common/calendar.js';
import {
  byColumn,
  Database,
  idFilter,
  type Db,
  type Filter,
  type Listing,
} from '../../../platform/index.js';
import { accountBalance, currentTenancy, depositHeld } from '../../journal/index.js';
import {
  mainTenantName,
  tenancyMatches,
  tenancySummary,
  TenancySummary,
} from '../../leasing/index.js';
import { propertySummary, PropertySummary } from '../../portfolio/index.js';
import { Dollars, OptionalDay, TENANCY_FILTERS } from '../postings/views.js';

/** A tenancy with its renewals and changes of room, under the one that is current. */
export class TenantAccountView {
  @ApiProperty({ format: 'uuid', description: "The current tenancy's" }) id!: string;
  @ApiProperty() payment_reference!: string;

  @ApiProperty({ description: 'The latest that has begun, or else the first' })
  tenancy!: TenancySummary;

  @ApiProperty() property!: PropertySummary;
  @ApiProperty({ description: 'All its tenancies have ended' }) is_former!: boolean;
  @OptionalDay() start_date!: Day | null;
  @OptionalDay() end_date!: Day | null;
  @Dollars('Owed, in SGD. Negative when in credit') balance!: number;
  @Dollars('What has been paid of the deposit') deposit_held!: number;
}

/** A sum or the like over the live tenancies that share a payment reference. */
const overAccount = (value: RawBuilder<unknown>, reference: string) => sql`(
  select ${value} from tenancies
  where payment_reference = ${sql.ref(reference)} and system_deleted_at is null)`;

/** Whether every tenancy with the payment reference that is in a column has ended, or is cancelled. */
export const accountHasEnded = (reference: string, today: Day) =>
  overAccount(sql`bool_and(cancelled_on is not null or (end_date < ${today}) is true)`, reference);

/** Makes a condition on a `tenancy_id` into one on a `payment_reference`. */
const onAnyTenancy = (condition: RawBuilder<unknown>) => sql`payment_reference in (
  select payment_reference from (
    select id as tenancy_id, payment_reference from tenancies where system_deleted_at is null
  ) as member where ${condition})`;

const byAnyTenancy = (filter: Filter): Filter => ({
  ...filter,
  where: (values, today) => onAnyTenancy(filter.where(values, today)),
});

/** Any of its tenancies finds an account, but it is only in its current tenancy's room and property. */
export const ACCOUNT_FINDING = {
  filters: {
    ...TENANCY_FILTERS,
    tenancy_id: byAnyTenancy(TENANCY_FILTERS.tenancy_id),
    tenant_id: byAnyTenancy(TENANCY_FILTERS.tenant_id),
    property_id: idFilter('property_id'),
  },
  matches: (pattern: string) => onAnyTenancy(tenancyMatches(pattern)),
};

async function readAccounts(db: Db, ids: RawBuilder<unknown>, today: Day) {
  const over = (value: RawBuilder<unknown>) => overAccount(value, 'accounts.payment_reference');

  const { rows } = await sql<TenantAccountView>`
    select id, payment_reference, balance,
      ${tenancySummary('accounts.id')} as tenancy,
      ${propertySummary('accounts.property_id')} as property,
      ${accountHasEnded('accounts.payment_reference', today)} as is_former,
      ${over(sql`min(start_date) filter (where cancelled_on is null)`)} as start_date,
      ${over(sql`max(end_date) filter (where cancelled_on is null)`)} as end_date,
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
    ...ACCOUNT_FINDING,
    read: (db, ids) => readAccounts(db, sql`${ids}`, today),
  };
}

/** The account to which a tenancy belongs. */
export class ReadTenantAccount extends Query<TenantAccountView> {
  constructor(readonly tenancyId: string) {
    super();
  }
}

@QueryHandler(ReadTenantAccount)
export class ReadTenantAccountHandler implements IQueryHandler<ReadTenantAccount> {
  constructor(private readonly db: Database) {}

  async execute({ tenancyId }: ReadTenantAccount): Promise<TenantAccountView> {
    const today = dayInSingapore();
    const current = sql`array(
      select ${currentTenancy('tenancies.payment_reference', today)}
      from tenancies where id = ${tenancyId})`;

    const [account] = await readAccounts(this.db, current, today);
    if (!account) throw new Error(`There is no tenancy ${tenancyId}`);
    return account;
  }
}
