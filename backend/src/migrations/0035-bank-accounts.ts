import { recordTable } from './record-table.js';

const statementBalances = recordTable(
  'statement_balances',
  `bank_account_id uuid not null,
   date date not null,
   balance numeric(14, 2),
   is_typed boolean not null,
   unique (bank_account_id, date)`,
);

export const bankAccounts = `
  alter table bank_accounts
    add column banking_bank_name text,
    add column banking_account_number text,
    add column banking_account_name text,
    add column opening_balance numeric(14, 2),
    add column opening_date date,
    add column opening_entry numeric(14, 2) not null default 0,
    add column is_archived boolean,
    add column names jsonb not null default '[]',
    add column statement_name text,
    add column is_main boolean not null default false,
    add column is_cash boolean not null default false;
  create unique index on bank_accounts (is_main) where is_main;

  alter table receipts add column bank_account_id uuid;
  alter table payments add column bank_account_id uuid;
  create index on journal (bank_account_id, month) include (source_id, amount) where account = 'bank';

  ${statementBalances}

  update checkpoint set needs_rebuild = true where exists (select from bank_accounts);
`;
