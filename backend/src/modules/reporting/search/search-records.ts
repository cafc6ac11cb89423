import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { ApiProperty } from '@nestjs/swagger';
import { sql } from 'kysely';
import type { Role } from '../../../../../common/options.js';
import {
  Database,
  numberIn,
  RecordTypes,
  visibleTo,
  type RecordType,
} from '../../../platform/index.js';
import { tenantMatches } from '../../leasing/index.js';
import { contextOf, nameRecords, RecordPointer } from '../named-records.js';
import { recordMatches } from '../record-matches.js';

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

function matchesOf(type: RecordType, { role, text, patterns }: SearchRecords) {
  const isFound = recordMatches(type, { role, patterns, tenantMatches });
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
