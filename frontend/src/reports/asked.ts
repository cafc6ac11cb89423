import { useState } from 'react';
import type { SortPayload } from 'react-admin';
import { useLocation } from 'react-router';
import { useOncePaused } from '../api/previews';
import { narrowingsIn } from './narrowings';

const OWN_ORDER: SortPayload = { field: '', order: 'ASC' };

/** Which of a report's rows are wanted, and in what order. The table and its export share it. */
export function useAsked() {
  const location = useLocation();
  const address = location.pathname + location.search;

  // A search and an order belong to one address, so another report or month starts afresh.
  const fresh = { address, search: '', sort: OWN_ORDER };
  const [chosen, setChosen] = useState(fresh);
  if (chosen.address !== address) setChosen(fresh);
  const { search, sort } = chosen.address === address ? chosen : fresh;
  const paused = useOncePaused(search.trim());

  const narrowings = narrowingsIn(new URLSearchParams(location.search));
  const filter = Object.fromEntries(narrowings.map(({ key, value }) => [key, value]));
  if (search && paused) filter.q = paused;

  return {
    address,
    narrowings,
    isWhole: Object.keys(filter).length === 0,
    search,
    setSearch: (next: string) => setChosen({ address, search: next, sort }),
    sorting: { sort, setSort: (next: SortPayload) => setChosen({ address, search, sort: next }) },
    query: {
      filter: JSON.stringify(filter),
      ...(sort.field && { sort: JSON.stringify([sort.field, sort.order]) }),
    },
  };
}

export type Asked = ReturnType<typeof useAsked>;
