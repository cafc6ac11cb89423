import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { sql } from 'kysely';
import { capitalise } from '#common/terms';
import { Database } from '../../storage/database/connect.js';
import { Lookups } from '../../storage/database/lookups.js';
import { anyOf } from '../../storage/database/prepared-lookups.js';
import { InvalidInput, NotFound } from '../../errors.js';
import type { Condition } from '../listing/listing.js';
import { nounIn } from '../../records/fold.js';
import { displayId, isUuid, numberIn } from '../../records/ids.js';
import { roleOf, visibleTo, type Audience } from '../../records/visibility.js';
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
    readonly audience: Audience | undefined,
  ) {
    super();
  }
}

/** Who can share a query: those who see the same rows. */
function sharedBy({ type }: Resource, audience?: Audience) {
  const hasOwnRows = type.assignment !== undefined || type.sharedWithAssignee !== undefined;
  return typeof audience === 'object' && hasOwnRows
    ? `${audience.role} ${audience.id}`
    : roleOf(audience);
}

@QueryHandler(LocateRecord)
export class LocateRecordHandler implements IQueryHandler<LocateRecord> {
  private readonly lookups = new Lookups<Located>((located) => located.id);

  constructor(private readonly db: Database) {}

  async execute({ resource, key, audience }: LocateRecord): Promise<Located> {
    const { displayPrefix, displayDigits } = resource.type;
    const number = numberIn(displayPrefix, key);
    if (number === undefined && !isUuid(key)) {
      const example = displayId(displayPrefix, 1, displayDigits);
      throw new InvalidInput({ id: `id must be a UUID or a display id such as ${example}` });
    }

    const select = async (wanted: Condition) => {
      const { rows } = await sql<Located>`
        select id, system_deleted_at is not null as deleted from ${sql.table(resource.type.table)}
        where resource = ${resource.name} and ${visibleTo(resource.type, audience)} and ${wanted}
      `.execute(this.db);
      return rows;
    };
    const byIds = (ids: string[]) => select(sql`id = ${anyOf(ids)}`);
    const located =
      number === undefined
        ? await this.lookups.find(`${resource.name} ${sharedBy(resource, audience)}`, key, byIds)
        : (await select(sql`number = ${number}`))[0];

    if (!located) throw notFoundIn(resource);
    return located;
  }
}
