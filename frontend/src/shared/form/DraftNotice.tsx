import { Alert, Button } from '@mui/material';
import { useLayoutEffect, useState } from 'react';
import { type FieldValues, useFormContext } from 'react-hook-form';
import { type Draft, keepDraft, keptDraft } from '../../session/draft';
import { readSession } from '../../session/stored-session';
import { differs } from './discard-guard';

/** A file has to be chosen again, and a password typed again. */
const NOT_KEPT = /upload_id|password/;

const alert = { flexShrink: 0, px: 3, borderRadius: 0 };

interface DraftNoticeProps {
  title: string;
  initialValues: FieldValues;
}

/** Keeps a form's typing if the session ends, and offers it when the same user opens it again. */
export function DraftNotice({ title, initialValues }: DraftNoticeProps) {
  const { getValues, reset } = useFormContext();
  const [{ userId, path }] = useState({ userId: readSession()?.user.id, path: location.pathname });
  const [draft, setDraft] = useState(keptDraft);
  const isMine = draft?.userId === userId && draft?.path === path && draft.title === title;

  // It is offered once.
  useLayoutEffect(() => {
    if (isMine) keepDraft(undefined);
  }, [isMine]);

  useLayoutEffect(
    () => () => {
      if (!userId || readSession() || !differs(getValues(), initialValues)) return;
      const kept = Object.entries(getValues()).filter(([field]) => !NOT_KEPT.test(field));
      keepDraft({ userId, path, title, initialValues, values: Object.fromEntries(kept) });
    },
    [userId, path, title, initialValues, getValues],
  );

  if (!isMine) return null;

  // The draft holds the whole record, so it would undo what a colleague has changed since.
  if (differs(draft.initialValues, initialValues)) {
    return (
      <Alert severity="warning" sx={alert}>
        This has changed since you were signed out, so what you had typed cannot be put back.
      </Alert>
    );
  }

  function restore({ values }: Draft) {
    reset({ ...getValues(), ...values }, { keepDefaultValues: true });
    setDraft(undefined);
  }

  return (
    <Alert
      severity="info"
      sx={alert}
      action={
        <Button size="small" onClick={() => restore(draft)}>
          Restore
        </Button>
      }
    >
      What you had typed here when you were signed out has been kept.
    </Alert>
  );
}
