export const runReversals = `
  alter table rent_runs
    add column passed_over jsonb not null default '[]',
    add column voided_on date,
    add column void_reason text,
    add column void_finished boolean not null default false;

  alter table bills add column voided_with_run boolean not null default false;
  create index on bills (property_id) where lease_id is not null and credited > 0;
`;
