import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { ApiProperty } from '@nestjs/swagger';
import { sql, type RawBuilder } from 'kysely';
import type { Role } from '../../../../../common/options.js';
import {
  Database,
  hasWord,
  idsMeetingAny,
  numberIn,
  RecordTypes,
  visibleTo,
  type RecordType,
} from '../../../platform/index.js';
import { tenantMatches } from '../../leasing/index.js';
import { contextOf, nameRecords, RecordPointer } from '../named-records.js';

const SHOWN_PER_RESOURCE = 5;

export class SearchResult extends RecordPointer {
  @ApiProperty({ example: 'CMR01' }) label!: string;

  @ApiProperty({ type: String, nullable: true, description: 'What it belongs to' })
  context!: string | null;
}

export class SearchGroup {
  @ApiProperty({ example: 'rooms' }) resource!: string;
  @ApiProperty({ type: 'integer', description: 'How many match' }) total!: number;
  @ApiProperty({ type: [SearchResult], maxItems: SHOWN_PER_RESOURCE }) results!: SearchResult[];
}

export class SearchRecords extends Query<SearchGroup[]> {
  constructor(
    readonly role: Role,
    readonly text: string,
    /** One LIKE pattern for each word of the text. */
    readonly patterns: string[],
  ) {
    super();
  }
}

interface Match {
  id: string;
  resource: string;
  total: number;
}

/** A tenancy has no name of its own, and goes by those of its tenants. */
function inItself({ name }: RecordType, pattern: string, role: Role): RawBuilder<unknown> {
  const own = hasWord(pattern, role);
  return name === 'tenancy'
    ? sql`id in ${idsMeetingAny('tenancies', [own, tenantMatches(pattern)])}`
    : own;
}

function inItselfOrAbove(type: RecordType, pattern: string, role: Role): RawBuilder<unknown> {
  const { parent } = type;
  if (!parent) return inItself(type, pattern, role);

  return sql`(${inItself(type, pattern, role)} or ${sql.ref(parent.field)} in (
    select id from ${sql.table(parent.type.table)} where ${inItselfOrAbove(parent.type, pattern, role)}))`;
}

/**
 * Each word has to be in the record or in what it belongs to, and at least one in the record itself:
 * "marina cmr01" finds that room, but "marina" does not list every room and lease of the property.
 */
function matchesOf(type: RecordType, { role, text, patterns }: SearchRecords) {
  const own = patterns.map((pattern) => inItself(type, pattern, role));
  const every = patterns.length > 1 ? patterns.map((one) => inItselfOrAbove(type, one, role)) : [];
  const isFound = sql.join([sql`(${sql.join(own, sql` or `)})`, ...every], sql` and `);
  const number = numberIn(type.displayPrefix, text);
  const isExact = number === undefined ? sql`false` : sql`number = ${number}`;

  return sql`
    select id, resource, number,
      case when ${isExact} then 0
        when lower(label) = lower(${text}) then 1
        when starts_with(lower(label), lower(${text})) then 2
        else 3 end as rank
    from ${sql.table(type.table)}
    where system_deleted_at is null and ${visibleTo(type, role)}
      and (${isExact} or ${isFound})`;
}

@QueryHandler(SearchRecords)
export class SearchRecordsHandler implements IQueryHandler<SearchRecords> {
  constructor(
    private readonly db: Database,
    private readonly types: RecordTypes,
  ) {}

  async execute(search: SearchRecords): Promise<SearchGroup[]> {
    if (search.patterns.length === 0) return [];

    const matches = await this.best(search);
    const ids = matches.map(({ id }) => id);
    const records = await nameRecords(this.db.prepared, this.types, search.role, ids);

    const groups = new Map<string, SearchGroup>();
    for (const { id, resource, total } of matches) {
      const record = records.get(id);
      if (!record) continue;

      const group = groups.get(resource) ?? { resource, total, results: [] };
      group.results.push({ ...record.pointer, label: record.label, context: contextOf(record) });
      groups.set(resource, group);
    }
    return [...groups.values()];
  }

  private async best(search: SearchRecords): Promise<Match[]> {
    const searched = this.types.all.filter((type) => !type.isTrace);
    const selects = searched.map(
      (type, order) =>
        sql`select *, ${sql.lit(order)} as type_order from (${matchesOf(type, search)}) as own`,
    );

    const { rows } = await sql<Match>`
      select id, resource, total from (
        select *, count(*) over (partition by resource) as total,
          row_number() over (partition by resource order by rank, number) as place
        from (${sql.join(selects, sql` union all `)}) as matches
      ) as ranked
      where place <= ${SHOWN_PER_RESOURCE} order by rank, type_order, number`.execute(this.db);
    return rows;
  }
}
