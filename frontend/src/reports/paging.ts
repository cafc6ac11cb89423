import { useState } from 'react';
import type { Month } from '../../../common/months';
import type { ReportName } from '../../../common/reports';
import { useJson } from '../api/reads';
import type { ReportPage } from '../api/records';
import type { Asked } from './asked';
import { routeOf } from './report';

const PAGE_SIZE = 50;

export function useReportPage(name: ReportName, month: Month, query = {}, page = 1) {
  const range = JSON.stringify([(page - 1) * PAGE_SIZE, page * PAGE_SIZE - 1]);
  const parameters = new URLSearchParams({ month, range, filter: '{}', ...query });

  return useJson<ReportPage>(`${routeOf(name)}/page?${parameters}`, { keepsPrevious: true });
}

/** A page of the rows that are asked for. */
export function usePaging(name: ReportName, month: Month, asked: Asked) {
  // A page belongs to one search in one order, so changing either goes back to the first.
  const listing = JSON.stringify(asked.query);
  const [turned, setTurned] = useState({ listing, page: 1 });
  const page = turned.listing === listing ? turned.page : 1;
  const setPage = (next: number) => setTurned({ listing, page: next });
  if (turned.listing !== listing) setPage(1);

  const { data, error, refetch, isPlaceholderData } = useReportPage(name, month, asked.query, page);

  // A colleague's change can leave fewer pages than there were.
  const lastPage = Math.max(Math.ceil((data?.count ?? 0) / PAGE_SIZE), 1);
  if (data && !isPlaceholderData && page > lastPage) setPage(lastPage);

  return {
    ...asked,
    found: data && {
      rows: data.rows.map((row, id) => ({ ...row, id })),
      totals: { ...data.totals, id: -1 },
      total: data.count,
    },
    isOpening: !data && !error && asked.search === '',
    isWhole: asked.isWhole && !isPlaceholderData,
    error,
    refetch,
    pages: { page, setPage, perPage: PAGE_SIZE },
  };
}

export type Paging = ReturnType<typeof usePaging>;
