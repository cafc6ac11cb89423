import { ApiProperty } from '@nestjs/swagger';
import { sql } from 'kysely';

/** Whether a row of `documents` is a Photo that has a thumbnail. */
export const IS_READY_PHOTO = sql`(document_type = 'Photo' and processing_status = 'ready')`;

/** What a row of a list needs to show its record's first photo. */
export class PhotoSummary {
  @ApiProperty({
    type: String,
    format: 'uuid',
    nullable: true,
    description: 'For `/api/documents/:id/thumbnail`',
  })
  first_id!: string | null;

  @ApiProperty({ type: 'integer' }) count!: number;
}

/** Selects the ready photos on the records that some columns name, such as `tickets.id`. */
export const photoSummaryOf = (...idColumns: string[]) => sql<PhotoSummary>`(
  select json_build_object('first_id', (array_agg(photo.id order by photo.number))[1], 'count', count(*))
  from document_links as photo_link join documents as photo on photo.id = photo_link.document_id
  where photo_link.entity_id in (${sql.join(idColumns.map((column) => sql.ref(column)))})
    and photo.system_deleted_at is null and ${IS_READY_PHOTO})`;
