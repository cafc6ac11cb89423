import { sql } from 'kysely';
import type { DeletionRule } from '#platform/eventing';
import { displayIdOf } from '#platform/records';
import { tenancyRecord } from '#modules/leasing';
import { contactRecord } from '#modules/people';
import { propertyLeaseRecord, propertyRecord } from '#modules/portfolio';

/** Void postings count too: they are never deleted, and still refer to these records. */
export const postingDeletionRules: DeletionRule[] = [
  {
    type: propertyRecord,
    hold: {
      rows: (id) => ({
        invoices: sql`invoices where property_id = ${id}`,
        receipts: sql`receipts where property_id = ${id}`,
        bills: sql`bills where property_id = ${id}`,
      }),
      advice: 'Mark it inactive instead',
    },
  },
  {
    type: propertyLeaseRecord,
    hold: {
      rows: (id) => ({
        bills: sql`bills where lease_id = ${id}`,
        "a landlord's share of a repair": sql`bills
        where landlord_share > 0 and landlord_lease_id = ${id} and voided_on is null`,
      }),
      advice: 'Correct its end date instead',
    },
  },
  {
    type: tenancyRecord,
    hold: {
      rows: (id) => ({
        invoices: sql`invoices where tenancy_id = ${id}`,
        receipts: sql`receipts where tenancy_id = ${id}`,
        bills: sql`bills where tenancy_id = ${id}`,
        'a settlement': sql`settlements where tenancy_id = ${id}`,
        'an opening balance': sql`adjustments
        where tenancy_id = ${id} and kind = 'opening_balance' and voided_on is null`,
        'a booking fee': sql`adjustments
        where tenancy_id = ${id} and kind = 'booking_fee' and voided_on is null`,
        'a renewal with invoices or receipts': sql`tenancies as own
        join tenancies as next on next.payment_reference = own.payment_reference and next.number > own.number
        join journal on journal.tenancy_id = next.id where own.id = ${id}`,
      }),
      advice: 'End the tenancy instead, or cancel it if it never began',
      nameOf: (tenancy) => `Tenancy ${displayIdOf(tenancy)}`,
    },
  },
  {
    type: contactRecord,
    hold: {
      rows: (id) => ({
        invoices: sql`invoices where tenant_id = ${id}`,
        bills: sql`bills where payee_id = ${id}`,
        "a landlord's share of a repair": sql`bills
        where landlord_share > 0 and landlord_id = ${id} and voided_on is null`,
      }),
      advice: 'Mark the contact inactive instead',
    },
  },
];
