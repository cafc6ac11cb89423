import { Alert, Button } from '@mui/material';
import { useLayoutEffect, useState } from 'react';
import { type FieldValues, useFormContext } from 'react-hook-form';
import { groupOf } from '../../api/own-changes';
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

function groupsChanged(values: FieldValues, { initialValues }: Draft): string[] {
  return Object.keys(values)
    .filter((field) => differs([values[field]], [initialValues[field]]))
    .map(groupOf);
}

/** Keeps a form's typing if the session ends, and offers it when the same user opens it again. */
export function DraftNotice({ title, initialValues }: DraftNoticeProps) {
  const { getValues, reset } = useFormContext();
  const [{ userId, path }] = useState({ userId: readSession()?.user.id, path: location.pathname });
  const [draft, setDraft] = useState(keptDraft);
  const isMine =
    draft?.userId === userId &&
    draft?.path === path &&
    draft.title === title &&
    draft.initialValues.id === initialValues.id;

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

  // Without an id, a form that opens with other values may be about another record.
  if (!initialValues.id && differs(draft.initialValues, initialValues)) {
    return (
      <Alert severity="warning" sx={alert}>
        This has changed since you were signed out, so what you had typed cannot be put back.
      </Alert>
    );
  }

  const typed = groupsChanged(draft.values, draft);
  const isContested = groupsChanged(initialValues, draft).some((group) => typed.includes(group));

  function restore({ values }: Draft) {
    const own = Object.entries(values).filter(([field]) => typed.includes(groupOf(field)));
    reset({ ...getValues(), ...Object.fromEntries(own) }, { keepDefaultValues: true });
    setDraft(undefined);
  }

  return (
    <Alert
      severity={isContested ? 'warning' : 'info'}
      sx={alert}
      action={
        <Button size="small" onClick={() => restore(draft)}>
          Restore
        </Button>
      }
    >
      What you had typed here when you were signed out has been kept.
      {isContested && ' Some of the same fields have changed since: yours will replace theirs.'}
    </Alert>
  );
}
