import { ApiProperty } from '@nestjs/swagger';
import { API_KEY_STATUSES, type ApiKeyStatus } from '../../../../../common/options.js';
import {
  anyOf,
  byColumn,
  byText,
  choiceFilter,
  RecordView,
  SYSTEM_COLUMNS,
  type Resource,
} from '../../../platform/index.js';
import { ApiKeyFields } from './api-key.js';
import { apiKeyRecord } from './projection.js';

export class ApiKeyView extends RecordView(ApiKeyFields) {
  @ApiProperty({ example: 'K-0001' }) api_key_id!: string;
  @ApiProperty({ enum: API_KEY_STATUSES }) status!: ApiKeyStatus;
  @ApiProperty({ description: 'The last four characters of the secret' }) secret_ending!: string;
}

export class NewApiKey extends ApiKeyView {
  @ApiProperty({ type: String, nullable: true, description: 'Null when a request is repeated' })
  secret!: string | null;
}

export const apiKeys: Resource<ApiKeyView> = {
  name: 'api-keys',
  type: apiKeyRecord,
  permission: 'administer',
  view: ApiKeyView,
  displayIdField: 'api_key_id',
  sorts: { name: byText('name'), status: byColumn('status') },
  filters: { status: choiceFilter('status', API_KEY_STATUSES) },

  select: (db, ids) =>
    db
      .selectFrom('api_keys')
      .select([...SYSTEM_COLUMNS, 'display_id as api_key_id', 'name', 'status', 'secret_ending'])
      .where('id', '=', anyOf(ids)),
};
