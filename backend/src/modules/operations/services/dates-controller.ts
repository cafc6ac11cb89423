import { Param, Query } from '@nestjs/common';
import { ApiQuery } from '@nestjs/swagger';
import { daysBetween, type Day } from '#common/calendar';
import { datesBetween } from '#common/recurrence';
import { ReadRoute, RecordsApi } from '#platform/api';
import { SignedIn, type Caller } from '#platform/auth';
import { ResourceRoutes } from '#platform/define';
import { InvalidInput } from '#platform/errors';
import { CalendarDay, parseInput } from '#platform/records';
import { services } from './resource.js';
import type { ServiceView } from './view.js';

const MAX_YEARS = 20;

class DateRange {
  @CalendarDay('From', { required: true }) from!: Day;
  @CalendarDay('To', { required: true }) to!: Day;
}

@ResourceRoutes('services')
export class ServiceDatesController {
  constructor(private readonly api: RecordsApi) {}

  @ReadRoute(':id/dates', [String], 'The days on which it falls, whether or not they make a visit')
  @ApiQuery({ name: 'from', schema: { type: 'string', format: 'date' } })
  @ApiQuery({ name: 'to', schema: { type: 'string', format: 'date' } })
  async dates(
    @Param('id') key: string,
    @Query() query: Record<string, unknown>,
    @SignedIn() by: Caller,
  ): Promise<Day[]> {
    const id = await this.api.liveId(services, key, by.role);
    const { from, to } = parseInput(DateRange, query);
    if (to < from) throw new InvalidInput({ to: 'To cannot be before From' });
    if (daysBetween(from, to) > MAX_YEARS * 366) {
      throw new InvalidInput({ to: `Ask for at most ${MAX_YEARS} years at a time` });
    }
    return datesBetween((await this.api.read(services, id)) as ServiceView, from, to);
  }
}
