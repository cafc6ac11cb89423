export const backups = `
  create table backups (
    file text primary key,
    made_at timestamptz not null,
    size_bytes bigint not null,
    events bigint not null,
    files integer not null,
    lost_files integer not null
  );

  create table backup_schedule (
    tag text not null default left(gen_random_uuid()::text, 8),
    pending_since timestamptz,
    failed_at timestamptz,
    failure text
  );
  create unique index backup_schedule_is_one_row on backup_schedule ((true));
  insert into backup_schedule default values;
`;
