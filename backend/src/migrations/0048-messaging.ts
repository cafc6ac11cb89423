import { recordTable } from './record-table.js';

const MESSAGES = `
  kind text not null, channel text not null, status text not null,
  recipient_id uuid not null, address text, subject text, body text, reason text,
  entity_type text not null, entity_id uuid not null, tenancy_id uuid, property_id uuid,
  batch_id uuid, sent_at timestamptz, erased boolean not null`;

export const messaging = `
  ${recordTable('messages', MESSAGES)}
  create index on messages (recipient_id);
  create index on messages (entity_id);
  create index on messages (tenancy_id);
  create index on messages (property_id);
  create index on messages (batch_id, status);
  create index on messages ((batch_id is not null), number) where status = 'queued';
  create index on messages (number) where status = 'failed';

  create table delivery_attempts (
    message_id uuid primary key,
    attempts integer not null,
    first_tried_at timestamptz not null,
    retry_at timestamptz not null,
    last_error text
  );

  create table mail_server (
    last_slot_at timestamptz not null,
    paused_until timestamptz not null,
    failures integer not null,
    problem text
  );
  insert into mail_server values ('epoch', 'epoch', 0, null);

  create table restores (position bigint not null, restored_at timestamptz not null);

  ${recordTable('message_wordings', 'kind text not null, subject text not null, body text not null')}
  create unique index on message_wordings (kind) where system_deleted_at is null;

  ${recordTable('payment_promises', 'tenancy_id uuid not null, date date not null')}
  create index on payment_promises (tenancy_id);

  alter table settings
    add column reminder_days_before text, add column reminder_days_after text,
    add column reminder_minimum numeric(12, 2), add column reminders_since date,
    add column emails_per_hour integer,
    add column mute_assignments boolean, add column mute_ticket_updates boolean;
`;
