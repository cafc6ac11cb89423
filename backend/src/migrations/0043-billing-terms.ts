import { recordTable } from './record-table.js';

const CHARGES = `
  tenancy_id uuid not null,
  property_id uuid not null,
  description text not null,
  amount numeric(12, 2) not null,
  frequency text not null,
  start_date date not null,
  end_date date,
  bill_id uuid,
  recharge jsonb`;

export const billingTerms = `
  alter table tenancies
    add column rolling boolean,
    add column billing_cycle text,
    add column period_start_day smallint,
    add column rent_changes jsonb not null default '[]',
    add column recorded_renewal_state text,
    add column offered_rent numeric(12, 2);

  alter table property_leases add column rent_changes jsonb not null default '[]';

  alter table settings
    add column late_fee_amount numeric(12, 2),
    add column late_fee_percent numeric(5, 2),
    add column late_fee_grace_days smallint,
    add column utilities_with_rent boolean,
    add column rent_run_day smallint;

  ${recordTable('charges', CHARGES)}
  create index on charges (tenancy_id);
  create index on charges (property_id);
  create index on charges (bill_id) where bill_id is not null;

  alter table invoices add column charges_covered jsonb;

  alter table rent_runs
    add column tenancy_id uuid,
    add column automatic boolean not null default false;
  create index on rent_runs (tenancy_id) where tenancy_id is not null;
  create unique index on rent_runs (month) where automatic;
`;
