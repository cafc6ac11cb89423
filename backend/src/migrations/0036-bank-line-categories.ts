import { recordTable } from './record-table.js';

const rules = recordTable(
  'bank_rules',
  `description text not null,
   words jsonb not null,
   direction text not null,
   account text,
   property_id uuid,
   bank_account_id uuid,
   erased boolean not null`,
);

export const bankLineCategories = `
  ${rules}
  create index on bank_rules (property_id);
  create index on bank_rules (bank_account_id);

  alter table bank_lines
    add column words jsonb not null default '[]',
    add column categories jsonb not null default '[]',
    add column transfer_amount numeric(14, 2),
    add column transfer_account_id uuid,
    add column paired_line_id uuid unique;
  create index on bank_lines (transfer_account_id, date) where transfer_account_id is not null;

  alter table bank_matches add column moved_from uuid;

  update checkpoint set needs_rebuild = true where position > 0;
`;
