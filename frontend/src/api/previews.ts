import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { postJson } from './data-provider';

const DEBOUNCE_MS = 250;

export interface Preview<Result> {
  data?: Result;
  error?: unknown;
  /** The data is for earlier input, and a newer preview is loading. */
  isStale: boolean;
}

export function useDebounced(text: string, delayMs = DEBOUNCE_MS): string {
  const [debounced, setDebounced] = useState(text);

  useEffect(() => {
    const timer = setTimeout(() => setDebounced(text), delayMs);
    return () => clearTimeout(timer);
  }, [text, delayMs]);
  return debounced;
}

/** Asks the server what a form would do, whenever the typing pauses. A null body sends no request. */
export function usePreview<Result>(path: string, body: object | null): Preview<Result> {
  const current = JSON.stringify(body);
  const debounced = useDebounced(current);
  const { data, error, isFetching } = useQuery({
    queryKey: ['preview', path, debounced],
    queryFn: () => postJson<Result>(path, JSON.parse(debounced) as object),
    enabled: debounced !== 'null',
    placeholderData: keepPreviousData,
    gcTime: 0,
  });

  if (!body) return { isStale: false };
  return { data: error ? undefined : data, error, isStale: current !== debounced || isFetching };
}
