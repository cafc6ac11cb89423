import { recordTable } from './record-table.js';

const KEPT_TERMS = `
  tenancy_id uuid not null,
  first_closing integer not null,
  last_closing integer not null,
  was_live boolean not null,
  start_date date,
  end_date date,
  monthly_rent numeric(12, 2),
  security_deposit numeric(12, 2),
  cancelled_on date`;

export const closeMonth = `
  alter table month_closings add column open_items jsonb not null default '[]';

  create index on journal (debt_id) where deferred_from is not null and entry = 1;

  ${recordTable('kept_terms', KEPT_TERMS)}
  create unique index on kept_terms (tenancy_id, last_closing);
  create index on kept_terms (last_closing);
`;
