import { ApiProperty, PickType } from '@nestjs/swagger';
import { expressionBuilder, sql } from 'kysely';
import { jsonObjectFrom } from 'kysely/helpers/postgres';
import { RecordView } from '#platform/api';
import type { Tables } from '#platform/storage';
import { CONTACT_SUMMARY_COLUMNS, ContactSummary } from '#modules/people';
import { RoomSummary } from '../records/room.js';
import { TenancyFields } from './fields.js';

const SUMMARY_FIELDS = ['id', 'start_date', 'end_date'] as const;

/** A tenancy as its invoices, receipts and other records of money show it. */
export class TenancySummary extends PickType(RecordView(TenancyFields), SUMMARY_FIELDS) {
  @ApiProperty({ example: 'T-0001' }) tenancy_id!: string;
  @ApiProperty() payment_reference!: string;
  @ApiProperty() room!: RoomSummary;

  @ApiProperty({ type: ContactSummary, nullable: true, description: 'The main tenant' })
  tenant!: ContactSummary | null;

  static select(idColumn: string) {
    const summary = expressionBuilder<Tables>()
      .selectFrom('tenancies')
      .select([...SUMMARY_FIELDS, 'display_id as tenancy_id', 'payment_reference'])
      .select((tenancy) => [
        RoomSummary.select('tenancies.room_id').as('room'),
        jsonObjectFrom(
          tenancy
            .selectFrom('tenancy_tenants as link')
            .innerJoin('contacts', 'contacts.id', 'link.tenant_id')
            .select(CONTACT_SUMMARY_COLUMNS)
            .whereRef('link.tenancy_id', '=', 'tenancies.id')
            .where('main_tenant', '=', true),
        ).as('tenant'),
      ])
      .where('tenancies.id', '=', sql.ref<string>(idColumn));
    return jsonObjectFrom(summary);
  }
}

/** SQL for the main tenant's name. `tenancyId` is the column that holds the tenancy's id. */
export function mainTenantName(tenancyId: string) {
  return sql`(
    select contacts.label from tenancy_tenants as link join contacts on contacts.id = link.tenant_id
    where link.tenancy_id = ${sql.ref(tenancyId)} and link.main_tenant)`;
}
