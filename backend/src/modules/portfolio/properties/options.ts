import { ApiProperty } from '@nestjs/swagger';
import { sql } from 'kysely';
import { PROPERTY_STATUSES, PROPERTY_TYPES } from '#common/options';
import { ReadRoute } from '#platform/api';
import { ResourceRoutes } from '#platform/define';
import { Database } from '#platform/storage';

/** The values that live properties have, which are what the list's filters offer. */
class PropertyOptions {
  @ApiProperty({ enum: PROPERTY_TYPES, isArray: true }) property_type!: string[];
  @ApiProperty({ enum: PROPERTY_STATUSES, isArray: true }) operational_status!: string[];
}

class PropertyName {
  @ApiProperty({ format: 'uuid' }) id!: string;
  @ApiProperty({ example: 'Marina Court (MC1)' }) name!: string;
}

@ResourceRoutes('properties')
export class PropertyController {
  constructor(private readonly db: Database) {}

  @ReadRoute('names', [PropertyName], 'The name and code of every property, for a filter')
  names(): Promise<PropertyName[]> {
    return this.db
      .selectFrom('properties')
      .select(['id', sql<string>`property_name || ' (' || property_code || ')'`.as('name')])
      .where('system_deleted_at', 'is', null)
      .orderBy(sql`lower(property_name), property_code`)
      .execute();
  }

  @ReadRoute('options', PropertyOptions, 'The types and statuses in use')
  async options(): Promise<PropertyOptions> {
    const inUse = await this.db
      .selectFrom('properties')
      .select(['property_type', 'operational_status'])
      .distinct()
      .where('system_deleted_at', 'is', null)
      .execute();

    return {
      property_type: PROPERTY_TYPES.filter((type) =>
        inUse.some((row) => row.property_type === type),
      ),
      operational_status: PROPERTY_STATUSES.filter((status) =>
        inUse.some((row) => row.operational_status === status),
      ),
    };
  }
}
