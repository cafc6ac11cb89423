import { sql } from 'kysely';
import type { Day } from '#common/calendar';
import { formatDollars } from '#common/money';
import type { SettingsView } from '#modules/administration';
import { currentTenancy } from '#modules/leasing';
import { selectRecipient, type Draft, type Recipient } from './composer.js';

/* What the messages about a tenant's money share. */

export interface AccountRow {
  entity_id: string;
  reference: string;
  tenancy_id: string;
  property_id: string;
  payment_reference: string;
  place: string;
  recipient: Recipient | null;
}

/** The columns of `AccountRow` that follow from a row of `tenancies`. A message goes to its main tenant. */
export const ACCOUNT_COLUMNS = sql`
  tenancies.id as tenancy_id, tenancies.property_id, tenancies.payment_reference,
  (select room_number || ', ' || property_name
    from rooms join properties on properties.id = rooms.property_id
    where rooms.id = tenancies.room_id) as place,
  (select ${selectRecipient('link.tenant_id')} from tenancy_tenants as link
    where link.tenancy_id = tenancies.id and main_tenant) as recipient`;

/** Each account of some tenancies once, as its current row of `tenancies`. `entity_id` is the given one. */
export const accountsOf = (tenancyIds: string[], today: Day) => sql`(
    select distinct on (payment_reference) id as entity_id, payment_reference as account
    from tenancies where id = any(${tenancyIds}) and system_deleted_at is null
    order by payment_reference, number desc
  ) as given join tenancies on tenancies.id = ${currentTenancy('given.account', today)}`;

export const PLACE_FIELD = { place: 'CMR01, Marina Court' };

export function draftFor(entity_type: string, row: AccountRow, rest: Partial<Draft>): Draft {
  const { entity_id, reference, tenancy_id, property_id, recipient, place } = row;
  const values = { place, ...rest.values };
  return {
    entity_type,
    entity_id,
    reference,
    tenancy_id,
    property_id,
    recipient,
    place,
    ...rest,
    values,
  };
}

type Details = NonNullable<Draft['details']>;

export function howToPay(
  { paynow_proxy }: SettingsView,
  { payment_reference }: AccountRow,
): Details {
  const proxy: Details = paynow_proxy ? [['PayNow to', paynow_proxy]] : [];
  return [...proxy, ['Payment reference', payment_reference]];
}

export function accountDetail(balance: number): Details[number] {
  const label = balance < 0 ? 'Credit on your account' : 'Owed on your whole account';
  return [label, formatDollars(Math.abs(balance))];
}

export const PORTAL_LINK = {
  label: 'View your account',
  target: () => ({ to: 'portal' as const }),
};
