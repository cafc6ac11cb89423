import { sql, type RawBuilder } from 'kysely';
import { INSPECTION_KINDS, INSPECTION_STATUSES, ITEM_CONDITIONS } from '#common/inspections';
import { byColumn, byText, choiceFilter, flagFilter, idFilter, type Filter } from '#platform/api';
import { defineResource } from '#platform/define';
import { idsOf, reportingViewOf, type ReportingView } from '#platform/records';
import type { Db } from '#platform/storage';
import { accountFilter, money } from '#modules/billing';
import { tenancyMatches } from '#modules/leasing';
import { inspectionItemRecord } from '../records/inspection-item.js';
import { inspectionRecord, OPEN_INSPECTION } from '../records/inspection.js';
import { OWN_INSPECTION, OWN_INSPECTION_ITEM } from '../shared/own-views.js';
import { byOption, openFirst, placeMatches, workFilters } from '../shared/views.js';
import { checkRest, complete } from './complete.js';
import { check, createItem, validateAmount } from './items.js';
import { deriveInspection, validateInspection } from './rules.js';
import {
  INSPECTION_SELECTIONS,
  InspectionItemView,
  InspectionView,
  ITEM_SELECTIONS,
  ofSettlement,
} from './views.js';
import { repair, turnover } from './work-orders.js';

/** The inspections of a tenancy's stay in its room, also those entered on another of its tenancies. */
const stayOf: Filter = {
  ...idFilter('tenancy_id'),
  where: (ids) => sql`stay_id in (
    with recursive chain as (
      select id, renews_id, room_id from tenancies where id = any(${ids})
      union
      select earlier.id, earlier.renews_id, earlier.room_id
      from chain join tenancies as earlier on earlier.id = chain.renews_id and earlier.room_id = chain.room_id
    ) select id from chain)`,
};

const listsAsset: Filter = {
  ...idFilter('asset_id'),
  where: (ids) => sql`id in (
    select inspection_id from inspection_items where asset_id = any(${ids}) and system_deleted_at is null)`,
};

/** The stay's inspections with their items, and the work orders and settlements that may name those. */
async function recordsOfStay(db: Db, inspectionId: RawBuilder<unknown>): Promise<string[]> {
  const { rows } = await sql<{ id: string }>`
    with stay as (
      select id, tenancy_id from inspections
      where stay_id = (select stay_id from inspections where id = ${inspectionId})
    ), items as (select id from inspection_items where inspection_id in (select id from stay))
    select id from stay
    union all table items
    union all select document_id from document_links where entity_id in (table items)
    union all select id from maintenance where inspection_id in (select id from stay)
    union all select settlements.id from settlements join tenancies on tenancies.id = tenancy_id
      where payment_reference in (
        select payment_reference from tenancies where id in (select tenancy_id from stay))`.execute(
    db,
  );
  return idsOf(rows);
}

export const inspections = defineResource(inspectionRecord, {
  view: InspectionView,
  ownView: OWN_INSPECTION,
  displayIdField: 'inspection_number',
  select: (query) => query.select('erased').select(INSPECTION_SELECTIONS),
  related: (db, id) => recordsOfStay(db, sql.val(id)),
  historyIncludes: [inspectionItemRecord],
  sorts: {
    open_first: (today) => openFirst(OPEN_INSPECTION, sql`date - ${today}::date`),
    kind: byColumn('kind'),
    status: byOption('status', INSPECTION_STATUSES),
    date: byColumn('date'),
    completed_on: byColumn('completed_on'),
  },
  filters: {
    ...workFilters('date', OPEN_INSPECTION),
    kind: choiceFilter('kind', INSPECTION_KINDS),
    stay_of: stayOf,
    account_of: accountFilter,
    asset_id: listsAsset,
  },
  alsoMatches: (pattern) => [...placeMatches(pattern), tenancyMatches(pattern)],
  derive: deriveInspection,
  validate: validateInspection,
  actions: { checkRest, complete, turnover },
  reporting: [reportingViewOf(inspectionRecord, 'Move-in and move-out inspections')],
});

const plainItems = reportingViewOf(inspectionItemRecord, 'What each inspection found');

const itemsView: ReportingView = {
  name: plainItems.name,
  comment: plainItems.comment,
  columns: {
    ...plainItems.columns,
    settlement_id: ['uuid', 'In settlements, while one deducts for it'],
    deducted: money('By that settlement'),
  },
  query: sql`
    select *, ${ofSettlement('id')} as settlement_id, ${ofSettlement('deducted')} as deducted
    from inspection_items where system_deleted_at is null`,
};

export const inspectionItems = defineResource(inspectionItemRecord, {
  view: InspectionItemView,
  ownView: OWN_INSPECTION_ITEM,
  displayIdField: 'inspection_item_number',
  select: (query) => query.select('erased').select(ITEM_SELECTIONS),
  related: (db, id) =>
    recordsOfStay(db, sql`(select inspection_id from inspection_items where id = ${id})`),
  sorts: {
    name: byText('name'),
    condition: byOption('condition', ITEM_CONDITIONS),
    amount: byColumn('amount'),
  },
  filters: {
    condition: choiceFilter('condition', ITEM_CONDITIONS),
    checked: flagFilter('checked'),
  },
  create: createItem,
  validate: validateAmount,
  actions: { check, repair },
  reporting: [itemsView],
});
