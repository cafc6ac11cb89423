import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { sql } from 'kysely';
import type { Role } from '../../../../common/options.js';
import { capitalise } from '../../../../common/terms.js';
import { builtOnce, type QueryByIds } from '../database/built-once.js';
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

function select({ name, type }: Resource, role: Role | undefined, wanted: Condition) {
  return sql<Located>`
    select id, system_deleted_at is not null as deleted from ${sql.table(type.table)}
    where resource = ${name} and ${visibleTo(type, role)} and ${wanted}`;
}

@QueryHandler(LocateRecord)
export class LocateRecordHandler implements IQueryHandler<LocateRecord> {
  private readonly lookups = new Lookups<Located>((located) => located.id);
  private readonly queries = new Map<string, QueryByIds<Located>>();

  constructor(private readonly db: Database) {}

  async execute({ resource, key, role }: LocateRecord): Promise<Located> {
    const { displayPrefix, displayDigits } = resource.type;
    const number = numberIn(displayPrefix, key);
    if (number === undefined && !isUuid(key)) {
      const example = displayId(displayPrefix, 1, displayDigits);
      throw new InvalidInput({ id: `id must be a UUID or a display id such as ${example}` });
    }

    const located =
      number === undefined
        ? await this.byId(resource, role, key)
        : (await select(resource, role, sql`number = ${number}`).execute(this.db.prepared)).rows[0];

    if (!located) throw notFoundIn(resource);
    return located;
  }

  private byId(resource: Resource, role: Role | undefined, id: string) {
    const kind = `${resource.name} ${role}`;
    const query =
      this.queries.get(kind) ??
      builtOnce((ids) => select(resource, role, sql`id = ${anyOf(ids)}`).compile(this.db));
    this.queries.set(kind, query);

    return this.lookups.find(kind, id, (ids) => query(this.db.prepared, ids));
  }
}
