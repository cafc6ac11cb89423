import { useQueryClient } from '@tanstack/react-query';
import { useState } from 'react';
import { type RaRecord, useCreate, useUpdate } from 'react-admin';
import { useNavigate } from 'react-router';
import { withRecordLinks } from '../shell/record-links';
import { toast } from '../toasts/toast';
import { useVersionedSave } from './versioned-save';

/**
 * Gives one key to each distinct body, so that sending a form again after a lost answer
 * creates nothing twice.
 */
export function useIdempotencyKey() {
  const [keys] = useState(() => new Map<string, string>());

  return (body: object) => {
    const text = JSON.stringify(body);
    // crypto.randomUUID is missing on pages served over plain HTTP.
    const key = keys.get(text) ?? crypto.getRandomValues(new Uint32Array(4)).join('-');
    keys.set(text, key);
    return key;
  };
}

export function useCreateRecord<Row extends RaRecord>(resource: string) {
  const [create] = useCreate(resource, {}, { mutationMode: 'pessimistic', returnPromise: true });
  const keyFor = useIdempotencyKey();

  return async (data: object) =>
    (await create(resource, { data, meta: { idempotencyKey: keyFor(data) } })) as Row;
}

/** Saves changes to the version of the record that the user saw. See `useVersionedSave`. */
export function useUpdateRecord<Row extends RaRecord & { version: number }>(
  resource: string,
  record: Row,
) {
  const [update] = useUpdate(resource, {}, { mutationMode: 'pessimistic', returnPromise: true });

  return useVersionedSave(
    `${resource}/${record.id}`,
    record,
    async (data) => (await update(resource, { id: record.id, data, previousData: record })) as Row,
  );
}

/** More warnings than these share one toast, since each has to be dismissed. */
const MAX_TOASTS = 3;

/** Warnings wait to be dismissed, but beside a later write they would be read as being about it. */
let dismissWarnings: (() => void)[] = [];

/** Announces a write and refreshes every query, since one command can change many records. */
export function useWriteSucceeded() {
  const queryClient = useQueryClient();
  const navigate = useNavigate();

  return (message: string, result?: object) => {
    toast.success(message);
    const { warnings = [] } = (result ?? {}) as { warnings?: string[] };
    for (const dismiss of dismissWarnings) dismiss();
    const texts = warnings.length > MAX_TOASTS ? [warnings.join('. ')] : warnings;
    dismissWarnings = texts.map((warning) =>
      toast.warning('Please check', withRecordLinks(warning, navigate)),
    );
    void queryClient.invalidateQueries();
  };
}
