import { Injectable, Post } from '@nestjs/common';
import { ApiCreatedResponse } from '@nestjs/swagger';
import type { Expression } from 'kysely';
import {
  Accepts,
  ActionRoute,
  API_KEY_PREFIX,
  ApiKeys,
  Database,
  ResourceController,
  Secret,
  Submitted,
  type ActiveKey,
  type Feature,
  type Submission,
} from '../../../platform/index.js';
import {
  CreateApiKey,
  CreateApiKeyHandler,
  RevokeApiKey,
  RevokeApiKeyHandler,
} from './commands.js';
import { apiKeyRecord } from './projection.js';
import { apiKeys, ApiKeyView, NewApiKey } from './resource.js';

class ApiKeyController extends ResourceController(apiKeys) {
  @Post()
  @Accepts(CreateApiKey)
  @ApiCreatedResponse({ type: NewApiKey })
  async createKey(@Submitted() submission: Submission) {
    const newSecret = new Secret(API_KEY_PREFIX);
    const supplied = { newSecret };

    return this.api.submitShowingOnce(
      apiKeys,
      CreateApiKey,
      { ...submission, supplied },
      {
        secret: newSecret.text,
      },
    );
  }

  @ActionRoute('revoke', RevokeApiKey, ApiKeyView)
  revoke(@Submitted() submission: Submission) {
    return this.api.submit(apiKeys, RevokeApiKey, submission);
  }
}

@Injectable()
class UnrevokedKeys extends ApiKeys {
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

export const apiKeysFeature: Feature = {
  records: [apiKeyRecord],
  controllers: [ApiKeyController],
  providers: [
    CreateApiKeyHandler,
    RevokeApiKeyHandler,
    { provide: ApiKeys, useClass: UnrevokedKeys },
  ],
};
