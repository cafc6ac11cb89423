import { recordTable } from './record-table.js';

const RENOVATIONS = `
  title text not null,
  property_id uuid not null,
  room_ids uuid[],
  start_date date not null,
  end_date date not null,
  budget numeric(12, 2) not null,
  description text,
  status text not null,
  completed_on date,
  reason text`;

const ASSETS = `
  name text not null,
  category text not null,
  property_id uuid,
  room_id uuid,
  owner text not null,
  condition text not null,
  purchase_date date,
  cost numeric(12, 2),
  serial_number text,
  warranty_end date,
  notes text,
  status text not null,
  disposed_on date,
  reason text,
  procurement_id uuid,
  delivery_id uuid`;

const SUPPLIES = `
  name text not null,
  unit text not null,
  reorder_level integer,
  notes text`;

const STOCK_MOVEMENTS = `
  supply_id uuid not null,
  date date not null,
  kind text not null,
  quantity integer not null,
  property_id uuid,
  notes text,
  delivery_id uuid`;

const PROCUREMENTS = `
  vendor_id uuid not null,
  property_id uuid,
  renovation_id uuid,
  lines jsonb not null,
  expected_date date,
  notes text,
  status text not null,
  approved_on date,
  reason text,
  room_ids uuid[] not null,
  total numeric(12, 2) not null,
  received_total numeric(12, 2) not null,
  committed numeric(12, 2) not null`;

const DELIVERIES = `
  procurement_id uuid not null,
  property_id uuid,
  date date not null,
  reference text,
  lines jsonb not null,
  amount numeric(12, 2) not null,
  bill_id uuid,
  status text not null,
  voided_on date,
  reason text`;

export const inventory = `
  ${recordTable('renovations', RENOVATIONS)}
  create index on renovations (property_id);

  ${recordTable('assets', ASSETS)}
  create index on assets (property_id);
  create index on assets (room_id);
  create index on assets (procurement_id) where procurement_id is not null;
  create index on assets (delivery_id) where delivery_id is not null;

  ${recordTable('supplies', SUPPLIES)}

  ${recordTable('stock_movements', STOCK_MOVEMENTS)}
  create index on stock_movements (supply_id, date, number);
  create index on stock_movements (supply_id, date, number) where kind = 'counted';
  create index on stock_movements (property_id);
  create index on stock_movements (delivery_id) where delivery_id is not null;

  ${recordTable('procurements', PROCUREMENTS)}
  create index on procurements (vendor_id);
  create index on procurements (property_id);
  create index on procurements (renovation_id);
  create index on procurements using gin (lines jsonb_path_ops) with (fastupdate = off);

  ${recordTable('deliveries', DELIVERIES)}
  create index on deliveries (procurement_id);
  create index on deliveries (property_id);
  create index on deliveries (bill_id);
  create index on events using gin (data jsonb_path_ops) where record_type = 'procurement';

  alter table bills add column renovation_id uuid, add column procurement_id uuid;
  create index on bills (procurement_id) where procurement_id is not null;
  create index on bills (renovation_id) where renovation_id is not null;

  alter table maintenance add column asset_id uuid, add column renovation_id uuid;
  create index on maintenance (asset_id) where asset_id is not null;
  create index on maintenance (renovation_id) where renovation_id is not null;
`;
