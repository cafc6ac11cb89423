import { sql } from 'kysely';
import { defineRecord, SubjectType, type RowOf } from '#platform/define';
import { Flag, maskNumbersIn, Notes, storedValues, Uuid, type Numbered } from '#platform/records';

export class CommentFields {
  @SubjectType('comment', { required: true, fixed: true }) entity_type!: string;
  @Uuid('Entity', { required: true, fixed: true }) entity_id!: string;
  @Notes('Text', { required: true }) text!: string;
  @Flag('Visible to tenant', { default: false }) visible_to_tenant!: boolean;
}

/** Kept in the event, because a redacted copy is made later and by somebody else. */
interface Authorship {
  author_id: string | null;
  written_at: string;
}

interface Flags {
  edited: boolean;
  erased: boolean;
}

export type Comment = CommentFields & Authorship & Flags & Numbered;

type CommentEvent =
  | { type: 'CommentCreated'; data: Omit<Comment, keyof Flags> }
  | { type: 'CommentRedacted'; data: Omit<Comment, 'erased'> }
  | { type: 'CommentCorrected'; data: Partial<CommentFields> }
  | { type: 'CommentErased'; data: Record<string, never> };

declare module '../../platform/storage/database/tables.js' {
  interface Tables {
    comments: RowOf<CommentFields> & Authorship & Flags;
  }
}

/** Once the key is erased, earlier events arrive without their text. */
const BLANK = { text: '', edited: false, erased: false };

function evolve(comment: Comment, event: CommentEvent): Comment {
  switch (event.type) {
    case 'CommentCreated':
    case 'CommentRedacted':
      return { ...BLANK, ...event.data };
    case 'CommentCorrected':
      return { ...comment, ...event.data, edited: comment.edited || 'text' in event.data };
    case 'CommentErased':
      return { ...comment, ...BLANK, erased: true };
  }
}

const MAX_LABEL_LENGTH = 60;

/** Numbers are masked first, since a number that is cut short would no longer be recognised. */
function excerptOf(text: string): string {
  const characters = [...maskNumbersIn(text.replace(/\s+/g, ' '))];
  const excerpt = characters.slice(0, MAX_LABEL_LENGTH).join('');
  return characters.length > MAX_LABEL_LENGTH ? `${excerpt.trimEnd()}…` : excerpt;
}

export const commentRecord = defineRecord({
  name: 'comment',
  table: 'comments',
  displayPrefix: 'CM',
  fields: CommentFields,
  deletable: true,
  evolve,
  events: { CommentCreated: [], CommentRedacted: [], CommentCorrected: [], CommentErased: [] },
  subjectField: 'entity_id',
  attachedTo: (ids) => sql`entity_id in ${ids}`,
  sharedWithAssignee: ({ jobs }) => sql`entity_id in ${jobs}`,
  // Each comment has its own key, since whom it is about may be known only when they are erased.
  personal: {
    clear: [
      'number',
      'entity_type',
      'entity_id',
      'visible_to_tenant',
      'author_id',
      'written_at',
      'edited',
    ],
    owner: ({ id }) => id,
  },
  erasure: { events: ['CommentErased'] },
  row: (comment) => {
    const { author_id, written_at, edited, erased } = comment;
    return { author_id, written_at, edited, erased, ...storedValues(CommentFields, comment) };
  },
  label: ({ text, erased }) => (erased ? 'Erased comment' : excerptOf(text)),
  searchable: ({ text }) => [text],
  wording: {
    isIncidental: true,
    events: {
      CommentCreated: 'commented on',
      CommentCorrected: 'edited a comment on',
      CommentDeleted: 'deleted a comment on',
      CommentRestored: 'restored a comment on',
    },
  },
});
