import { sql } from 'kysely';
import { dayInSingapore } from '#common/calendar';
import { sumOf, toCents, toDollars } from '#common/money';
import { payNowPayload } from '#common/singapore/paynow';
import type { Db } from '#platform/storage';
import { readSettings } from '#modules/administration';
import { readOpenDebts, readStatementForTenant, readTenantAccount } from '#modules/billing';
import { payableOn } from '#modules/journal';
import { isSince, type OwnAccount } from '../access/tenant.js';
import { isLeaving, readOpenRequests } from './requests.js';
import type { PortalAccount, PortalStatementLine } from './views.js';

async function readRefunds(db: Db, own: OwnAccount) {
  const paid = sql`(
    select sum(amount) from journal where debt_id = bills.id and account = 'payable' and kind = 'payment')`;
  const { rows } = await sql<Pick<PortalAccount, 'refund_due' | 'refunded'>>`
    select coalesce(sum(${payableOn('bills.id')}) filter (where is_open), 0) as refund_due,
      coalesce(sum(${paid}) filter (where ${isSince(own, sql`date`)}), 0) as refunded
    from bills where tenancy_id = any(${own.tenancy_ids}) and category = 'refund'`.execute(db);
  return rows[0] ?? { refund_due: 0, refunded: 0 };
}

export async function readAccount(db: Db, own: OwnAccount): Promise<PortalAccount> {
  const today = dayInSingapore();
  const account = await readTenantAccount(db, own.id);
  const debts = await readOpenDebts(db, own.id);
  const { paynow_proxy: proxy, operator_name: payee } = await readSettings(db);

  const { id, payment_reference, balance, deposit_held, start_date, end_date, is_former } = account;
  const overdue = debts.filter(({ due_date }) => due_date < today);
  const payment = { payee: payee ?? '', amount: toCents(balance), reference: payment_reference };
  return {
    ...{ id, payment_reference, balance, deposit_held, start_date, end_date, is_former },
    overdue: toDollars(sumOf(overdue, ({ outstanding }) => toCents(outstanding))),
    next_due_date: debts.find(({ due_date }) => due_date >= today)?.due_date ?? null,
    ...(await readRefunds(db, own)),
    paynow_proxy: proxy,
    paynow_payload: proxy && balance > 0 ? payNowPayload({ proxy, ...payment }) : null,
    room: account.tenancy.room.room_number,
    property: account.property.property_name,
    itemised_since: own.since,
    is_leaving: await isLeaving(db, own),
    open_requests: await readOpenRequests(db, own),
  };
}

export async function readOwnStatement(
  db: Db,
  { id, since }: OwnAccount,
): Promise<PortalStatementLine[]> {
  return (await readStatementForTenant(db, id, since)).map(
    ({ date, description, reference, amount, balance }) => ({
      date,
      description,
      reference,
      amount,
      balance,
    }),
  );
}
