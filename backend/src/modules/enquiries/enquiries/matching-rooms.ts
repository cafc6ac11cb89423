import { Param } from '@nestjs/common';
import { ApiProperty } from '@nestjs/swagger';
import { sql } from 'kysely';
import { dayInSingapore, type Day } from '#common/calendar';
import { DayProperty, ReadRoute, RecordsApi } from '#platform/api';
import { SignedIn, type Caller } from '#platform/auth';
import { ResourceRoutes } from '#platform/define';
import { Database } from '#platform/storage';
import { roomsOn, RoomSummary } from '#modules/leasing';
import { PropertySummary } from '#modules/portfolio';
import { enquiries } from './resource.js';

const MAX_ROOMS = 20;

/** An enquiry without a move-in date is offered the rooms that are free this soon. */
const DEFAULT_LEAD_DAYS = 30;

class MatchingRoom {
  @ApiProperty({ format: 'uuid' }) id!: string;
  @ApiProperty() room!: RoomSummary;
  @ApiProperty() property!: PropertySummary;
  @ApiProperty({ type: Number, nullable: true }) asking_rent!: number | null;
  @DayProperty() free_from!: Day;
}

class MatchingRooms {
  @ApiProperty({ type: 'integer' }) total!: number;

  @ApiProperty({
    type: [MatchingRoom],
    description: `At most ${MAX_ROOMS}, the longest empty first`,
  })
  rooms!: MatchingRoom[];
}

@ResourceRoutes('enquiries')
export class MatchingRoomsController {
  constructor(
    private readonly api: RecordsApi,
    private readonly db: Database,
  ) {}

  @ReadRoute(
    ':id/rooms',
    MatchingRooms,
    'The rooms that are free by its move-in date, within its budget',
  )
  async read(@Param('id') key: string, @SignedIn() by: Caller): Promise<MatchingRooms> {
    const id = await this.api.liveId(enquiries, key, by.role);
    const today = dayInSingapore();

    // A room without an asking rent may be within the budget, so it is listed, after those that are.
    const { rows } = await sql<MatchingRoom & { total: number }>`
      select id, ${RoomSummary.select('found.id')} as room, asking_rent, free_from, total,
        ${PropertySummary.select('found.property_id')} as property
      from (
        select free.id, free.property_id, asking_rent, free_from, count(*) over () as total
        from ${roomsOn(today)} as free join rooms using (id),
          (select room_id, budget, greatest(${today}::date,
            coalesce(move_in_date, ${today}::date + ${sql.lit(DEFAULT_LEAD_DAYS)})) as day
          from enquiries where id = ${id}) as wanted
        where free_from <= day and lettable @> day and (asking_rent <= budget) is not false
        order by free.id = room_id is true desc, asking_rent is null, free_from, rooms.number
        limit ${MAX_ROOMS}
      ) as found`.execute(this.db);
    return { total: rows[0]?.total ?? 0, rooms: rows.map(({ total: _, ...room }) => room) };
  }
}
