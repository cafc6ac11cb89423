import { sql } from 'kysely';
import { personalRecords, placeLinks } from '#modules/documents';
import { exportColumnRules } from '#modules/exports';

export const tenancyExtensions = [
  exportColumnRules.extend({
    identifying: ['room_number', 'tenancy_id', 'payment_reference'],
    omitted: ['money_posted'],
  }),
  personalRecords.extend(sql`
    select record_id, (link ->> 'contact_id')::uuid
    from events, jsonb_array_elements(data -> 'tenants') as link where record_type = 'tenancy'`),
  placeLinks.extend({
    placesOf: (contactId) => sql`
      select unnest(array[room_id, property_id]) as id
      from events join tenancies on tenancies.id = record_id
      where record_type = 'tenancy'
        and data -> 'tenants' @> ${JSON.stringify([{ contact_id: contactId }])}`,
    peopleOf: (placeId) => sql`
      select link ->> 'contact_id' as id
      from events, jsonb_array_elements(data -> 'tenants') as link
      where record_type = 'tenancy' and record_id = any(array(
        select id from tenancies where ${placeId}::uuid in (room_id, property_id)))`,
  }),
];
