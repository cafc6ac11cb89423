import { sql } from 'kysely';
import { placeLinks } from '#modules/documents';
import { exportColumnRules } from '#modules/exports';

export const propertyExtensions = [
  exportColumnRules.extend({ identifying: ['property_code', 'property_name'] }),
  placeLinks.extend({
    placesOf: (contactId) => sql`
      select unnest(array[record_id, property_leases.id]) as id
      from events left join property_leases on property_id = record_id
      where record_type = 'property'
        and data -> 'landlords' @> ${JSON.stringify([{ contact_id: contactId }])}
      union all
      select id from properties where acquisition_agent_id = ${contactId}`,
    peopleOf: (placeId) => sql`
      select link ->> 'contact_id' as id
      from events, jsonb_array_elements(data -> 'landlords') as link
      where record_type = 'property' and record_id = coalesce(
        (select property_id from property_leases where id = ${placeId}), ${placeId})`,
  }),
];
