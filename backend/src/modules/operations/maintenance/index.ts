import { sql } from 'kysely';
import type { Day } from '#common/calendar';
import { WORK_CATEGORIES, WORK_ORDER_STATUSES } from '#common/operations';
import { byColumn, byText, choiceFilter, flagFilter } from '#platform/api';
import { defineResource } from '#platform/define';
import { reportingViewOf } from '#platform/records';
import { photoSummaryOf } from '#modules/documents';
import { OPEN_WORK_ORDER, workOrderRecord } from '../records/work-order.js';
import { OWN_WORK_ORDER } from '../shared/own-views.js';
import { byOption, openFirst, placeOrVendorMatches, workFilters } from '../shared/views.js';
import { tick } from './checklist.js';
import { deriveWorkOrder, validateWorkOrder } from './rules.js';
import { WorkOrderView } from './view.js';

/**
 * Days from today, with the time as a fraction up to 0.24 that puts untimed work last in its day.
 * Work without a date gets 0.5, so that it shows between today's and tomorrow's.
 */
const dueIn = (today: Day) => sql`coalesce(scheduled_date - ${today}::date, 0.5)
  + coalesce(replace(scheduled_time, ':', '')::integer, 2400) / 10000::float8`;

export const maintenance = defineResource(workOrderRecord, {
  view: WorkOrderView,
  ownView: OWN_WORK_ORDER,
  displayIdField: 'work_order_number',
  select: (query) =>
    query.select([
      'erased',
      photoSummaryOf(
        'maintenance.id',
        'maintenance.ticket_id',
        'maintenance.inspection_item_id',
      ).as('photos'),
    ]),
  sorts: {
    open_first: (today) => openFirst(OPEN_WORK_ORDER, dueIn(today)),
    title: byText('title'),
    category: byColumn('category'),
    status: byOption('status', WORK_ORDER_STATUSES),
    scheduled_date: byColumn('scheduled_date'),
    completed_on: byColumn('completed_on'),
  },
  filters: {
    ...workFilters('scheduled_date', OPEN_WORK_ORDER),
    is_assigned: flagFilter(() => sql`(assignee_id is not null or vendor_id is not null)`),
    // A colleague's routine visit has no cost, and would stay in this list for ever.
    needs_costing: flagFilter(
      () => sql`(status = 'done' and bill_id is null
      and (visit_date is null or vendor_id is not null or price is not null))`,
    ),
    category: choiceFilter('category', WORK_CATEGORIES),
  },
  alsoMatches: placeOrVendorMatches,
  searchesByScan: true,
  derive: deriveWorkOrder,
  validate: validateWorkOrder,
  actions: { tick },
  reporting: [reportingViewOf(workOrderRecord, 'Work orders: jobs for a vendor or a colleague')],
});
