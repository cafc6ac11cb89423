import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { ApiProperty } from '@nestjs/swagger';
import { NotFound } from '#platform/errors';
import { fieldNames, storedValues, ViewFields } from '#platform/records';
import { Database, FileStore, type Db } from '#platform/storage';
import { logoAsDataUrl } from './logo.js';
import { SettingsFields } from './settings.js';

export class SettingsView extends ViewFields(SettingsFields) {
  @ApiProperty({ type: String, format: 'uuid', nullable: true, description: 'Null until saved' })
  id!: string | null;

  @ApiProperty({ type: 'integer' }) version!: number;

  @ApiProperty({
    type: String,
    nullable: true,
    description: 'SHA-256 of the logo, if there is one',
  })
  logo_checksum!: string | null;
}

export class LogoView {
  @ApiProperty({ example: 'data:image/png;base64,…' }) data_url!: string;
}

export class ReadSettings extends Query<SettingsView> {}
export class ReadLogo extends Query<LogoView> {}

export async function readSettings(db: Db): Promise<SettingsView> {
  const saved = await db
    .selectFrom('settings')
    .select(['id', 'version', 'logo_checksum', ...fieldNames(SettingsFields)])
    .executeTakeFirst();
  return (
    saved ?? { id: null, version: 0, logo_checksum: null, ...storedValues(SettingsFields, {}) }
  );
}

@QueryHandler(ReadSettings)
export class ReadSettingsHandler implements IQueryHandler<ReadSettings> {
  constructor(private readonly db: Database) {}

  execute(): Promise<SettingsView> {
    return readSettings(this.db);
  }
}

@QueryHandler(ReadLogo)
export class ReadLogoHandler implements IQueryHandler<ReadLogo> {
  constructor(
    private readonly db: Database,
    private readonly files: FileStore,
  ) {}

  async execute(): Promise<LogoView> {
    const logo = await this.db
      .selectFrom('settings')
      .select(['logo_checksum as checksum', 'logo_type as type'])
      .executeTakeFirst();
    const { checksum, type } = logo ?? {};
    if (!checksum || !type) throw new NotFound('There is no logo');

    return { data_url: await logoAsDataUrl(this.files, { checksum, type }) };
  }
}
