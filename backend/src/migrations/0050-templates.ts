import { recordTable } from './record-table.js';

export const templates = recordTable(
  'templates',
  'name text not null, document_type text not null, body text not null, made_for text',
);
