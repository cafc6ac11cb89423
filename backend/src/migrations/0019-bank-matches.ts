export const bankMatches = `
  alter table receipts add column is_returned boolean not null default false;
  alter table payments add column is_returned boolean not null default false;
  create index on receipts (amount, date);
  create index on payments (amount, date);

  alter table bank_lines
    add column doubt text,
    add column may_repeat text,
    add column mentions_return boolean not null default false,
    add column is_compound boolean not null default false,
    add column released jsonb not null default '[]';
  create index on bank_lines (abs(amount), date) where is_compound;

  alter table bank_matches
    add column bank_charge numeric(14, 2) not null default 0,
    add column covered numeric(14, 2) not null default 0,
    add column is_return boolean not null default false,
    drop constraint bank_matches_pkey,
    add primary key (record_id, line_id);

  update checkpoint set needs_rebuild = true where position > 0;
`;
