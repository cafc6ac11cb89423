import Delete from '@mui/icons-material/DeleteOutlined';
import Edit from '@mui/icons-material/EditOutlined';
import Reply from '@mui/icons-material/ReplyOutlined';
import { Box, Button, IconButton, Typography } from '@mui/material';
import { useIsFetching } from '@tanstack/react-query';
import { useEffect, useRef, useState } from 'react';
import { roleAllows } from '../../../../common/permissions';
import type { CommentView } from '../../api/generated/types';
import type { ResourceName } from '../../api/metadata';
import { useAllRecords } from '../../api/reads';
import { readSession } from '../../api/session/stored-session';
import { DeleteDialog } from '../../records/detail/DeleteButton';
import { editDialog } from '../../records/form/form-buttons';
import { LoadFailure } from '../../records/LoadFailure';
import { mayAccess, resourceOf } from '../../records/registry/registry';
import { Badge } from '../../ui/Badge';
import { CardNote, DetailCard } from '../../ui/cards/DetailCard';
import { useOpenDialog } from '../../ui/dialogs/DialogHost';
import { FoldedText } from '../../ui/FoldedText';
import { formatInstant } from '../../ui/format';
import { Initials } from '../../ui/Initials';
import { NewComment, type NewCommentHandle } from './NewComment';
import { useLinkedCommentId } from './subject-path';

const SHOWN_AT_FIRST = 5;

const row = { px: { xs: 2, sm: 2.5 }, py: 2 };
const divided = { borderTop: 1, borderColor: 'divider' };
const item = {
  display: 'flex',
  gap: 1.5,
  '& + &': divided,
  '&[aria-current]': { bgcolor: 'var(--brandSoft)' },
};

function CommentActions({ comment }: { comment: CommentView }) {
  const openDialog = useOpenDialog();
  const user = readSession()?.user;
  if (!user || !mayAccess('comments', 'edit')) return null;

  const isAuthor = user.id === comment.author?.id;
  const deleteDialog = <DeleteDialog resource="comments" record={comment} staysOnPage />;

  return (
    <Box sx={{ display: 'flex', gap: 0.25, my: -0.5, mr: -0.5 }}>
      {isAuthor && (
        <IconButton
          size="small"
          title="Edit comment"
          onClick={() => openDialog(editDialog('comments', comment))}
        >
          <Edit fontSize="small" />
        </IconButton>
      )}
      {(isAuthor || roleAllows(user.role, 'administer')) && (
        <IconButton size="small" title="Delete comment" onClick={() => openDialog(deleteDialog)}>
          <Delete fontSize="small" />
        </IconButton>
      )}
    </Box>
  );
}

interface CommentItemProps {
  comment: CommentView;
  time: string;
  onReply?: () => void;
}

function CommentItem({ comment, time, onReply }: CommentItemProps) {
  const name = comment.author?.name ?? 'Roomledger';
  const isLinked = useLinkedCommentId() === comment.id;
  const isLoading = useIsFetching() > 0;
  const element = useRef<HTMLElement>(null);
  const hasScrolled = useRef(false);

  // The cards above must have their height first, and the shell must have scrolled to the top.
  useEffect(() => {
    if (!isLinked || isLoading || hasScrolled.current) return;
    hasScrolled.current = true;
    requestAnimationFrame(() => element.current?.scrollIntoView({ block: 'center' }));
  }, [isLinked, isLoading]);

  return (
    <Box component="li" ref={element} aria-current={isLinked || undefined} sx={[row, item]}>
      <Initials name={name} />
      <Box sx={{ flex: 1, minWidth: 0, overflowWrap: 'anywhere' }}>
        <Box sx={{ display: 'flex', alignItems: 'flex-start', gap: 1 }}>
          <Box
            sx={{
              flex: 1,
              display: 'flex',
              flexWrap: 'wrap',
              alignItems: 'baseline',
              columnGap: 1,
            }}
          >
            <Typography sx={{ fontWeight: 600 }}>{name}</Typography>
            <Typography variant="body2" color="textSecondary">
              <time dateTime={comment.written_at}>{time}</time>
              {comment.edited && ' · edited'}
            </Typography>
            {comment.from_tenant ? (
              <Badge tone="orange">From tenant</Badge>
            ) : (
              comment.visible_to_tenant && <Badge tone="brand">Visible to tenant</Badge>
            )}
          </Box>
          <CommentActions comment={comment} />
        </Box>
        <FoldedText text={comment.text} startsOpen={isLinked} />
        {comment.from_tenant && onReply && (
          <Button size="small" startIcon={<Reply />} onClick={onReply} sx={{ mt: 0.5, ml: '-5px' }}>
            Reply to Tenant
          </Button>
        )}
      </Box>
    </Box>
  );
}

interface CommentsCardProps {
  resource: ResourceName;
  record: { id: string };
}

/** The comments on one record, newest first, under the box for a new comment. */
export default function CommentsCard({ resource, record }: CommentsCardProps) {
  const { formatDate } = resourceOf(resource);
  const linkedId = useLinkedCommentId();
  const newComment = useRef<NewCommentHandle>(null);
  const [showsAll, setShowsAll] = useState(linkedId !== undefined);
  const { data, error, refetch } = useAllRecords(
    'comments',
    { entity_id: record.id },
    { sortBy: 'written_at', order: 'DESC' },
  );
  const isErasedPerson = resourceOf(resource).isErasable && 'erased' in record && record.erased;
  const takesComments = mayAccess('comments', 'create') && !isErasedPerson;

  function content() {
    if (!data && error) return <LoadFailure error={error} onRetry={refetch} />;
    if (!data?.length) {
      // The empty box already says that there are no comments.
      if (takesComments) return null;
      return (
        <Box sx={row}>
          <CardNote>{data ? 'No comments.' : 'Loading comments...'}</CardNote>
        </Box>
      );
    }

    return (
      <Box component="ul" sx={[{ m: 0, p: 0 }, takesComments && divided]}>
        {(showsAll ? data : data.slice(0, SHOWN_AT_FIRST)).map((comment) => (
          <CommentItem
            key={comment.id}
            comment={comment}
            time={formatInstant(comment.written_at, formatDate)}
            onReply={takesComments ? () => newComment.current?.reply() : undefined}
          />
        ))}
      </Box>
    );
  }

  return (
    <DetailCard
      title="Comments"
      flush
      action={
        data &&
        data.length > SHOWN_AT_FIRST && (
          <Button size="small" onClick={() => setShowsAll(!showsAll)}>
            {showsAll ? `Show Latest ${SHOWN_AT_FIRST}` : `Show All ${data.length}`}
          </Button>
        )
      }
    >
      {takesComments && (
        <Box sx={row}>
          <NewComment key={record.id} resource={resource} record={record} ref={newComment} />
        </Box>
      )}
      {content()}
    </DetailCard>
  );
}
