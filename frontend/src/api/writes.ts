import { useQueryClient } from '@tanstack/react-query';
import { useState } from 'react';
import { type RaRecord, useCreate, useUpdate } from 'react-admin';
import { useNavigate } from 'react-router';
import { readSession } from '../session/stored-session';
import { withRecordLinks } from '../shell/record-links';
import { toast } from '../toasts/toast';
import { newKey, useSendOnce } from './send-once';
import { useVersionedSave } from './versioned-save';

/** Gives one key to each subject, such as a month, of a dialog that may send several. */
export function useIdempotencyKey() {
  const [keys] = useState(() => new Map<string, string>());

  return (subject: object) => {
    const text = JSON.stringify(subject);
    const key = keys.get(text) ?? newKey();
    keys.set(text, key);
    return key;
  };
}

const AWAITED = { mutationMode: 'pessimistic', returnPromise: true } as const;

/** What is in the books is voided, and never corrected. */
const POSTED = ['invoices', 'receipts', 'bills', 'payments'];

function usePut<Row extends RaRecord>(resource: string) {
  const [update] = useUpdate(resource, {}, AWAITED);

  return async (record: Row, data: object, idempotencyKey?: string) => {
    const params = { id: record.id, data, previousData: record, meta: { idempotencyKey } };
    return (await update(resource, params)) as Row;
  };
}

/** Creates one record, however often its form is sent. See `createSender`. */
export function useCreateRecord<Row extends RaRecord>(resource: string) {
  const [create] = useCreate(resource, {}, AWAITED);
  const put = usePut<Row>(resource);

  return useSendOnce<Row>(
    async (data, idempotencyKey) =>
      (await create(resource, { data, meta: { idempotencyKey } })) as Row,
    POSTED.includes(resource) ? undefined : put,
  );
}

/** Saves changes to the version of the record that the user saw. See `useVersionedSave`. */
export function useUpdateRecord<Row extends RaRecord & { version: number }>(
  resource: string,
  record: Row,
) {
  const put = usePut<Row>(resource);
  const send = useSendOnce<Row>((data, key) => put(record, data, key), put);

  return useVersionedSave(`${resource}/${record.id}`, record, send);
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
    // An answer that comes after a sign-out must not show on the sign-in page.
    if (!readSession()) return;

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
