import { counted } from '#common/terms';
import {
  restoreConflict,
  type DeletionRule,
  type ErasureRule,
  type UnitOfWork,
} from '#platform/eventing';
import { withoutSpans, type DomainEvent } from '#platform/records';
import { erasureScopeOf, findMentions, planDocumentErasure } from '#modules/documents';
import { commentRecord, type Comment } from './comment.js';

/** The comments that an erasure ends. One that merely names the contact has a `redacted` text. */
async function planErasure(work: UnitOfWork, contactId: string) {
  const scope = await erasureScopeOf(work, contactId);
  const documents = (await planDocumentErasure(work, contactId))
    .filter(({ outcome }) => outcome !== 'unclear')
    .map(({ document }) => document.id);
  const own = new Set([...scope.own.keys(), ...documents]);

  // On the contact's own room or property, a first name is enough.
  const atPlace = [...scope.identifiers, ...scope.firstNames];
  const mentionsIn = ({ entity_id, text }: Pick<Comment, 'entity_id' | 'text'>) =>
    findMentions(text, scope.places.has(entity_id) ? atPlace : scope.uniqueIdentifiers);

  const rows = await work.db
    .selectFrom('comments')
    .select(['id', 'entity_id', 'text', 'edited'])
    .where('erased', '=', false)
    .execute();
  const candidates = rows.filter(
    (row) => own.has(row.entity_id) || row.edited || mentionsIn(row).length > 0,
  );

  // An earlier text counts, since the history shows it.
  const steps = await work.pastOf(
    commentRecord,
    candidates.map(({ id }) => id),
  );
  const ids = steps
    .filter(({ after: { state } }) => own.has(state.entity_id) || mentionsIn(state).length > 0)
    .map(({ after }) => after.id);

  return (await work.findAll(commentRecord, [...new Set(ids)])).map((comment) => {
    const { id, state, deleted } = comment;
    const isKept = !own.has(state.entity_id) && deleted?.with !== id;
    return { comment, redacted: isKept ? withoutSpans(state.text, mentionsIn(state)) : undefined };
  });
}

function markDeleted(work: UnitOfWork, id: string, deleted_with: string): void {
  work.record<Comment, DomainEvent>(commentRecord, id, [
    { type: 'CommentDeleted', data: { deleted_with } },
  ]);
}

export const commentErasureRule: ErasureRule = {
  async effects(work, person) {
    const plan = await planErasure(work, person.id);
    const named = plan.filter(({ redacted }) => redacted !== undefined).length;
    const about = plan.length - named;

    return {
      goes: [
        about > 0 && `${counted(about, 'comment')} about them`,
        named > 0 && `Their name and numbers in ${counted(named, 'comment')} on other records`,
      ].filter((line) => line !== false),
    };
  },

  async onErase(work, person) {
    for (const { comment, redacted } of await planErasure(work, person.id)) {
      const { id, state, deleted } = comment;
      work.record(commentRecord, id, [{ type: 'CommentErased', data: {} }]);
      // With a mark of its own, the comment is left out when its subject is restored.
      if (deleted?.with !== id) markDeleted(work, id, id);
      if (redacted === undefined) continue;

      // The comment's key is destroyed, so the rest of its text needs a new comment with a new key.
      const { entity_type, entity_id, visible_to_tenant, author_id, written_at, edited } = state;
      const kept = { entity_type, entity_id, visible_to_tenant, author_id, written_at, edited };
      const copy = await work.create(commentRecord, {
        type: 'CommentRedacted',
        data: { ...kept, text: redacted },
      });
      if (deleted) markDeleted(work, copy.id, deleted.with);
    }
  },
};

export const keepErasedDeleted: DeletionRule<Comment> = {
  type: commentRecord,

  onRestore(_work, comment) {
    if (comment.state.erased) throw restoreConflict(comment, 'its text has been erased');
    return Promise.resolve();
  },
};
