import { sql } from 'kysely';
import { stayColumns } from '#modules/leasing';
import { propertyRecord } from '#modules/portfolio';
import { selectRecipient, type Recipient, type SendableComposer } from './composer.js';

interface Resident {
  id: string;
  reference: string;
  property_name: string;
  tenancy_id: string | null;
  room_number: string | null;
  recipient: Recipient | null;
}

/** To everybody who lives in a property today. */
export const notice: SendableComposer = {
  label: 'Notice',
  about: propertyRecord,
  permission: 'write',
  once: 'a day',
  isFixed: true,
  subject: '{{ notice.subject }}',
  body: 'Hi {{ recipient.name }},\n\n{{ notice.text }}',
  fields: {
    'property.name': 'Marina Court',
    'notice.subject': 'No water on Friday morning',
    'notice.text': 'The water will be off from 9 to 11 on Friday, while the tank is cleaned.',
  },
  typedFields: ['notice.subject', 'notice.text'],

  async draft({ db, today }, ids, { subject, body }) {
    const stays = db
      .selectFrom('tenancy_tenants as link')
      .innerJoin('tenancies', 'tenancies.id', 'link.tenancy_id')
      .innerJoin('rooms', 'rooms.id', 'tenancies.room_id')
      .select([
        'tenancies.property_id',
        'link.tenancy_id',
        'tenant_id',
        'room_number',
        ...stayColumns(today),
      ])
      .where('link.deleted_with', 'is', null);
    // Somebody who holds a room without terms may well live in it, as in a first import.
    const { rows } = await sql<Resident>`
      select * from (
        select distinct on (properties.id, tenant_id) properties.id, properties.number,
          display_id as reference, property_name, tenancy_id, room_number,
          ${selectRecipient('stay.tenant_id')} as recipient
        from properties left join ${stays} as stay on stay.property_id = properties.id
          and stay_status in ('active', 'awaiting_terms') and coalesce(stay_start_date <= ${today}, true)
        where properties.id = any(${ids}) and system_deleted_at is null
        order by properties.id, tenant_id, room_number
      ) as residents order by number, room_number`.execute(db);

    return rows.map(({ id, reference, property_name, tenancy_id, room_number, recipient }) => ({
      entity_type: propertyRecord.name,
      entity_id: id,
      property_id: id,
      ...{ reference, tenancy_id, recipient },
      place: room_number ? `${room_number}, ${property_name}` : property_name,
      values: {
        'property.name': property_name,
        'notice.subject': subject ?? '',
        'notice.text': body ?? '',
      },
      obstacle: recipient ? undefined : 'Nobody lives there now',
    }));
  },
};
