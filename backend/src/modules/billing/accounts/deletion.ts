import { sql, type RawBuilder } from 'kysely';
import {
  Conflict,
  displayIdOf,
  mention,
  type DeletionRule,
  type Folded,
  type RecordType,
} from '../../../platform/index.js';
import { tenancyRecord } from '../../leasing/index.js';
import { contactRecord } from '../../people/index.js';
import { propertyLeaseRecord, propertyRecord } from '../../portfolio/index.js';

/** By what a message calls them: the rows that keep a record from being deleted. */
type Holds = (id: string) => Record<string, RawBuilder<unknown>>;

/** Voided ones count too: they are never deleted, and need the record that they belong to. */
function keptForItsMoney(type: RecordType, holds: Holds, advice: string): DeletionRule {
  const nameOf = (record: Folded) =>
    type === tenancyRecord ? `Tenancy ${displayIdOf(record)}` : mention(record);

  return {
    type,
    async onDelete(work, record) {
      const checks = Object.entries(holds(record.id)).map(
        ([what, rows]) => sql`select ${what}::text as what where exists (select from ${rows})`,
      );
      const { rows } = await sql<{ what: string }>`${sql.join(checks, sql` union all `)}`.execute(
        work.db,
      );
      if (rows.length === 0) return;

      const held = new Intl.ListFormat('en-SG').format(rows.map((row) => row.what));
      throw new Conflict(`${nameOf(record)} has ${held}, so it cannot be deleted. ${advice}`);
    },
  };
}

export const moneyDeletionRules: DeletionRule[] = [
  keptForItsMoney(
    propertyRecord,
    (id) => ({
      invoices: sql`invoices where property_id = ${id}`,
      receipts: sql`receipts where property_id = ${id}`,
      bills: sql`bills where property_id = ${id}`,
    }),
    'Mark it inactive instead',
  ),
  keptForItsMoney(
    propertyLeaseRecord,
    (id) => ({ bills: sql`bills where lease_id = ${id}` }),
    'Correct its end date instead',
  ),
  keptForItsMoney(
    tenancyRecord,
    (id) => ({
      invoices: sql`invoices where tenancy_id = ${id}`,
      receipts: sql`receipts where tenancy_id = ${id}`,
      bills: sql`bills where tenancy_id = ${id}`,
      'a settlement': sql`settlements where tenancy_id = ${id}`,
      'an opening balance': sql`adjustments
        where tenancy_id = ${id} and kind = 'opening_balance' and voided_on is null`,
      'a renewal with invoices or receipts': sql`tenancies as own
        join tenancies as next on next.payment_reference = own.payment_reference and next.number > own.number
        join journal on journal.tenancy_id = next.id where own.id = ${id}`,
    }),
    'End the tenancy instead, or cancel it if it never began',
  ),
  keptForItsMoney(
    contactRecord,
    (id) => ({
      invoices: sql`invoices where tenant_id = ${id}`,
      bills: sql`bills where payee_id = ${id}`,
      commissions: sql`commissions where agent_id = ${id} and system_deleted_at is null`,
    }),
    'Mark the contact inactive instead',
  ),
];
