import { Controller } from '@nestjs/common';
import { ApiProperty, ApiTags } from '@nestjs/swagger';
import { sql } from 'kysely';
import { ReadRoute } from '#platform/api';
import { SignedIn, type Caller } from '#platform/auth';
import { RecordTypes, visibleTo } from '#platform/records';
import { Database } from '#platform/storage';
import { fileKind, IS_AGREEMENT, IS_READY_PHOTO } from '#modules/documents';

class Counters {
  @ApiProperty({ type: 'integer' }) properties!: number;
  @ApiProperty({ type: 'integer', description: 'Of all five types' }) contacts!: number;
  @ApiProperty({ type: 'integer', description: 'Documents, but for rejected files' })
  agreements!: number;
  @ApiProperty({ type: 'integer', description: 'Agreements that are images' }) media_files!: number;
  @ApiProperty({ type: 'integer', description: 'The Photos that Media Files shows' })
  photos!: number;
}

const IS_COUNTED = sql`processing_status <> 'rejected' and ${IS_AGREEMENT}`;

@ApiTags('home')
@Controller('counters')
export class CountersController {
  constructor(
    private readonly db: Database,
    private readonly types: RecordTypes,
  ) {}

  @ReadRoute('', Counters, 'How many live records there are')
  read(@SignedIn() { role }: Caller): Promise<Counters> {
    const count = (name: string, condition = sql`true`) => {
      const type = this.types.named(name);
      return sql<number>`(
        select count(*) from ${sql.table(type.table)}
        where system_deleted_at is null and ${visibleTo(type, role)} and ${condition})`;
    };

    return this.db
      .selectNoFrom([
        count('property').as('properties'),
        count('contact').as('contacts'),
        count('document', IS_COUNTED).as('agreements'),
        count('document', sql`${IS_COUNTED} and ${fileKind()} = 'image'`).as('media_files'),
        count('document', IS_READY_PHOTO).as('photos'),
      ])
      .executeTakeFirstOrThrow();
  }
}
