import { recordTable } from './record-table.js';

export const comments = `
  ${recordTable(
    'comments',
    `entity_type text not null,
     entity_id uuid not null,
     text text not null,
     visible_to_tenant boolean not null,
     author_id uuid,
     written_at timestamptz not null,
     edited boolean not null,
     erased boolean not null`,
  )}
  create index on comments (entity_id);
`;
