import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { sql } from 'kysely';
import type { Role } from '../../../../common/options.js';
import { capitalise } from '../../../../common/terms.js';
import { Database } from '../database/connect.js';
import { Lookups } from '../database/lookups.js';
import { anyOf } from '../database/prepared.js';
import { InvalidInput, NotFound } from '../errors.js';
import type { Condition } from '../listing/listing.js';
import { nounIn } from '../records/fold.js';
import { displayId, isUuid, numberIn } from '../records/ids.js';
import { visibleTo } from '../records/visibility.js';
import type { Resource } from './resource.js';

export interface Located {
  id: string;
  deleted: boolean;
}

export function notFoundIn(resource: Resource): NotFound {
  return new NotFound(`${capitalise(nounIn(resource.type, resource.name))} not found`);
}

/** Finds a record, deleted or not, by the UUID or the display id in a path. */
export class LocateRecord extends Query<Located> {
  constructor(
    readonly resource: Resource,
    readonly key: string,
    readonly role: Role | undefined,
  ) {
    super();
  }
}

@QueryHandler(LocateRecord)
export class LocateRecordHandler implements IQueryHandler<LocateRecord> {
  private readonly lookups = new Lookups<Located>((located) => located.id);

  constructor(private readonly db: Database) {}

  async execute({ resource, key, role }: LocateRecord): Promise<Located> {
    const { displayPrefix, displayDigits } = resource.type;
    const number = numberIn(displayPrefix, key);
    if (number === undefined && !isUuid(key)) {
      const example = displayId(displayPrefix, 1, displayDigits);
      throw new InvalidInput({ id: `id must be a UUID or a display id such as ${example}` });
    }

    const withIds = (ids: string[]) => this.select(resource, role, sql`id = ${anyOf(ids)}`);
    const located =
      number === undefined
        ? await this.lookups.find(`${resource.name} ${role}`, key, withIds)
        : (await this.select(resource, role, sql`number = ${number}`))[0];

    if (!located) throw notFoundIn(resource);
    return located;
  }

  private async select({ name, type }: Resource, role: Role | undefined, wanted: Condition) {
    const { rows } = await sql<Located>`
      select id, system_deleted_at is not null as deleted from ${sql.table(type.table)}
      where resource = ${name} and ${visibleTo(type, role)} and ${wanted}
    `.execute(this.db.prepared);
    return rows;
  }
}
