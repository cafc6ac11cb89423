import { recordTable } from './record-table.js';

export const operations = `
  ${recordTable(
    'tickets',
    `title text not null,
     description text,
     property_id uuid not null,
     room_id uuid,
     tenancy_id uuid,
     category text not null,
     priority text not null,
     due_date date not null,
     assignee_id uuid,
     may_enter boolean not null,
     status text not null,
     waiting_reason text,
     resolution_notes text,
     resolved_on date,
     erased boolean not null`,
  )}
  create index on tickets (property_id);
  create index on tickets (room_id);
  create index on tickets (tenancy_id);
  create index on tickets (assignee_id);
  create index on tickets (status, due_date);

  ${recordTable(
    'maintenance',
    `title text not null,
     description text,
     property_id uuid not null,
     room_id uuid,
     ticket_id uuid,
     category text,
     vendor_id uuid,
     assignee_id uuid,
     scheduled_date date,
     scheduled_time text,
     checklist jsonb,
     status text not null,
     completed_on date,
     completion_notes text,
     reason text,
     erased boolean not null`,
  )}
  create index on maintenance (property_id);
  create index on maintenance (room_id);
  create index on maintenance (ticket_id);
  create index on maintenance (vendor_id);
  create index on maintenance (assignee_id);
  create index on maintenance (scheduled_date);
  create index on maintenance (status, scheduled_date);

  ${recordTable(
    'tasks',
    `title text not null,
     description text,
     due_date date,
     assignee_id uuid,
     entity_type text,
     entity_id uuid,
     property_id uuid,
     room_id uuid,
     status text not null,
     completed_on date,
     erased boolean not null`,
  )}
  create index on tasks (assignee_id);
  create index on tasks (entity_id);
  create index on tasks (property_id);
  create index on tasks (room_id);
  create index on tasks (status, due_date);
`;
