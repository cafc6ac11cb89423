import { roleAllows } from '#common/permissions';
import { action, commandClass, CorrectionOf, loadSubject, RecordCommand } from '#platform/define';
import { Conflict, Forbidden } from '#platform/errors';
import { actorOf, Deletions } from '#platform/eventing';
import { changedValues, givenValues } from '#platform/records';
import { CommentFields, commentRecord } from './comment.js';

export const CreateComment = commandClass('CreateComment', CommentFields, 'work');

export const createComment = action(CreateComment, async (work, command) => {
  const subject = await loadSubject(work, 'comment', command);
  if (subject.type.name === 'contact' && Reflect.get(subject.state, 'erased')) {
    throw new Conflict('Comments cannot be stored about somebody who has been erased');
  }

  const data = {
    ...givenValues(CommentFields, command),
    entity_type: subject.type.name,
    author_id: work.stamp.by,
    written_at: work.stamp.at,
  };
  return (await work.create(commentRecord, { type: 'CommentCreated', data })).id;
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
