import { recordTable } from './record-table.js';

export const closedMonths = `
  ${recordTable('month_closings', 'month text not null, reason text, closed_through text')}

  alter table journal
    add column bank_account_id uuid,
    add column deferred_from text,
    add column is_reallocation boolean not null default false;
`;
