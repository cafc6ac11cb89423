import { useState } from 'react';
import type { Month } from '../../../../../common/months';
import type { ReportName } from '../../../../../common/reports';
import type { ReportPage } from '../../../api/generated/types';
import { useJson } from '../../../api/reads';
import { routeOf } from './report';
import type { ReportQuery } from './report-query';

const PAGE_SIZE = 50;

export function useReportPage(name: ReportName, month: Month, query = {}, page = 1) {
  const range = JSON.stringify([(page - 1) * PAGE_SIZE, page * PAGE_SIZE - 1]);
  const parameters = new URLSearchParams({ month, range, filter: '{}', ...query });

  return useJson<ReportPage>(`${routeOf(name)}/page?${parameters}`, { keepsPrevious: true });
}

/** Loads one page of a report's rows. */
export function usePaging(name: ReportName, month: Month, reportQuery: ReportQuery) {
  // Changing the search or the sort goes back to the first page.
  const listing = JSON.stringify(reportQuery.query);
  const [position, setPosition] = useState({ listing, page: 1 });
  const page = position.listing === listing ? position.page : 1;
  const setPage = (next: number) => setPosition({ listing, page: next });
  if (position.listing !== listing) setPage(1);

  const { data, error, refetch, isPlaceholderData } = useReportPage(
    name,
    month,
    reportQuery.query,
    page,
  );

  // A colleague's change can leave fewer pages than there were.
  const lastPage = Math.max(Math.ceil((data?.count ?? 0) / PAGE_SIZE), 1);
  if (data && !isPlaceholderData && page > lastPage) setPage(lastPage);

  return {
    ...reportQuery,
    result: data && {
      rows: data.rows.map((row, id) => ({ ...row, id })),
      totals: { ...data.totals, id: -1 },
      total: data.count,
    },
    isFirstLoad: !data && !error && reportQuery.search === '',
    isUnfiltered: reportQuery.isUnfiltered && !isPlaceholderData,
    error,
    refetch,
    pages: { page, setPage, perPage: PAGE_SIZE },
  };
}

export type Paging = ReturnType<typeof usePaging>;
