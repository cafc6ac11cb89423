import { sql, type RawBuilder } from 'kysely';
import type { Day } from '#common/calendar';
import { action, commandClass, CorrectionOf, ExtensionPoint } from '#platform/define';
import { changedValues } from '#platform/records';
import { anyOf } from '#platform/storage';
import { RoomFields, roomRecord } from '../records/room.js';
import { COVER_PHOTO_ID } from './cover-photo.js';
import { validateRoom } from './rules.js';

type Upkeep = 'cleaning' | 'inspection' | 'turnover';

/** Records of a higher module that say when a room was cleaned, inspected or turned over. */
interface UpkeepSource {
  /** SQL for the last such day of a row of `rooms`, if this source knows of any. */
  lastDone(upkeep: Upkeep): RawBuilder<unknown> | undefined;
  /** A query for the ids of a property's records that `lastDone` may read. */
  recordsOf(propertyId: RawBuilder<unknown>): RawBuilder<unknown>;
}

export const upkeepSources = new ExtensionPoint<UpkeepSource>();

function lastDay<Kind extends Upkeep>(upkeep: Kind) {
  const field = `maintenance_last_${upkeep}_date` as const;
  const recorded = upkeepSources.parts.flatMap((source) => source.lastDone(upkeep) ?? []);
  return sql<Day | null>`greatest(${sql.join([sql.ref(`rooms.${field}`), ...recorded])})`.as(field);
}

/**
 * The later of the entered and the recorded dates. Working them out keeps a weekly cleaning out of
 * the room's history. Selected after the room's own columns, they take the place of those.
 */
export const upkeepDates = () =>
  [lastDay('cleaning'), lastDay('inspection'), lastDay('turnover')] as const;

/**
 * A value that is sent back as it was shown is not stored. A date would otherwise outlast a reopened
 * work order, and a deleted cover photo could not come back.
 */
export const correctRoom = action(
  commandClass('CorrectRoom', CorrectionOf(RoomFields)),
  async (work, command) => {
    const { id, state } = await work.load(roomRecord, command);
    const shown = await work.db
      .selectFrom('rooms')
      .select([...upkeepDates(), COVER_PHOTO_ID.as('cover_photo_id')])
      .where('id', '=', anyOf([id]))
      .executeTakeFirst();

    const data = changedValues(RoomFields, { ...state, ...shown }, command);
    if (!data) return id;

    await validateRoom(work, work.record(roomRecord, id, [{ type: 'RoomCorrected', data }]), state);
    return id;
  },
);
