import { useState } from 'react';
import type { SortPayload } from 'react-admin';
import { useSearchParams } from 'react-router';
import type { Month } from '../../../common/months';
import type { ReportName } from '../../../common/reports';
import { useOncePaused } from '../api/previews';
import { useJson } from '../api/reads';
import type { ReportPage } from '../api/records';
import { narrowingsIn } from './narrowings';

const PAGE_SIZE = 50;
const OWN_ORDER: SortPayload = { field: '', order: 'ASC' };

interface Wanted {
  page?: number;
  sort?: SortPayload;
  filter?: Record<string, string>;
}

export function useReportPage(name: ReportName, month: Month, wanted: Wanted = {}) {
  const { page = 1, sort = OWN_ORDER, filter = {} } = wanted;
  const parameters = new URLSearchParams({
    month,
    range: JSON.stringify([(page - 1) * PAGE_SIZE, page * PAGE_SIZE - 1]),
    filter: JSON.stringify(filter),
    ...(sort.field && { sort: JSON.stringify([sort.field, sort.order]) }),
  });

  return useJson<ReportPage>(`reports/${name}/page?${parameters}`, { keepsPrevious: true });
}

/** A report's search, order and page, with the rows that they give. */
export function usePaging(name: ReportName, month: Month) {
  const [address] = useSearchParams();
  const [search, setSearch] = useState('');
  const [sort, setSort] = useState(OWN_ORDER);
  const q = useOncePaused(search.trim());

  // A page belongs to one search in one order, so changing either goes back to the first.
  const listing = JSON.stringify([q, sort]);
  const [turned, setTurned] = useState({ listing, page: 1 });
  const page = turned.listing === listing ? turned.page : 1;
  const setPage = (next: number) => setTurned({ listing, page: next });
  if (turned.listing !== listing) setPage(1);

  const narrowings = narrowingsIn(address);
  const filter = Object.fromEntries(narrowings.map(({ key, value }) => [key, value]));
  if (q) filter.q = q;
  const { data, error, refetch, isPlaceholderData } = useReportPage(name, month, {
    page,
    sort,
    filter,
  });

  // A colleague's change can leave fewer pages than there were.
  const lastPage = Math.max(Math.ceil((data?.count ?? 0) / PAGE_SIZE), 1);
  if (data && !isPlaceholderData && page > lastPage) setPage(lastPage);

  return {
    found: data && {
      rows: data.rows.map((row, id) => ({ ...row, id })),
      totals: { ...data.totals, id: -1 },
      total: data.count,
    },
    isOpening: !data && !error && search === '',
    isWhole: Object.keys(filter).length === 0 && !isPlaceholderData,
    error,
    refetch,
    narrowings,
    search,
    setSearch,
    sorting: { sort, setSort },
    pages: { page, setPage, perPage: PAGE_SIZE },
  };
}

export type Paging = ReturnType<typeof usePaging>;
