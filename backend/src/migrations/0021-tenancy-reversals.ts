/** A cancelled tenancy gives up its room, and its place after the tenancy that it would have renewed. */
export const tenancyReversals = `
  alter table tenancies
    add column cancelled_on date,
    add column cancellation_reason text,
    drop constraint tenancies_room_id_daterange_excl,
    add exclude using gist (room_id with =, daterange(start_date, end_date, '[]') with &&)
      where (system_deleted_at is null and cancelled_on is null);

  drop index tenancies_renews_id_idx;
  create unique index on tenancies (renews_id) where system_deleted_at is null and cancelled_on is null;

  alter table adjustments add column bill_id uuid;
`;
