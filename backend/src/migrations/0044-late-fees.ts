import { recordTable } from './record-table.js';

const LATE_FEES = `
  tenancy_id uuid not null,
  property_id uuid not null,
  month text not null,
  rent_invoice_id uuid not null,
  invoice_id uuid,
  date date not null,
  overdue_rent numeric(12, 2),
  amount numeric(12, 2),
  waived_on date,
  waive_reason text`;

export const lateFees = `
  ${recordTable('late_fees', LATE_FEES)}
  create unique index on late_fees (tenancy_id, month);
  create index on late_fees (property_id);
  create index on late_fees (rent_invoice_id);
  create index on late_fees (invoice_id);

  alter table settings add column rent_run_since date;
`;
