import { Box, Button, Checkbox, FormControlLabel, TextField, Typography } from '@mui/material';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { type KeyboardEvent, type Ref, useId, useImperativeHandle, useRef, useState } from 'react';
import { postJson } from '../../api/data-provider';
import { messageOf } from '../../api/request';
import { isKeyUsed, newKey } from '../../api/send-once';
import { readSession } from '../../api/session/stored-session';
import { type SharedRecord, SharingHint } from './SharingHint';
import { tenantMaySee } from './visibility';

interface Draft {
  text: string;
  isVisible?: boolean;
  /** Every try to send the draft has this key, so the server stores at most one of them. */
  idempotencyKey: string;
}

/** By user and record. A draft outlasts its card, which is removed while the History tab shows. */
const drafts = new Map<string, Draft>();

// A draft also outlasts its page, so only a reload or closing the tab loses it.
window.addEventListener('beforeunload', (event) => {
  const userId = readSession()?.user.id;
  const isUnsent = [...drafts].some(
    ([key, { text }]) => key.startsWith(`${userId} `) && text.trim(),
  );
  if (isUnsent) event.preventDefault();
});

const newDraft = (text = ''): Draft => ({ text, idempotencyKey: newKey() });

const ALREADY_ADDED =
  'Your earlier try was added after all, as it was then. Edit that comment, or add this one as well.';

const footer = {
  display: 'flex',
  alignItems: 'center',
  justifyContent: 'flex-end',
  gap: 1.5,
  mt: 1,
};

const screenReaderOnly = { position: 'absolute', clipPath: 'inset(50%)' };

export interface NewCommentHandle {
  /** Starts a comment that the tenant will see. */
  reply: () => void;
}

interface NewCommentProps {
  resource: string;
  record: SharedRecord;
  ref: Ref<NewCommentHandle>;
}

export function NewComment({ resource, record, ref }: NewCommentProps) {
  const { id } = record;
  const draftKey = `${readSession()?.user.id} ${id}`;
  const [draft, setDraft] = useState(() => drafts.get(draftKey) ?? newDraft());
  const input = useRef<HTMLTextAreaElement>(null);
  const hintId = useId();
  const queryClient = useQueryClient();

  function keep(next: Draft) {
    drafts.set(draftKey, next);
    setDraft(next);
  }

  useImperativeHandle(ref, () => ({
    reply() {
      keep({ ...draft, isVisible: true });
      input.current?.focus();
    },
  }));

  const { mutate, reset, error, isPending, isSuccess } = useMutation({
    mutationFn: ({ text, isVisible, idempotencyKey }: Draft) =>
      postJson(
        'comments',
        { entity_type: resource, entity_id: id, text, visible_to_tenant: isVisible },
        idempotencyKey,
      ),
    onSuccess: () => keep(newDraft()),
    onError: (failure, sent) => isKeyUsed(failure) && keep({ ...sent, ...newDraft(sent.text) }),
    onSettled: () => void queryClient.invalidateQueries({ queryKey: ['comments'] }),
  });

  function send() {
    input.current?.focus();
    if (!isPending && draft.text.trim()) mutate(draft);
  }

  function sendOnCtrlEnter(event: KeyboardEvent) {
    if (event.key !== 'Enter' || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    send();
  }

  function type(text: string) {
    reset();
    keep(text ? { ...draft, text } : { ...draft, ...newDraft() });
  }

  return (
    <div>
      <TextField
        multiline
        minRows={2}
        maxRows={12}
        placeholder="Write a comment..."
        value={draft.text}
        error={error !== null}
        inputRef={input}
        onChange={(event) => type(event.target.value)}
        onKeyDown={sendOnCtrlEnter}
        slotProps={{
          htmlInput: {
            'aria-label': 'New comment',
            'aria-describedby': hintId,
            readOnly: isPending,
          },
        }}
      />
      {error && (
        <Typography role="alert" variant="body2" color="error" sx={{ mt: 1 }}>
          {isKeyUsed(error) ? ALREADY_ADDED : messageOf(error)}
        </Typography>
      )}
      <Box sx={footer}>
        {tenantMaySee(resource) && (
          <FormControlLabel
            label="Visible to tenant"
            control={<Checkbox size="small" />}
            checked={draft.isVisible ?? false}
            onChange={(_, isVisible) => keep({ ...draft, isVisible })}
            sx={{ mr: 'auto' }}
          />
        )}
        <Box aria-live="polite" sx={screenReaderOnly}>
          {isSuccess && 'Comment added'}
        </Box>
        <Typography
          id={hintId}
          variant="body2"
          color="textSecondary"
          sx={{ display: { xs: 'none', sm: 'block' } }}
        >
          Ctrl+Enter to add
        </Typography>
        <Button
          size="small"
          variant="contained"
          disabled={isPending || !draft.text.trim()}
          onClick={send}
        >
          {isPending ? 'Adding...' : 'Add Comment'}
        </Button>
      </Box>
      {draft.isVisible && <SharingHint record={record} />}
    </div>
  );
}
