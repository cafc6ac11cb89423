import { recordTable } from './record-table.js';

const COLUMNS = `
  tenancy_id uuid not null, step text not null, is_ticked boolean not null,
  unique (tenancy_id, step)`;

export const moveIn = recordTable('move_in_ticks', COLUMNS);
