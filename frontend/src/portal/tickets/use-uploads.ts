import { useEffect, useRef, useState } from 'react';
import { newKey } from '../../api/send-once';
import { post } from '../shared/api';
import { currentToken } from '../shared/session';

export interface Upload {
  /** Also the idempotency key of every attempt. */
  id: string;
  ticketId: string;
  file: File;
  error?: unknown;
}

export type Uploads = ReturnType<typeof useUploads>;

/** Sends photos one at a time. It sits above the pages, so that leaving a page loses no photo. */
export function useUploads() {
  const [unsent, setUnsent] = useState<Upload[]>([]);
  const [sentCount, setSentCount] = useState(0);
  const queue = useRef(Promise.resolve());
  const hasUnsent = unsent.length > 0;

  useEffect(() => {
    if (!hasUnsent) return;
    const warn = (event: Event) => event.preventDefault();
    window.addEventListener('beforeunload', warn);
    return () => window.removeEventListener('beforeunload', warn);
  }, [hasUnsent]);

  const remove = (id: string) => setUnsent((all) => all.filter((one) => one.id !== id));
  const setError = (id: string, error: unknown) =>
    setUnsent((all) => all.map((one) => (one.id === id ? { ...one, error } : one)));

  function send({ id, ticketId, file }: Upload) {
    const token = currentToken();
    const form = new FormData();
    form.append('file', file);
    setError(id, undefined);

    queue.current = queue.current
      .then(async () => {
        // Somebody else may have signed in while the photo waited.
        if (token !== currentToken()) return;
        await post(`tickets/${ticketId}/photos`, form, id);
        remove(id);
        setSentCount((count) => count + 1);
      })
      .catch((error) => setError(id, error));
  }

  function add(ticketId: string, files: File[]) {
    const added = files.map((file) => ({ id: newKey(), ticketId, file }));
    setUnsent((all) => [...all, ...added]);
    added.forEach(send);
  }

  const of = (ticketId: string) => unsent.filter((one) => one.ticketId === ticketId);

  return { of, sentCount, add, retry: send, remove };
}
