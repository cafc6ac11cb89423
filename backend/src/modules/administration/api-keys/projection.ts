import { sql } from 'kysely';
import { capitalise } from '../../../../../common/terms.js';
import type { RecordColumns, RecordType } from '../../../platform/index.js';
import { ApiKeyFields, evolve, type ApiKey, type ApiKeyEvent } from './api-key.js';

type ApiKeyRow = Omit<ApiKey, 'number'>;

declare module '../../../platform/database/tables.js' {
  interface Tables {
    api_keys: ApiKeyRow & RecordColumns;
  }
}

export const apiKeyRecord: RecordType<ApiKey, ApiKeyEvent> = {
  name: 'api-key',
  noun: { one: 'API key', many: 'API keys' },
  displayPrefix: 'K',
  fields: ApiKeyFields,
  events: { ApiKeyCreated: [], ApiKeyRevoked: [] },
  evolve,
  restricted: { rows: sql`true`, to: 'administer' },
  // A key is often named after the person who was given it.
  personal: { clear: ['number'], owner: ({ id }) => id },

  table: 'api_keys',
  row: ({ name, status, secret_hash, secret_ending }): ApiKeyRow => ({
    name,
    status,
    secret_hash,
    secret_ending,
  }),
  resource: () => 'api-keys',
  label: (key) => key.name,
  searchable: (key) => [key.name],
  summaries: { status: { label: 'Status', text: (key) => capitalise(key.status) } },
};
