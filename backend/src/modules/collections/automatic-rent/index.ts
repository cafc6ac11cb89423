import { Injectable } from '@nestjs/common';
import { ApiProperty } from '@nestjs/swagger';
import { dayInSingapore, type Day } from '#common/calendar';
import type { Month } from '#common/months';
import { OptionalDay, ReadRoute } from '#platform/api';
import { ResourceRoutes, type Feature } from '#platform/define';
import type { ScheduledJob } from '#platform/jobs';
import { Database } from '#platform/storage';
import { RentRunner } from '#modules/billing';
import { monthsToRun, nextRun } from './schedule.js';

@Injectable()
export class RentRunScheduler implements ScheduledJob {
  readonly name = 'run-rent';
  readonly everyMs = 60_000;

  constructor(
    private readonly db: Database,
    private readonly runner: RentRunner,
  ) {}

  async run(): Promise<void> {
    for (const month of await monthsToRun(this.db, dayInSingapore())) {
      await this.runner.runAutomatically(month);
    }
  }
}

class NextRentRun {
  @OptionalDay('Null while automatic runs are off') date!: Day | null;

  @ApiProperty({ type: String, nullable: true, example: '2026-03', description: 'What it bills' })
  month!: Month | null;
}

@ResourceRoutes('next-rent-run')
class NextRentRunController {
  constructor(private readonly db: Database) {}

  @ReadRoute('', NextRentRun, 'When the rent is next run automatically')
  async read(): Promise<NextRentRun> {
    return (await nextRun(this.db, dayInSingapore())) ?? { date: null, month: null };
  }
}

export const automaticRent: Feature = {
  controllers: [NextRentRunController],
  jobs: [RentRunScheduler],
};
