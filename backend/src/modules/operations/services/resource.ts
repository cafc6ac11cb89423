import { sql } from 'kysely';
import { WORK_CATEGORIES } from '#common/operations';
import { byColumn, byText, choiceFilter } from '#platform/api';
import { defineResource } from '#platform/define';
import { reportingViewOf } from '#platform/records';
import type { Db } from '#platform/storage';
import { byPropertyName } from '#modules/portfolio';
import { serviceRecord } from '../records/service.js';
import { placeOrVendorMatches } from '../shared/views.js';
import { bulkCreate, move, skip } from './commands.js';
import { LEASED_UNTIL } from './dates-sql.js';
import { deriveService, serviceDeletionRules, validateService } from './rules.js';
import { nextDate, ServiceView, upcomingVisits } from './view.js';

async function visitsAndLeases(db: Db, id: string): Promise<string[]> {
  const { rows } = await sql<{ id: string }>`
    select id from maintenance where service_id = ${id}
    union all select lease.id from property_leases as lease join services using (property_id)
    where services.id = ${id}`.execute(db);
  return rows.map((row) => row.id);
}

export const services = defineResource(serviceRecord, {
  view: ServiceView,
  displayIdField: 'service_number',
  select: (query, today) =>
    query.select([
      nextDate(today).as('next_date'),
      LEASED_UNTIL.as('leased_until'),
      upcomingVisits(today).as('upcoming_visits'),
    ]),
  related: visitsAndLeases,
  sorts: {
    title: byText('title'),
    category: byColumn('category'),
    status: byColumn('status'),
    price: byColumn('price'),
    first_date: byColumn('first_date'),
    next_date: nextDate,
    property_name: byPropertyName,
  },
  filters: { category: choiceFilter('category', WORK_CATEGORIES) },
  alsoMatches: placeOrVendorMatches,

  derive: deriveService,
  validate: validateService,
  previewsCorrection: true,
  actions: { bulkCreate, skip, move },
  deletionRules: serviceDeletionRules,
  reporting: [reportingViewOf(serviceRecord, 'Schedules of visits, such as a weekly cleaning')],
});
