import { sql } from 'kysely';
import { InvalidInput } from '#platform/errors';
import type { UnitOfWork } from '#platform/eventing';
import type { LoadedRecord } from '#platform/records';
import { documentRecord, IS_READY_PHOTO } from '#modules/documents';
import type { Room } from '../records/room.js';

/** The cover photo of a row of `rooms`. The room keeps its choice, so restoring the photo brings it back. */
export const COVER_PHOTO_ID = sql<string | null>`(
  select photo.id from documents as photo
  where photo.id = rooms.cover_photo_id and photo.system_deleted_at is null and not photo.erased
    and ${IS_READY_PHOTO})`;

/** Strangers may see a cover photo, so a photo of a ticket or a tenant must never become one. */
export async function checkCoverPhoto(work: UnitOfWork, { id, state }: LoadedRecord<Room>) {
  if (!state.cover_photo_id) return;

  const { state: photo } = await work.referenced(
    documentRecord,
    'cover_photo_id',
    state.cover_photo_id,
  );
  const isOwn = [photo.primary, ...photo.supporting].some(({ entity_id }) => entity_id === id);
  if (!isOwn || photo.document_type !== 'Photo' || photo.processing_status === 'rejected') {
    throw new InvalidInput({
      cover_photo_id: "The cover must be one of this room's own photos",
    });
  }
}
