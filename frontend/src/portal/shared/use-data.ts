import { useCallback, useEffect, useReducer, useState } from 'react';
import { hasStatus } from '../../api/request';
import { get } from './api';

interface Options<Data> {
  /** The data is read again whenever this changes. */
  version?: string | number;
  pollMs?: (data?: Data) => number;
}

interface Answer<Data> {
  /** After a failure, this is what was read before it. */
  data?: Data;
  readAt?: string;
  error?: unknown;
  attempt?: string;
}

export type Loading<Data> = ReturnType<typeof useData<Data>>;

export function useData<Data>(path: string, options?: Options<Data>) {
  return useRead(
    useCallback(() => get<Data>(path), [path]),
    options,
  );
}

/** Reads, and reads again when the page becomes visible or the connection returns. */
export function useRead<Data>(read: () => Promise<Data>, { version, pollMs }: Options<Data> = {}) {
  const [answer, setAnswer] = useState<Answer<Data>>({});
  const [reloads, reload] = useReducer((count: number) => count + 1, 0);
  const attempt = `${reloads} ${version}`;
  const isLoading = answer.attempt !== attempt;
  const waitMs = pollMs?.(answer.data);

  useEffect(() => {
    let isLatest = true;
    read().then(
      (data) => isLatest && setAnswer({ data, readAt: new Date().toISOString(), attempt }),
      (error: unknown) =>
        isLatest &&
        setAnswer((earlier) => ({ ...(!hasStatus(error, 404) && earlier), error, attempt })),
    );
    return () => void (isLatest = false);
  }, [read, attempt]);

  useEffect(() => {
    const reloadIfVisible = () => document.hidden || reload();
    const timer = waitMs && !isLoading ? setTimeout(reloadIfVisible, waitMs) : undefined;
    document.addEventListener('visibilitychange', reloadIfVisible);
    window.addEventListener('online', reloadIfVisible);
    return () => {
      clearTimeout(timer);
      document.removeEventListener('visibilitychange', reloadIfVisible);
      window.removeEventListener('online', reloadIfVisible);
    };
  }, [waitMs, isLoading]);

  /** Shows the answer to a write. The reload discards any read that began before it. */
  function show(data: Data) {
    setAnswer({ data });
    reload();
  }

  return { ...answer, isLoading, reload, show };
}
