import { sql, type RawBuilder } from 'kysely';
import { dayInSingapore, type Day } from '#common/calendar';
import { NotFound } from '#platform/errors';
import { CREATED_ON, isUuid } from '#platform/records';
import type { Db } from '#platform/storage';
import { accountHasEnded } from '#modules/billing';
import { currentTenancy } from '#modules/leasing';

/* Which accounts a tenant may see, and from when. Every portal route starts from this. */

const DAYS_AFTER_SETTLEMENT = 90;

/** A tenancy with its renewals and changes of room. */
export interface OwnAccount {
  /** The current tenancy. */
  id: string;
  property_id: string;
  is_former: boolean;
  tenancy_ids: string[];
  /** The tenants who are on it now. */
  tenant_ids: string[];
  /** What is dated before this day was another tenant's. Null if nothing was. */
  since: Day | null;
  /** When staff added the tenant, if the account was there before. */
  added_at: string | null;
}

export interface PortalTenant {
  id: string;
  name: string;
  email: string | null;
  has_ended: boolean;
  epoch: number;
  /** The running ones first. */
  accounts: OwnAccount[];
}

/** Of the tenancy `own`: its main tenant, and those who are there now or stayed to its end. */
const presentTenants = (today: Day) => sql`array(
  select tenant_id from tenancy_tenants
  where tenancy_id = own.id and deleted_with is null and (main_tenant or
    coalesce(relationship_start_date, '-infinity') <= greatest(${today}, own.start_date)
    and coalesce(relationship_end_date, 'infinity') >= least(${today}, own.end_date)))`;

/** The day on which the tenant joined somebody who was there before them. */
const joinedOn = (tenantId: string) => sql`(
  select case when min(start) filter (where tenant_id = ${tenantId}) > min(start)
    then min(start) filter (where tenant_id = ${tenantId}) end
  from (
    select tenant_id, greatest(start_date, relationship_start_date) as start
    from tenancy_tenants join tenancies on tenancies.id = tenancy_id
    where tenancy_id = any(tenancy_ids) and cancelled_on is null
  ) as stays)`;

/** A tenant who was taken off the list has left no dates, but their invoices name them. */
const AFTER_OTHERS_INVOICES = sql`(
  select max(date) + 1 from invoices
  where tenancy_id = any(tenancy_ids) and tenant_id <> all(tenant_ids) and voided_on is null)`;

const addedAt = (tenantId: string) => sql`(
  select nullif(
    min(at) filter (where data -> 'tenants' @> ${JSON.stringify([{ contact_id: tenantId }])}), min(at))
  from events where record_id = any(tenancy_ids))`;

/** Nothing is owed, held or still to be refunded, and nothing has happened for a while. */
function hasLapsed(today: Day) {
  const lines = sql`journal where tenancy_id = any(tenancy_ids) and account in ('receivable', 'deposits')`;
  const refunds = sql`bills where tenancy_id = any(tenancy_ids) and category = 'refund'`;
  return sql`is_former
    and not exists (select from ${lines} group by account having sum(amount) <> 0)
    and not exists (select from ${refunds} and is_open)
    and ${today}::date - ${DAYS_AFTER_SETTLEMENT}::int > greatest(
      (select max(coalesce(cancelled_on, end_date)) from tenancies where id = any(tenancy_ids)),
      (select max(date) from ${lines}),
      (select max(date) from journal where debt_id in (select id from ${refunds})))`;
}

const accountsOf = (tenantId: string, today: Day) => sql<OwnAccount[]>`(
  select coalesce(json_agg(account order by is_former, id), '[]') from (
    select *, greatest(${joinedOn(tenantId)}, ${AFTER_OTHERS_INVOICES}) as since,
      ${addedAt(tenantId)} as added_at
    from (
      select own.id, own.property_id, ${presentTenants(today)} as tenant_ids,
        ${accountHasEnded('own.payment_reference', today)} as is_former,
        array(select id from tenancies
          where payment_reference = own.payment_reference and system_deleted_at is null) as tenancy_ids
      from tenancies as own
      where own.id in (select tenancy_id from tenancy_tenants where tenant_id = ${tenantId})
        and own.id = ${currentTenancy('own.payment_reference', today)}
      offset 0
    ) as linked
    where ${tenantId} = any(tenant_ids) and (${hasLapsed(today)}) is not true
  ) as account)`;

/** Undefined for a contact who is deleted or erased. */
export function readTenant(db: Db, id: string): Promise<PortalTenant | undefined> {
  return db
    .selectFrom('contacts')
    .leftJoin('portal_accesses as access', 'access.tenant_id', 'contacts.id')
    .select(['contacts.id', 'contacts.label as name', 'personal_email as email'])
    .select([
      sql<boolean>`coalesce(has_ended, false)`.as('has_ended'),
      sql<number>`coalesce(epoch, 0)`.as('epoch'),
      accountsOf(id, dayInSingapore()).as('accounts'),
    ])
    .where('contacts.id', '=', id)
    .where('contacts.system_deleted_at', 'is', null)
    .where('erased', '=', false)
    .executeTakeFirst();
}

export const hasAccess = (tenant?: PortalTenant): tenant is PortalTenant =>
  tenant !== undefined && !tenant.has_ended && tenant.accounts.length > 0;

/** Selects the rows whose `tenancy_id` is on one of the tenant's accounts, and that meet `also`. */
export function onOwnAccounts(
  { accounts }: PortalTenant,
  also: (account: OwnAccount) => RawBuilder<unknown>,
) {
  const conditions = accounts.map(
    (account) => sql`tenancy_id = any(${account.tenancy_ids}) and (${also(account)})`,
  );
  return sql<boolean>`(${sql.join([sql`false`, ...conditions], sql` or `)})`;
}

export const isSince = ({ since }: OwnAccount, day: RawBuilder<unknown>) =>
  since ? sql`${day} >= ${since}` : sql`true`;

/** For what has no date of its own. A handover is often entered days after it took place. */
export const isEnteredSince = (account: OwnAccount) => sql`${isSince(account, CREATED_ON)}
  and system_created_at >= ${account.added_at ?? '-infinity'}`;

/** The one row with an id. Somebody else's record gets the same answer as none. */
export async function findOwn<Row>(
  noun: string,
  id: string,
  read: (id: string) => Promise<Row[]> | Row[],
) {
  const [row] = isUuid(id) ? await read(id.toLowerCase()) : [];
  if (!row) throw new NotFound(`${noun} not found`);
  return row;
}

/** Without an id, the tenant's first account. */
export function ownAccount({ accounts }: PortalTenant, id?: string | null) {
  return findOwn('Tenancy', id ?? accounts[0]?.id ?? '', (wanted) =>
    accounts.filter(({ tenancy_ids }) => tenancy_ids.includes(wanted)),
  );
}
