export const twoFactor = `
  alter table staff
    add column has_two_factor boolean not null default false,
    add column session_epoch integer not null default 0;

  alter table sessions add column epoch integer not null default 0;

  alter table settings add column require_two_factor boolean;

  create table used_codes (
    hash text primary key,
    used_at timestamptz not null default now()
  );
`;
