import { type ChangeEvent, useState } from 'react';
import type { PortalHome } from '../../api/generated/types';
import { ApiError } from '../../api/request';
import { isKeyUsed, newKey } from '../../api/send-once';
import { post } from './api';
import { currentToken } from './session';
import { readStored } from './stored';
import { useAction } from './use-action';

const PREFIX = 'roomledger.portal.draft.';

const ALREADY_SENT =
  'What you sent earlier did reach us, but without your latest changes. Sending again adds a second one.';

interface Draft {
  values: Record<string, string | undefined>;
  /** Kept with the values, so that a retry writes once even after a reload. */
  idempotencyKey: string;
}

const newDraft = (values = {}): Draft => ({ values, idempotencyKey: newKey() });

export function clearDrafts() {
  for (const key of Object.keys(localStorage)) {
    if (key.startsWith(PREFIX)) localStorage.removeItem(key);
  }
}

/** A form whose draft stays on the device, for the same tenant only, until it is sent or they sign out. */
export function useForm(home: PortalHome, name: string) {
  const storageKey = PREFIX + [home.payment_reference, home.tenant_name, name].join('.');
  const [draft, setDraft] = useState(() => readStored<Draft>(storageKey) ?? newDraft());
  const { isBusy, error, run } = useAction();
  const { values } = draft;

  function keep(next: Draft) {
    setDraft(next);
    localStorage.setItem(storageKey, JSON.stringify(next));
  }

  function set(field: string, value: string) {
    if (!isBusy) keep({ ...draft, values: { ...values, [field]: value } });
  }

  /** The props of a `Field`. */
  const field = (name: string) => ({
    name,
    value: values[name] ?? '',
    error: error instanceof ApiError ? error.fieldErrors[name] : undefined,
    onChange: ({ target }: ChangeEvent<{ value: string }>) => set(name, target.value),
  });

  function send<Result>(path: string, body: object, onSent: (result: Result) => void) {
    const token = currentToken();
    run(async () => {
      const result = await post<Result>(path, body, draft.idempotencyKey).catch((error) => {
        if (!isKeyUsed(error)) throw error;
        keep(newDraft(values));
        throw new ApiError(ALREADY_SENT, 409);
      });
      setDraft(newDraft());
      localStorage.removeItem(storageKey);
      if (token === currentToken()) onSent(result);
    });
  }

  return { values, set, field, send, isBusy, error };
}
