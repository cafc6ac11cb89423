import { keepPreviousData, useQuery, useQueryClient } from '@tanstack/react-query';
import { getJson } from '../../api/data-provider';
import type { SearchGroup } from '../../api/generated/types';
import { useDebounced } from '../../api/previews';

const DEBOUNCE_MS = 150;

function queryFor(text: string) {
  const path = `search?${new URLSearchParams({ q: text })}`;
  return { queryKey: ['json', path], queryFn: () => getJson<SearchGroup[]>(path) };
}

/** Searches once the typing pauses. The last results stay until the next are in. */
export function useSearch(text: string) {
  const queryClient = useQueryClient();
  const debounced = useDebounced(text, DEBOUNCE_MS);

  const { data, error, isPlaceholderData } = useQuery({
    ...queryFor(debounced),
    enabled: debounced !== '',
    placeholderData: keepPreviousData,
  });

  return {
    groups: text === '' ? [] : (data ?? []),
    error,
    /** Whether `groups` are the results for the current text. */
    isCurrent: debounced === text && data !== undefined && !isPlaceholderData,
    /** For when Enter is pressed before the results arrive. A failure then shows as `error`. */
    bestMatch: () =>
      queryClient.fetchQuery(queryFor(text)).then(
        (groups) => groups[0]?.results[0],
        () => undefined,
      ),
  };
}
