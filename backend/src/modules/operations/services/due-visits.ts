import { Injectable } from '@nestjs/common';
import { sql } from 'kysely';
import { addDays, dayInSingapore, type Day } from '#common/calendar';
import { VISIT_DAYS_AHEAD } from '#common/recurrence';
import { action } from '#platform/define';
import { Dispatcher, Requires, SYSTEM } from '#platform/eventing';
import type { ScheduledJob } from '#platform/jobs';
import { idsOf } from '#platform/records';
import { Database, type Db } from '#platform/storage';
import { serviceRecord } from '../records/service.js';
import { datesWithoutVisit } from './dates-sql.js';
import { addDueVisits } from './visits.js';

const SERVICES_PER_COMMIT = 50;

function servicesWithDueVisits(db: Db, today: Day) {
  const horizon = sql`${addDays(today, VISIT_DAYS_AHEAD)}::date`;
  return db
    .selectFrom('services')
    .select('id')
    .where(sql<boolean>`(${datesWithoutVisit(sql`visits_from`, horizon)} limit 1) is not null`)
    .orderBy('number')
    .limit(SERVICES_PER_COMMIT)
    .execute();
}

/** Makes one commit's worth of the visits that are due. Repeat it until it answers with no ids. */
@Requires('write')
export class MakeDueVisits {}

export const makeDueVisits = action(MakeDueVisits, async (work) => {
  const due = await servicesWithDueVisits(work.db, work.today);

  const ids: string[] = [];
  for (const service of await work.findAll(serviceRecord, idsOf(due))) {
    ids.push(...(await addDueVisits(work, service)));
  }
  return ids;
});

@Injectable()
export class VisitScheduler implements ScheduledJob {
  readonly name = 'make-due-visits';
  readonly everyMs = 60_000;

  constructor(
    private readonly db: Database,
    private readonly dispatcher: Dispatcher,
  ) {}

  async run(): Promise<void> {
    // Most runs find nothing, and those need not hold up the writer.
    let isDue = (await servicesWithDueVisits(this.db, dayInSingapore())).length > 0;
    while (isDue)
      isDue = (await this.dispatcher.dispatch(MakeDueVisits, {}, SYSTEM)).ids.length > 0;
  }
}
