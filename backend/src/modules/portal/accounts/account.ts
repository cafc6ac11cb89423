import { sql } from 'kysely';
import { dayInSingapore } from '#common/calendar';
import { sumOf, toCents, toDollars } from '#common/money';
import { payNowPayload } from '#common/singapore/paynow';
import type { Db } from '#platform/storage';
import { readSettings } from '#modules/administration';
import {
  broughtForwardTo,
  readOpenDebts,
  readStatement,
  readTenantAccount,
} from '#modules/billing';
import { payableOn } from '#modules/journal';
import type { OwnAccount } from '../access/tenant.js';
import { readOpenRequests } from './requests.js';
import type { PortalAccount, PortalStatementLine } from './views.js';

async function readRefundDue(db: Db, { tenancy_ids }: OwnAccount): Promise<number> {
  const { rows } = await sql<{ due: number }>`
    select coalesce(sum(${payableOn('bills.id')}), 0) as due from bills
    where tenancy_id = any(${tenancy_ids}) and category = 'refund' and is_open`.execute(db);
  return rows[0]?.due ?? 0;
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
    refund_due: await readRefundDue(db, own),
    paynow_proxy: proxy,
    paynow_payload: proxy && balance > 0 ? payNowPayload({ proxy, ...payment }) : null,
    room: account.tenancy.room.room_number,
    property: account.property.property_name,
    open_requests: await readOpenRequests(db, own),
  };
}

export async function readOwnStatement(
  db: Db,
  { id, since }: OwnAccount,
): Promise<PortalStatementLine[]> {
  return broughtForwardTo(since, await readStatement(db, id, 'account')).map(
    ({ date, description, reference, amount, balance }) => ({
      date,
      description,
      reference,
      amount,
      balance,
    }),
  );
}
