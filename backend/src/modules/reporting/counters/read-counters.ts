import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { ApiProperty } from '@nestjs/swagger';
import { sql } from 'kysely';
import type { Role } from '../../../../../common/options.js';
import { Database, RecordTypes, visibleTo } from '../../../platform/index.js';
import { fileKind } from '../../documents/index.js';

export class Counters {
  @ApiProperty({ type: 'integer' }) properties!: number;
  @ApiProperty({ type: 'integer', description: 'Of all five types' }) contacts!: number;
  @ApiProperty({ type: 'integer', description: 'Documents, but for rejected files' })
  agreements!: number;
  @ApiProperty({ type: 'integer', description: 'Uploaded images' }) media_files!: number;
}

const IS_KEPT = sql`processing_status <> 'rejected'`;

export class ReadCounters extends Query<Counters> {
  constructor(readonly role: Role) {
    super();
  }
}

@QueryHandler(ReadCounters)
export class ReadCountersHandler implements IQueryHandler<ReadCounters> {
  constructor(
    private readonly db: Database,
    private readonly types: RecordTypes,
  ) {}

  execute({ role }: ReadCounters): Promise<Counters> {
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
        count('document', IS_KEPT).as('agreements'),
        count('document', sql`${IS_KEPT} and ${fileKind()} = 'image'`).as('media_files'),
      ])
      .executeTakeFirstOrThrow();
  }
}
