import { Injectable } from '@nestjs/common';
import { ApiProperty } from '@nestjs/swagger';
import type { Expression } from 'kysely';
import { API_KEY_STATUSES, type ApiKeyStatus } from '#common/options';
import { byColumn, byText, choiceFilter, RecordView } from '#platform/api';
import { API_KEY_PREFIX, ApiKeys, type ActiveKey, type Secret } from '#platform/auth';
import { action, defineResource, RecordCommand } from '#platform/define';
import { Requires } from '#platform/eventing';
import { Database } from '#platform/storage';
import { ApiKeyFields, apiKeyRecord } from './api-key.js';

const SECRET_ENDING_LENGTH = 4;

class ApiKeyView extends RecordView(ApiKeyFields) {
  @ApiProperty({ example: 'K-0001' }) api_key_id!: string;
  @ApiProperty({ enum: API_KEY_STATUSES }) status!: ApiKeyStatus;
  @ApiProperty({ description: 'The last four characters of the secret' }) secret_ending!: string;
}

class NewApiKey extends ApiKeyView {
  @ApiProperty({ type: String, nullable: true, description: 'Null when a request is repeated' })
  secret!: string | null;
}

@Requires('administer')
class CreateApiKey extends ApiKeyFields {
  newSecret!: Secret;
}

const createKey = action(
  CreateApiKey,
  async (work, { name, newSecret }) => {
    const secret_ending = newSecret.text.slice(-SECRET_ENDING_LENGTH);
    const data = { name, secret_hash: newSecret.hash, secret_ending };
    return (await work.create(apiKeyRecord, { type: 'ApiKeyCreated', data })).id;
  },
  {
    path: '/',
    secret: {
      prefix: API_KEY_PREFIX,
      view: NewApiKey,
      show: (secret) => ({ secret }),
      creates: true,
    },
  },
);

@Requires('administer')
class RevokeApiKey extends RecordCommand {}

const revoke = action(RevokeApiKey, async (work, command) => {
  const { id, state } = await work.load(apiKeyRecord, command);

  if (state.status === 'active') {
    work.record(apiKeyRecord, id, [{ type: 'ApiKeyRevoked', data: {} }]);
  }
  return id;
});

@Injectable()
class ActiveApiKeys extends ApiKeys {
  constructor(private readonly db: Database) {
    super();
  }

  active(): Expression<ActiveKey> {
    return this.db
      .selectFrom('api_keys')
      .select(['id', 'name', 'secret_hash'])
      .where('status', '=', 'active');
  }
}

export const apiKeys = defineResource(apiKeyRecord, {
  permission: 'administer',
  view: ApiKeyView,
  displayIdField: 'api_key_id',
  select: (query) => query.select(['status', 'secret_ending']),
  sorts: { name: byText('name'), status: byColumn('status') },
  filters: { status: choiceFilter('status', API_KEY_STATUSES) },
  actions: { createKey, revoke },
  providers: [{ provide: ApiKeys, useClass: ActiveApiKeys }],
});
