import { recordTable } from './record-table.js';

export const services = `
  ${recordTable(
    'services',
    `title text not null,
     property_id uuid not null,
     room_id uuid,
     category text,
     every integer not null,
     unit text not null,
     first_date date not null,
     last_date date,
     scheduled_time text,
     vendor_id uuid,
     assignee_id uuid,
     price numeric(12, 2),
     checklist jsonb,
     status text not null,
     visits_from date not null`,
  )}
  create index on services (property_id);
  create index on services (room_id);
  create index on services (vendor_id);
  create index on services (assignee_id);

  alter table maintenance
    add column service_id uuid,
    add column visit_date date,
    add column price numeric(12, 2),
    add column withdrawn boolean;
  create unique index on maintenance (service_id, visit_date);
  create index on maintenance (service_id) where status in ('open', 'in_progress');
  create index on maintenance (property_id, category, room_id, completed_on)
    where status = 'done' and system_deleted_at is null;
`;
