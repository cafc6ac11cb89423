export const listing = `
  alter table rooms
    add column asking_rent numeric(12, 2),
    add column amenities text[],
    add column cover_photo_id uuid;
  create index on rooms (cover_photo_id);

  alter table settings add column publish_rooms boolean;
`;
