import { Controller, Get, Query } from '@nestjs/common';
import { ApiOkResponse, ApiOperation, ApiProperty, ApiQuery, ApiTags } from '@nestjs/swagger';
import { sql } from 'kysely';
import type { Role } from '#common/options';
import { searchPatterns } from '#platform/api';
import { Access, SignedIn, type Caller } from '#platform/auth';
import type { Feature } from '#platform/define';
import {
  contextOf,
  nameRecords,
  numberIn,
  RecordPointer,
  RecordTypes,
  visibleTo,
  type RecordType,
} from '#platform/records';
import { Database } from '#platform/storage';
import { recordMatches } from './record-matches.js';

export { recordMatches };

const MAX_PER_RESOURCE = 5;

class SearchResult extends RecordPointer {
  @ApiProperty({ example: 'CMR01' }) label!: string;

  @ApiProperty({ type: String, nullable: true, description: 'What it belongs to' })
  context!: string | null;
}

class SearchGroup {
  @ApiProperty({ example: 'rooms' }) resource!: string;
  @ApiProperty({ required: false, description: 'Replaces the usual heading' }) heading?: string;
  @ApiProperty({ type: 'integer', description: 'How many match' }) total!: number;
  @ApiProperty({ type: [SearchResult], maxItems: MAX_PER_RESOURCE }) results!: SearchResult[];
}

interface Search {
  role: Role;
  text: string;
  /** One LIKE pattern for each word of the text. */
  patterns: string[];
}

interface Match {
  id: string;
  resource: string;
  total: number;
  heading: string | null;
}

function matchesOf(type: RecordType, { role, text, patterns }: Search) {
  const isFound = recordMatches(type, { role, patterns, includeDeleted: false });
  const number = numberIn(type.displayPrefix, text);
  const isExact = number === undefined ? sql`false` : sql`number = ${number}`;

  return sql`
    select id, resource, number, ${type.searchHeading ?? sql`null::text`} as own_heading,
      case when ${isExact} then 0
        when lower(label) = lower(${text}) then 1
        when starts_with(lower(label), lower(${text})) then 2
        else 3 end as rank
    from ${sql.table(type.table)}
    where system_deleted_at is null and ${visibleTo(type, role)}
      and (${isExact} or (${isFound} and not (${type.minorRows ?? sql`false`})))`;
}

async function bestMatches(db: Database, types: RecordTypes, search: Search): Promise<Match[]> {
  const searched = types.all.filter((type) => !type.isAccessLog);
  const selects = searched.map(
    (type, order) =>
      sql`select *, ${sql.lit(order)} as type_order from (${matchesOf(type, search)}) as own`,
  );

  const { rows } = await sql<Match>`
    select id, resource, total, heading from (
      select *, count(*) over (partition by resource) as total,
        max(own_heading) over (partition by resource) as heading,
        row_number() over (partition by resource order by rank, number) as place
      from (${sql.join(selects, sql` union all `)}) as matches
    ) as ranked
    where place <= ${MAX_PER_RESOURCE} order by rank, type_order, number`.execute(db);
  return rows;
}

@ApiTags('home')
@Controller('search')
class SearchController {
  constructor(
    private readonly db: Database,
    private readonly types: RecordTypes,
  ) {}

  @Get()
  @Access('read')
  @ApiOperation({ summary: 'Search all live records. The best match comes first' })
  @ApiQuery({ name: 'q', type: String, required: false })
  @ApiOkResponse({ type: [SearchGroup] })
  async search(@Query('q') q: unknown, @SignedIn() { role }: Caller): Promise<SearchGroup[]> {
    const patterns = searchPatterns(q, 'q');
    const text = typeof q === 'string' ? q.trim() : '';
    if (patterns.length === 0) return [];

    const matches = await bestMatches(this.db, this.types, { role, text, patterns });
    const ids = matches.map(({ id }) => id);
    const records = await nameRecords(this.db, this.types, role, ids);

    const groups = new Map<string, SearchGroup>();
    for (const { id, resource, total, heading } of matches) {
      const record = records.get(id);
      if (!record) continue;

      const group = groups.get(resource) ?? { resource, total, results: [] };
      if (heading) group.heading = heading;
      group.results.push({ ...record.pointer, label: record.label, context: contextOf(record) });
      groups.set(resource, group);
    }
    return [...groups.values()];
  }
}

/** One search over the records of all types. */
export const searchFeature: Feature = { controllers: [SearchController] };
