import { sql } from 'kysely';
import type { ApiKeyStatus } from '#common/options';
import { capitalise } from '#common/terms';
import { defineRecord } from '#platform/define';
import { Text, type Numbered, type RecordColumns } from '#platform/records';

export class ApiKeyFields {
  @Text('Name', { required: true, description: 'What uses the key' }) name!: string;
}

interface Created extends ApiKeyFields, Numbered {
  secret_hash: string;
  /** The secret's last characters, which let its holder find the key in the list. */
  secret_ending: string;
}

interface ApiKey extends Created {
  status: ApiKeyStatus;
}

type ApiKeyEvent =
  { type: 'ApiKeyCreated'; data: Created } | { type: 'ApiKeyRevoked'; data: Record<string, never> };

function evolve(key: ApiKey, event: ApiKeyEvent): ApiKey {
  switch (event.type) {
    case 'ApiKeyCreated':
      return { ...event.data, status: 'active' };
    case 'ApiKeyRevoked':
      return { ...key, status: 'revoked' };
  }
}

type ApiKeyRow = Omit<ApiKey, 'number'>;

declare module '../../../platform/storage/database/tables.js' {
  interface Tables {
    api_keys: ApiKeyRow & RecordColumns;
  }
}

export const apiKeyRecord = defineRecord({
  name: 'api-key',
  table: 'api_keys',
  noun: { one: 'API key', many: 'API keys' },
  displayPrefix: 'K',
  fields: ApiKeyFields,
  events: { ApiKeyCreated: [], ApiKeyRevoked: [] },
  evolve,
  restricted: { rows: sql`true`, to: 'administer' },
  // A key is often named after the person who holds it.
  personal: { clear: ['number'], owner: ({ id }) => id },
  row: ({ name, status, secret_hash, secret_ending }): ApiKeyRow => ({
    name,
    status,
    secret_hash,
    secret_ending,
  }),
  label: (key) => key.name,
  historyFields: { status: { label: 'Status', text: (key) => capitalise(key.status) } },
});
