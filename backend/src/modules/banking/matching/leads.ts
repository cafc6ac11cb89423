import { sql } from 'kysely';
import { addDays, type Day } from '../../../../../common/calendar.js';
import { toDollars } from '../../../../../common/money.js';
import type { Db } from '../../../platform/index.js';
import type { Lead, StatementLine } from '../lines/bank-line.js';
import { NEAR_DAYS } from '../lines/entered.js';
import { NameIndex } from './name-index.js';

const MOST_LEADS = 5;

export interface AccountTenancy {
  id: string;
  payment_reference: string;
  start_date: Day;
  cancelled_on: Day | null;
}

interface Tenant extends AccountTenancy {
  name: string;
}

interface Payee {
  name: string;
  id: string;
  amounts: number[];
}

/** The tenancy to receive money on a day: the latest of an account that has begun, else its first. */
export function holderOn(day: Day, chain: AccountTenancy[]) {
  const stays = chain.filter((tenancy) => !tenancy.cancelled_on);
  return stays.findLast((tenancy) => tenancy.start_date <= day) ?? stays[0] ?? chain[0];
}

/** A person's bank knows them by their own name, or by that of their company or their account. */
const NAMES = sql`unnest(array[contacts.label, company_name, banking_account_name]) as name`;

async function tenantsOf(db: Db): Promise<Tenant[]> {
  const { rows } = await sql<Tenant>`
    select name, tenancies.id, payment_reference, start_date, cancelled_on
    from tenancies join tenancy_tenants as link on link.tenancy_id = tenancies.id
    join contacts on contacts.id = link.tenant_id, ${NAMES}
    where link.deleted_with is null and not contacts.erased and name is not null
    order by tenancies.number`.execute(db);
  return rows;
}

/** Of the bills that are unpaid, or that have a payment which no line accounts for. */
async function payeesOf(db: Db, since: Day): Promise<Payee[]> {
  const { rows } = await sql<Payee>`
    with expected as (
      select id as bill_id, amount - credited as amount from bills where is_open
      union all
      select bill_id, amount from payments
      where date >= ${since} and voided_on is null
        and not exists (select from bank_matches where record_id = payments.id)
    )
    select name, bills.id, json_agg(expected.amount) as amounts
    from expected join bills on bills.id = bill_id join contacts on contacts.id = payee_id, ${NAMES}
    where not contacts.erased and name is not null
    group by name, bills.id order by bills.due_date`.execute(db);
  return rows;
}

/** Looks for names in lines. A name only ever suggests, and an amount alone does not even that. */
export async function leadFinder(db: Db, firstDay: Day): Promise<(line: StatementLine) => Lead[]> {
  const tenants = new NameIndex(await tenantsOf(db));
  const payees = new NameIndex(await payeesOf(db, addDays(firstDay, -NEAR_DAYS)));

  function tenanciesIn({ description, date }: StatementLine): string[] {
    const named = tenants
      .namedIn(description)
      .sort((a, b) => a.start_date.localeCompare(b.start_date));
    const accounts = new Set(named.map((tenant) => tenant.payment_reference).reverse());

    return [...accounts].slice(0, MOST_LEADS).flatMap((reference) => {
      const chain = named.filter((tenant) => tenant.payment_reference === reference);
      return holderOn(date, chain)?.id ?? [];
    });
  }

  function billsIn({ description, amount }: StatementLine): string[] {
    const named = payees.namedIn(description);
    const ids = named
      .filter((bill) => bill.amounts.includes(toDollars(-amount)))
      .map(({ id }) => id);
    return [...new Set(ids)].slice(0, MOST_LEADS);
  }

  return (line) => [
    ...tenanciesIn(line).map((id): Lead => ({ resource: 'tenancies', id, reason: 'name' })),
    ...billsIn(line).map((id): Lead => ({ resource: 'bills', id, reason: 'name' })),
  ];
}
