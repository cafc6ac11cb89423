import { ApiProperty } from '@nestjs/swagger';
import { sql } from 'kysely';
import type { Day } from '#common/calendar';
import type { Db } from '#platform/storage';

export class SuggestedSigner {
  @ApiProperty({ format: 'uuid' }) contact_id!: string;
  @ApiProperty() name!: string;
  @ApiProperty({ example: 'Tenant of T-0001' }) role!: string;
  @ApiProperty({ description: 'Is asked unless others are chosen' }) is_default!: boolean;
}

const isStillThere = (today: Day) => sql`coalesce(relationship_end_date >= ${today}, true)`;

/** The people whom a document concerns, going by the record that it is filed under. */
export async function suggestSigners(db: Db, documentId: string, today: Day) {
  const { rows } = await sql<SuggestedSigner>`
    with document as (
      select entity_id, document_type like 'Landlord%' as is_for_landlords,
        document_type like 'Tenant%' as is_for_tenants
      from documents join document_links on document_id = id
      where id = ${documentId} and relationship_type = 'primary'
    ), lets as (
      -- A room's agreement is most likely for whoever comes last.
      select id, display_id, start_date = max(start_date) over () as is_latest
      from tenancies, document
      where system_deleted_at is null and (id = entity_id or
        room_id = entity_id and cancelled_on is null and coalesce(end_date >= ${today}, true))
    ), homes as (
      select entity_id as id from document
      union select property_id from property_leases, document where id = entity_id
      union select property_id from rooms, document where id = entity_id and is_for_landlords
      union select property_id from tenancies, document where id = entity_id and is_for_landlords
    ), people (contact_id, role, is_default, rank) as (
      select entity_id, null, true, 0 from document
      union all
      select tenant_id, 'Tenant of ' || display_id,
        is_latest and not is_for_landlords and (main_tenant or ${isStillThere(today)}), rank
      from document, lets join tenancy_tenants on tenancy_id = id where deleted_with is null
      union all
      select landlord_id, 'Landlord', not is_for_tenants and (main_landlord or ${isStillThere(today)}), rank
      from document, homes join property_landlords on property_id = id where deleted_with is null
    )
    select contact_id, name, role, is_default from (
      select distinct on (contact_id) contact_id, label as name, is_default, rank,
        coalesce(role, initcap(rtrim(resource, 's'))) as role
      from people join contacts on id = contact_id
      where system_deleted_at is null and not erased
      order by contact_id, is_default desc
    ) as suggested
    order by is_default desc, role, rank`.execute(db);
  return rows;
}
