import { Alert, Button } from '@mui/material';
import { useLayoutEffect, useState } from 'react';
import { type FieldValues, useFormContext } from 'react-hook-form';
import { groupOf } from '../../api/own-changes';
import { type Draft, getKeptDraft, setKeptDraft } from '../../api/session/draft';
import { readSession } from '../../api/session/stored-session';
import { differs } from '../../ui/form/discard-guard';

/** A file has to be chosen again, and a password typed again. */
const EXCLUDED_FROM_DRAFT = /upload_id|password/;

const alert = { flexShrink: 0, px: 3, borderRadius: 0 };

interface DraftNoticeProps {
  title: string;
  initialValues: FieldValues;
}

/** Nobody while a required two-factor setup interrupts the work, so that its forms keep no draft. */
function workingUserId(): string | undefined {
  const user = readSession()?.user;
  return user?.must_set_up_two_factor ? undefined : user?.id;
}

function groupsChanged(values: FieldValues, { initialValues }: Draft): string[] {
  return Object.keys(values)
    .filter((field) => differs([values[field]], [initialValues[field]]))
    .map(groupOf);
}

/** Keeps a form's values if the session ends, and offers them when the same user reopens the form. */
export function DraftNotice({ title, initialValues }: DraftNoticeProps) {
  const { getValues, reset } = useFormContext();
  const [{ userId, path }] = useState({ userId: workingUserId(), path: location.pathname });
  const [draft, setDraft] = useState(getKeptDraft);
  const isMine =
    draft?.userId === userId &&
    draft?.path === path &&
    draft.title === title &&
    draft.initialValues.id === initialValues.id;

  // A draft is offered only once.
  useLayoutEffect(() => {
    if (isMine) setKeptDraft(undefined);
  }, [isMine]);

  useLayoutEffect(
    () => () => {
      if (!userId || workingUserId() || !differs(getValues(), initialValues)) return;
      const kept = Object.entries(getValues()).filter(
        ([field]) => !EXCLUDED_FROM_DRAFT.test(field),
      );
      setKeptDraft({ userId, path, title, initialValues, values: Object.fromEntries(kept) });
    },
    [userId, path, title, initialValues, getValues],
  );

  if (!isMine) return null;

  // Without an id, a form that opens with other values may be about another record.
  if (!initialValues.id && differs(draft.initialValues, initialValues)) {
    return (
      <Alert severity="warning" sx={alert}>
        This has changed since you were signed out, so what you had typed cannot be put back.
      </Alert>
    );
  }

  const typed = groupsChanged(draft.values, draft);
  const hasConflict = groupsChanged(initialValues, draft).some((group) => typed.includes(group));

  function restore({ values }: Draft) {
    const own = Object.entries(values).filter(([field]) => typed.includes(groupOf(field)));
    reset({ ...getValues(), ...Object.fromEntries(own) }, { keepDefaultValues: true });
    setDraft(undefined);
  }

  return (
    <Alert
      severity={hasConflict ? 'warning' : 'info'}
      sx={alert}
      action={
        <Button size="small" onClick={() => restore(draft)}>
          Restore
        </Button>
      }
    >
      What you had typed here when you were signed out has been kept.
      {hasConflict && ' Some of the same fields have changed since: yours will replace theirs.'}
    </Alert>
  );
}
