import { ApiProperty } from '@nestjs/swagger';
import { sql } from 'kysely';
import { byColumn, flagFilter, idFilter, Person, RecordLink, RecordView } from '#platform/api';
import {
  defineResource,
  deletionActions,
  selectSubject,
  subjectsMatching,
  subjectTypeFilter,
  SubjectTypeName,
} from '#platform/define';
import { RECORD_TIMES, visibleTo, type ReportingView } from '#platform/records';
import { correctComment, createComment, deleteComment } from './commands.js';
import { CommentFields, commentRecord } from './comment.js';
import { commentErasureRule, keepErasedDeleted } from './erasure.js';

export { addComment, CreateComment } from './commands.js';
export { commentRecord, type Comment } from './comment.js';

class CommentView extends RecordView(CommentFields) {
  @ApiProperty({ example: 'CM-0001' }) comment_number!: string;
  @SubjectTypeName('comment') declare entity_type: string;
  @ApiProperty({ title: 'Record', description: 'The record that it is on' }) subject!: RecordLink;
  @ApiProperty({ type: Person, nullable: true }) author!: Person | null;
  @ApiProperty({ description: 'Its author is a tenant, who wrote it in the portal' })
  from_tenant!: boolean;
  @ApiProperty({ format: 'date-time' }) written_at!: string;
  @ApiProperty({ description: 'Its author has changed the text' }) edited!: boolean;
}

const subject = () => sql<RecordLink>`(
  select json_build_object('resource', resource, 'id', id, 'display_id', display_id, 'label', label)
  from ${selectSubject('comment', 'comments')} as subject)`;

const author = sql<Person | null>`(
  select json_build_object('id', id, 'name', label) from staff where id = comments.author_id
  union all
  select json_build_object('id', id, 'name', label) from contacts where id = comments.author_id)`;

const fromTenant = sql<boolean>`exists (select from contacts where id = comments.author_id)`;

const reportingView: ReportingView = {
  name: 'comments',
  comment: 'Who commented on which record, and when. The text is left out',
  columns: {
    id: ['uuid', 'The key'],
    display_id: ['text', 'Such as CM-0001'],
    entity_type: ['text', 'The kind of record that it is on, such as tenancy'],
    entity_id: ['uuid', 'That record'],
    author_id: ['uuid', 'The member of staff who wrote it, or the tenant, in contacts'],
    written_at: ['timestamptz', 'When it was written'],
    visible_to_tenant: ['boolean', 'Whether it is marked as visible to the tenant'],
    ...RECORD_TIMES,
  },
  // A getter, because what a viewer may see is known only once all record types are registered.
  get query() {
    return sql`
      select * from comments
      where system_deleted_at is null and ${visibleTo(commentRecord, 'viewer')}`;
  },
};

export const comments = defineResource(commentRecord, {
  view: CommentView,
  ownView: {
    fields: [
      ...['comment_number', 'entity_type', 'entity_id', 'text', 'written_at', 'edited'],
      ...['author.id', 'author.name'],
    ],
  },
  displayIdField: 'comment_number',
  select: (query) =>
    query.select([
      'written_at',
      'edited',
      subject().as('subject'),
      author.as('author'),
      fromTenant.as('from_tenant'),
    ]),
  // A request may spell `entity_type` otherwise than the answer does, which is no attempt to change it.
  fixedFields: ['entity_id'],
  sorts: { written_at: byColumn('written_at') },
  filters: {
    entity_id: idFilter('entity_id'),
    entity_type: subjectTypeFilter('comment'),
    author_id: idFilter('author_id'),
    visible_to_tenant: flagFilter('visible_to_tenant'),
  },
  alsoMatches: (pattern) => [sql`entity_id in ${subjectsMatching('comment', pattern)}`],
  create: createComment,
  correct: correctComment,
  deletion: { ...deletionActions(commentRecord), softDelete: deleteComment },
  deletionRules: [keepErasedDeleted],
  erasureRules: [commentErasureRule],
  reporting: [reportingView],
});
