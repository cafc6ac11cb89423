import { recordTable } from './record-table.js';

export const chart = `
  ${recordTable(
    'added_accounts',
    `code text not null,
     name text not null,
     type text not null,
     xero_code text,
     status text not null`,
  )}
  create unique index on added_accounts (code) where system_deleted_at is null;

  ${recordTable('xero_codes', 'account text not null unique, xero_code text')}

  alter table bills add column account text;
  update bills set account = case category
    when 'deposit' then 'deposits_lodged' when 'refund' then null else category || '_cost' end;
  create index on bills (account);
  create index on bills (lower(reference)) where reference is not null;
`;
