import { sql } from 'kysely';
import { itemKeyOf } from '#common/inspections';
import { Conflict } from '#platform/errors';
import {
  isDeletedByItself,
  restoreConflict,
  type ChangeHandler,
  type DeletionRule,
  type UnitOfWork,
} from '#platform/eventing';
import { displayIdOf, idsOf } from '#platform/records';
import { assetRecord, isDeletedApartFromProperty, type Asset } from '#modules/inventory';
import { checkNotCancelled, tenancyRecord, type Tenancy } from '#modules/leasing';
import { inspectionItemRecord, type InspectionItem } from '../records/inspection-item.js';
import { inspectionRecord, OPEN_INSPECTION, type Inspection } from '../records/inspection.js';
import { checkNotDeducted } from './deductions.js';
import { assetsPresent, refreshItems } from './item-list.js';
import { checkUnderWay } from './items.js';
import {
  isUnderWay,
  itemsOf,
  liveInspections,
  recordsWith,
  type LoadedInspection,
} from './loading.js';
import { findRival, firstTenancyOfStay } from './rules.js';

/* What keeps inspections right while other records change, and are deleted and restored. */

async function refreshAll(work: UnitOfWork, inspections: LoadedInspection[]) {
  for (const inspection of inspections.filter(isUnderWay)) await refreshItems(work, inspection);
}

async function moveOutOf(work: UnitOfWork, stayId: string) {
  const ofStay = await liveInspections(work, 'stay_id', stayId);
  return ofStay.find(({ state }) => state.kind === 'move_out');
}

/** A deduction rests on the move-in as well as on the move-out. */
async function checkMayReopen(work: UnitOfWork, inspection: LoadedInspection) {
  const { stay_id, tenancy_id } = inspection.state;
  checkNotCancelled(await work.load(tenancyRecord, { id: tenancy_id }));
  const rival = await findRival(work, inspection);
  if (rival) throw new Conflict(rival);

  const moveOut = await moveOutOf(work, stay_id);
  const refusal = `${displayIdOf(inspection)} cannot be reopened`;
  await checkNotDeducted(work, idsOf(await itemsOf(work, moveOut)), refusal);
}

const followInspection: ChangeHandler<Inspection> = {
  type: inspectionRecord,
  async onChange(work, inspection, before) {
    if (before && !before.deleted && !isUnderWay(before) && isUnderWay(inspection)) {
      await checkMayReopen(work, inspection);
    }
    await refreshAll(work, await liveInspections(work, 'room_id', inspection.state.room_id));
  },
};

/** One query serves a command that changes hundreds of assets. */
const openInspections = (work: UnitOfWork) =>
  work.once('open inspections', async () => {
    const { rows } = await sql<{ id: string; property_id: string; room_id: string | null }>`
      select inspections.id, inspections.property_id,
        case when room_type <> 'Whole Unit' then room_id end as room_id
      from inspections join rooms on rooms.id = room_id
      where ${OPEN_INSPECTION} and inspections.system_deleted_at is null`.execute(work.db);
    return rows;
  });

const followAsset: ChangeHandler<Asset> = {
  type: assetRecord,
  async onChange(work, asset, before) {
    const places = [asset.state, before?.state];
    const concerned = (await openInspections(work)).filter(({ property_id, room_id }) =>
      places.some((at) => (room_id ? at?.room_id === room_id : at?.property_id === property_id)),
    );
    await refreshAll(work, await work.findAll(inspectionRecord, idsOf(concerned)));
  },
};

const followTenancy: ChangeHandler<Tenancy> = {
  type: tenancyRecord,
  async onChange(work, { id, state }, before) {
    if (!state.cancelled_on || before?.state.cancelled_on) return;

    const inspections = await recordsWith(work, inspectionRecord, 'tenancy_id', id);
    for (const open of inspections.filter(isUnderWay)) {
      work.record(inspectionRecord, open.id, [{ type: 'InspectionCancelled', data: {} }]);
    }
  },
};

/** A tenant who renews is not moving out after all. */
const followRenewal: ChangeHandler<Tenancy> = {
  type: tenancyRecord,
  async onChange(work, tenancy, before) {
    if (before || !tenancy.state.renews_id) return;

    const stay = await firstTenancyOfStay(work, tenancy);
    const moveOut = await moveOutOf(work, stay.id);
    if (!moveOut) return;

    const name = `The move-out inspection ${displayIdOf(moveOut)}`;
    if (isUnderWay(moveOut)) {
      work.record(inspectionRecord, moveOut.id, [{ type: 'InspectionCancelled', data: {} }]);
      work.warn(`${name} is cancelled, since the tenant is staying`);
    } else {
      work.warn(`${name} has been completed. Reopen it when the tenant does move out`);
    }
  },
};

export const changeHandlers = [followInspection, followAsset, followTenancy, followRenewal];

const inspectionRule: DeletionRule<Inspection> = {
  type: inspectionRecord,
  async onRestore(work, inspection) {
    const rival = inspection.state.status !== 'cancelled' && (await findRival(work, inspection));
    if (rival) throw restoreConflict(inspection, rival);
  },
};

const itemRule: DeletionRule<InspectionItem> = {
  type: inspectionItemRecord,
  async onDelete(work, item) {
    if (!isDeletedByItself(item)) {
      await checkNotDeducted(work, [item.id], 'An inspection cannot be deleted');
      return;
    }
    const inspection = await work.load(inspectionRecord, { id: item.state.inspection_id });
    checkUnderWay(inspection);
    const present = await assetsPresent(work, inspection);
    if (present.some(({ asset_id }) => asset_id === item.state.asset_id)) {
      throw new Conflict(
        `${item.state.name} is an asset of the room. Mark it as missing, or move the asset`,
      );
    }
  },
  async onRestore(work, item) {
    const before = work.before(item);
    if (!before || !isDeletedByItself(before)) return;

    const inspection = await work.load(inspectionRecord, { id: item.state.inspection_id });
    checkUnderWay(inspection);
    const twin = (await itemsOf(work, inspection)).find(
      ({ id, state }) => id !== item.id && itemKeyOf(state) === itemKeyOf(item.state),
    );
    if (twin) throw restoreConflict(item, `${displayIdOf(inspection)} lists it again`);
  },
};

const assetRule: DeletionRule = {
  type: assetRecord,
  hold: {
    rows: (id) => ({
      inspections: sql`inspection_items where asset_id = ${id} and system_deleted_at is null`,
    }),
    appliesTo: isDeletedApartFromProperty,
    advice: 'Dispose of it instead',
  },
};

export const deletionRules = [inspectionRule, itemRule, assetRule];
