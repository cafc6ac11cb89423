import { recordTable } from './record-table.js';

export const bankStatements = recordTable(
  'bank_accounts',
  `name text not null,
   name_key text not null unique,
   mapping jsonb`,
);
