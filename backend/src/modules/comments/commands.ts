import { roleAllows } from '#common/permissions';
import { action, commandClass, CorrectionOf, loadSubject, RecordCommand } from '#platform/define';
import { Conflict, Forbidden } from '#platform/errors';
import { actorOf, Deletions, type UnitOfWork } from '#platform/eventing';
import { changedValues, givenValues } from '#platform/records';
import { CommentFields, commentRecord } from './comment.js';

export const CreateComment = commandClass('CreateComment', CommentFields, 'work');

/** The caller has checked that the record can be commented on. */
export async function addComment(work: UnitOfWork, fields: CommentFields): Promise<string> {
  const data = {
    ...givenValues(CommentFields, fields),
    author_id: work.stamp.by,
    written_at: work.stamp.at,
  };
  return (await work.create(commentRecord, { type: 'CommentCreated', data })).id;
}

export const createComment = action(CreateComment, async (work, command) => {
  const subject = await loadSubject(work, 'comment', command);
  if (subject.type.name === 'contact' && Reflect.get(subject.state, 'erased')) {
    throw new Conflict('Comments cannot be stored about somebody who has been erased');
  }
  return addComment(work, { ...command, entity_type: subject.type.name });
});

class CorrectComment extends CorrectionOf(CommentFields) {}

export const correctComment = action(CorrectComment, async (work, command) => {
  const { id, state } = await work.load(commentRecord, command);
  if (state.author_id !== work.stamp.by) throw new Forbidden('Only its author can edit a comment');

  const data = changedValues(CommentFields, state, command);
  if (data) work.record(commentRecord, id, [{ type: 'CommentCorrected', data }]);
  return id;
});

class SoftDeleteComment extends RecordCommand {}

export const deleteComment = action(
  SoftDeleteComment,
  async (work, command, deletions) => {
    const { id, state } = await work.load(commentRecord, command);
    const actor = actorOf(command);
    if (actor && actor.id !== state.author_id && !roleAllows(actor.role, 'administer')) {
      throw new Forbidden('Only its author or an administrator can delete a comment');
    }

    await deletions.delete(work, commentRecord, id);
    return id;
  },
  { inject: [Deletions] },
);
