import { ApiProperty } from '@nestjs/swagger';
import { sql } from 'kysely';
import type { Filter } from '#platform/api';
import { selectSubject, subjectsMatching, SubjectTypeName } from '#platform/define';

export class DocumentLink {
  @SubjectTypeName('document') entity_type!: string;
  @ApiProperty({ format: 'uuid' }) entity_id!: string;
  @ApiProperty({ enum: ['primary', 'supporting'] }) relationship_type!: 'primary' | 'supporting';
  @ApiProperty({ example: 'landlords' }) resource!: string;
  @ApiProperty({ example: 'C-0001' }) display_id!: string;
  @ApiProperty() label!: string;
  @ApiProperty({ type: String, nullable: true, description: 'Its parents' }) context!:
    string | null;
}

/** A document outlives the records it is linked to, and shows only those that are live. */
export const linksOfDocument = () => sql<DocumentLink[]>`(
  select coalesce(json_agg(shown order by relationship_type, display_id), '[]')
  from (
    select entity_type, entity_id, relationship_type, entity.resource, entity.display_id, entity.label,
      entity.context
    from document_links as link, lateral ${selectSubject('document', 'link')} as entity
    where link.document_id = documents.id and entity.system_deleted_at is null
  ) as shown
)`;

export function linkedRecordMatches(pattern: string) {
  return sql`documents.id in (
    select document_id from document_links where entity_id in ${subjectsMatching('document', pattern)})`;
}

/** Turns a filter on links into a filter on the documents that have such a link. */
export const byLink = (filter: Filter): Filter => ({
  ...filter,
  where: (values, today) =>
    sql`id in (select document_id from document_links where ${filter.where(values, today)})`,
});
