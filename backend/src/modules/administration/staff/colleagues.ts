import { ApiProperty } from '@nestjs/swagger';
import { sql } from 'kysely';
import { ROLES, type Role } from '#common/options';
import { roleAllows, type Permission } from '#common/permissions';
import { ReadRoute } from '#platform/api';
import { ResourceRoutes } from '#platform/define';
import { Database } from '#platform/storage';

/** The ids of the colleagues who can still do work that takes a permission. */
export const colleaguesWho = (permission: Permission) => sql`(
  select id from staff where system_deleted_at is null and status <> 'deactivated'
    and role = any(${ROLES.filter((role) => roleAllows(role, permission))}))`;

/** A member of staff as their colleagues see them. */
export class Colleague {
  @ApiProperty({ format: 'uuid' }) id!: string;
  @ApiProperty() name!: string;

  static select(idColumn: string) {
    return sql`(
      select json_build_object('id', id, 'name', name) from staff where id = ${sql.ref(idColumn)})`;
  }
}

class Assignee extends Colleague {
  @ApiProperty({ enum: ROLES }) role!: Role;
}

@ResourceRoutes('colleagues')
export class ColleaguesController {
  constructor(private readonly db: Database) {}

  @ReadRoute('', [Assignee], 'Everybody to whom work can be assigned, by name')
  list(): Promise<Assignee[]> {
    return this.db
      .selectFrom('staff')
      .select(['id', 'name', 'role'])
      .where(sql<boolean>`id in ${colleaguesWho('work')}`)
      .orderBy(sql`lower(name)`)
      .execute();
  }
}
