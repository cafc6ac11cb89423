import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { getJson } from './data-provider';

/** With `keepsPrevious`, the answer for the last path stands in until the new one has come. */
export function useJson<Result>(path: string, { keepsPrevious = false } = {}) {
  return useQuery({
    queryKey: ['json', path],
    queryFn: () => getJson<Result>(path),
    placeholderData: keepsPrevious ? keepPreviousData : undefined,
  });
}
