import { recordTable } from './record-table.js';

export const agenda = `
  ${recordTable(
    'follow_ups',
    `notification_id uuid not null unique,
     kind text not null,
     entity_id uuid not null,
     assignee_id uuid,
     snoozed_until date`,
  )}
  create index on follow_ups (entity_id);
  create index on follow_ups (assignee_id);

  create index on maintenance (assignee_id, scheduled_date)
    where status in ('open', 'in_progress') and system_deleted_at is null;
  create index on tenancies (start_date) where system_deleted_at is null;
`;
