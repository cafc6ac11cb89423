import { sql } from 'kysely';
import { addDays, type Day } from '#common/calendar';
import { toDollars } from '#common/money';
import type { Db } from '#platform/storage';
import type { MatchSuggestion, StatementLine } from '../lines/bank-line.js';
import { CONTACT_NAMES, MATCH_WINDOW_DAYS } from '../lines/book-entries.js';
import { NameIndex } from '../text/name-index.js';

const MAX_SUGGESTIONS = 5;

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

/** The tenancy of an account that receives money on a day: the latest to have begun, else the first. */
export function receivingTenancy(day: Day, chain: AccountTenancy[]) {
  const active = chain.filter((tenancy) => !tenancy.cancelled_on);
  return active.findLast((tenancy) => tenancy.start_date <= day) ?? active[0] ?? chain[0];
}

async function tenantsOf(db: Db): Promise<Tenant[]> {
  const { rows } = await sql<Tenant>`
    select name, tenancies.id, payment_reference, start_date, cancelled_on
    from tenancies join tenancy_tenants as link on link.tenancy_id = tenancies.id
    join contacts on contacts.id = link.tenant_id, ${CONTACT_NAMES}
    where link.deleted_with is null and not contacts.erased and name is not null
    order by tenancies.number`.execute(db);
  return rows;
}

/** The payees of bills that are unpaid, or that have a payment which no line accounts for. */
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
    from expected join bills on bills.id = bill_id join contacts on contacts.id = payee_id, ${CONTACT_NAMES}
    where not contacts.erased and name is not null
    group by name, bills.id order by bills.due_date`.execute(db);
  return rows;
}

/** The landlords, who may pay something back, and the payees that a batch has paid or may yet pay. */
async function counterpartiesOf(db: Db): Promise<{ id: string; name: string }[]> {
  const { rows } = await sql<{ id: string; name: string }>`
    select id, name from contacts, ${CONTACT_NAMES}
    where not erased and name is not null and (resource = 'landlords' or id in (
      select payee_id from bills where is_open union select payee_id from payment_batch_bills))
    order by number`.execute(db);
  return rows;
}

/** Suggests tenancies, bills and contacts by the names in a line. A name never matches a line automatically. */
export async function loadNameSuggester(
  db: Db,
  firstDay: Day,
): Promise<(line: StatementLine) => MatchSuggestion[]> {
  const tenants = new NameIndex(await tenantsOf(db));
  const payees = new NameIndex(await payeesOf(db, addDays(firstDay, -MATCH_WINDOW_DAYS)));
  const counterparties = new NameIndex(await counterpartiesOf(db));

  function tenanciesIn({ description, date }: StatementLine): string[] {
    const named = tenants
      .namedIn(description)
      .sort((a, b) => a.start_date.localeCompare(b.start_date));
    const accounts = new Set(named.map((tenant) => tenant.payment_reference).reverse());

    return [...accounts].slice(0, MAX_SUGGESTIONS).flatMap((reference) => {
      const chain = named.filter((tenant) => tenant.payment_reference === reference);
      return receivingTenancy(date, chain)?.id ?? [];
    });
  }

  function billsIn({ description, amount }: StatementLine): string[] {
    const dollars = toDollars(-amount);
    const bills = payees.namedIn(description).filter((bill) => bill.amounts.includes(dollars));
    return [...new Set(bills.map(({ id }) => id))].slice(0, MAX_SUGGESTIONS);
  }

  function contactsIn({ description }: StatementLine): string[] {
    const named = counterparties.namedIn(description);
    return [...new Set(named.map(({ id }) => id))].slice(0, MAX_SUGGESTIONS);
  }

  return (line) => [
    ...tenanciesIn(line).map((id) => ({ resource: 'tenancies', id, reason: 'name' }) as const),
    ...billsIn(line).map((id) => ({ resource: 'bills', id, reason: 'name' }) as const),
    ...contactsIn(line).map((id) => ({ resource: 'contacts', id, reason: 'name' }) as const),
  ];
}
