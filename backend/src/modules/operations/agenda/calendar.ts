import { Controller, Query } from '@nestjs/common';
import { ApiProperty, ApiQuery, ApiTags } from '@nestjs/swagger';
import { sql, type RawBuilder } from 'kysely';
import { daysBetween, type Day } from '#common/calendar';
import { DayProperty, OptionalText, ReadRoute } from '#platform/api';
import { SignedIn, type Caller } from '#platform/auth';
import { ExtensionPoint } from '#platform/define';
import { InvalidInput } from '#platform/errors';
import { CalendarDay, Integer, parseInput, visibleTo, type RecordType } from '#platform/records';
import { Database } from '#platform/storage';

/** Some records that have a place in the calendar. The SQL is over the type's table. */
export interface CalendarSource {
  /** Entries are counted by kind, such as `move_in`. Part of the API, so it never changes. */
  kind: string;
  type: RecordType;
  /** Selects among the live rows those whose day is in the period. */
  where: RawBuilder<unknown>;
  day: RawBuilder<unknown>;
  time?: RawBuilder<unknown>;
  title: RawBuilder<unknown>;
  place: RawBuilder<unknown>;
  isDone?: RawBuilder<unknown>;
}

/** Each part is given the first and the last day of a period. */
export const calendarSources = new ExtensionPoint<(from: Day, to: Day) => CalendarSource[]>();

const MAX_DAYS = 62;
const DEFAULT_LIMIT = 5;
const MAX_ENTRIES_OF_A_KIND = 1000;

class CalendarRequest {
  @CalendarDay('From', { required: true }) from!: Day;
  @CalendarDay('To', { required: true }) to!: Day;
  @Integer('Limit', { max: MAX_ENTRIES_OF_A_KIND }) limit!: number;
}

class CalendarEntry {
  @ApiProperty({ example: 'maintenance' }) resource!: string;
  @ApiProperty({ format: 'uuid' }) id!: string;
  @OptionalText() title!: string | null;
  @OptionalText() place!: string | null;
  @OptionalText('HH:MM') time!: string | null;
  @ApiProperty() is_done!: boolean;
}

/** What there is of one kind on one day. */
class CalendarGroup {
  @DayProperty() date!: Day;
  @ApiProperty({ example: 'move_in' }) kind!: string;
  @ApiProperty({ type: 'integer' }) total!: number;
  @ApiProperty({ type: [CalendarEntry] }) entries!: CalendarEntry[];
}

function parseRequest(query: Record<string, unknown>) {
  const request = parseInput(CalendarRequest, {
    ...query,
    limit: Number(query.limit ?? DEFAULT_LIMIT),
  });
  const days = daysBetween(request.from, request.to) + 1;
  if (days < 1 || days > MAX_DAYS) {
    throw new InvalidInput({ to: `The period must have 1 to ${MAX_DAYS} days` });
  }
  const most = Math.floor(MAX_ENTRIES_OF_A_KIND / days);
  if (request.limit > most)
    throw new InvalidInput({ limit: `For ${days} days, limit is at most ${most}` });
  return request;
}

/** Reads a row's entry by its id, so that only the entries that are shown are worked out. */
function entryOf({ type, title, place, time = sql`null`, isDone = sql`false` }: CalendarSource) {
  return sql`(
    select json_build_object('resource', resource, 'id', id, 'title', ${title}, 'place', ${place},
      'time', ${time}, 'is_done', ${isDone})
    from ${sql.table(type.table)} where id = ranked.id)`;
}

@ApiTags('home')
@Controller('calendar')
export class CalendarController {
  constructor(private readonly db: Database) {}

  @ReadRoute('', [CalendarGroup], 'Moves and visits, by day and kind')
  @ApiQuery({ name: 'from', type: String, format: 'date' })
  @ApiQuery({ name: 'to', type: String, format: 'date' })
  @ApiQuery({ name: 'limit', type: 'integer', required: false, description: 'For each group' })
  async read(@Query() query: Record<string, unknown>, @SignedIn() caller: Caller) {
    const { from, to, limit } = parseRequest(query);
    const sources = calendarSources.parts.flatMap((part) => part(from, to));

    const selects = sources.map(
      ({ kind, type, where, day, time = sql`null::text` }, index) => sql`
        select ${sql.lit(index)} as source, ${sql.lit(kind)} as kind, id, number,
          ${day} as date, ${time} as time
        from ${sql.table(type.table)}
        where system_deleted_at is null and ${visibleTo(type, caller.role)} and (${where})`,
    );
    const entries = sources.map((one, index) => sql`when ${sql.lit(index)} then ${entryOf(one)}`);

    const { rows } = await sql<CalendarGroup>`
      select date, kind, count(*) as total,
        coalesce(json_agg(case source ${sql.join(entries, sql` `)} end order by place_in_day)
          filter (where place_in_day <= ${limit}), '[]') as entries
      from (
        select *, row_number() over (partition by date, kind order by time, source, number) as place_in_day
        from (${sql.join(selects, sql` union all `)}) as found
      ) as ranked
      group by date, kind order by date, min(source)`.execute(this.db);
    return rows;
  }
}
