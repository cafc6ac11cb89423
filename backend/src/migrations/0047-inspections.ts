import { recordTable } from './record-table.js';

const INSPECTIONS = `
  tenancy_id uuid not null,
  kind text not null,
  date date,
  assignee_id uuid,
  notes text,
  property_id uuid not null,
  room_id uuid not null,
  stay_id uuid not null,
  status text not null,
  completed_on date,
  erased boolean not null`;

const ITEMS = `
  inspection_id uuid not null,
  name text not null,
  amount numeric(12, 2),
  property_id uuid not null,
  asset_id uuid,
  area text,
  condition text not null,
  checked boolean not null,
  notes text,
  move_in_item_id uuid,
  erased boolean not null`;

export const inspections = `
  ${recordTable('inspections', INSPECTIONS)}
  create index on inspections (tenancy_id);
  create index on inspections (property_id);
  create index on inspections (room_id);
  create index on inspections (stay_id);
  create index on inspections (assignee_id);
  create index on inspections (date);
  create index on inspections (property_id) where status in ('open', 'in_progress');

  ${recordTable('inspection_items', ITEMS)}
  create index on inspection_items (inspection_id);
  create index on inspection_items (property_id);
  create index on inspection_items (asset_id) where asset_id is not null;

  alter table maintenance add column inspection_id uuid, add column inspection_item_id uuid;
  create index on maintenance (inspection_id) where inspection_id is not null;
  create index on maintenance (inspection_item_id) where inspection_item_id is not null;
  create index on maintenance (property_id) where inspection_id is not null and inspection_item_id is null;

  create index on settlements using gin (deductions jsonb_path_ops) with (fastupdate = off);
`;
