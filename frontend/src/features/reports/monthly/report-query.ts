import { useState } from 'react';
import type { SortPayload } from 'react-admin';
import { useLocation } from 'react-router';
import type { ReportName } from '../../../../../common/reports';
import { termName } from '../../../../../common/terms';
import type { MoneyAccount } from '../../../api/generated/types';
import { useDebounced } from '../../../api/previews';
import { useFirstMonth } from '../../../records/list/MonthPicker';
import { useMoneyAccounts } from '../../billing/shared/bank-accounts';
import { textOf, type Row, type UrlFilterName } from './report';

export const AGES = {
  days_1_30: '1-30 Days',
  days_31_60: '31-60 Days',
  days_61_90: '61-90 Days',
  days_over_90: 'Over 90 Days',
};

const AGE_NAMES = new Map(
  Object.entries({ ...AGES, not_yet_due: 'Not Yet Due', overdue: 'Overdue' }),
);

/** The label of a URL filter's value. `sampleRow` is a row that matches the filter, if any. */
type FilterLabel = (value: string, sampleRow?: Row) => string | undefined;

const filterLabels = (accounts: MoneyAccount[]): Record<UrlFilterName, FilterLabel> => ({
  account: (_, sampleRow) => sampleRow && textOf(sampleRow, 'account_name'),
  account_type: (type) => termName(type),
  bank_account_id: (id) => accounts.find((account) => account.id === id)?.name,
  overhead: (flag) => (flag === 'true' ? 'Overheads' : 'Properties'),
  property_id: (_, sampleRow) => sampleRow && textOf(sampleRow, 'property_name'),
  age: (age) => AGE_NAMES.get(age),
});

/** Returns the filters that are set in a report's URL. */
function urlFiltersIn(url: URLSearchParams, accounts: MoneyAccount[]) {
  return Object.entries(filterLabels(accounts)).flatMap(([key, labelOf]) => {
    const value = url.get(key);
    return value === null
      ? []
      : { key, value, labelFrom: (sampleRow?: Row) => labelOf(value, sampleRow) };
  });
}

const DEFAULT_SORT: SortPayload = { field: '', order: 'ASC' };

/** A report's search, filters and sort, which the table and its export share. */
export function useReportQuery(name: ReportName) {
  const firstMonth = useFirstMonth();
  const from = name === 'journal' ? firstMonth : undefined;
  const location = useLocation();
  const url = location.pathname + location.search;

  // The search and the sort are reset when the URL changes to another report or month.
  const initial = { url, search: '', sort: DEFAULT_SORT };
  const [chosen, setChosen] = useState(initial);
  if (chosen.url !== url) setChosen(initial);
  const { search, sort } = chosen.url === url ? chosen : initial;
  const debounced = useDebounced(search.trim());

  const { accounts } = useMoneyAccounts();
  const urlFilters = urlFiltersIn(new URLSearchParams(location.search), accounts);
  const filter = Object.fromEntries(urlFilters.map(({ key, value }) => [key, value]));
  if (search && debounced) filter.q = debounced;

  return {
    url,
    urlFilters,
    isUnfiltered: Object.keys(filter).length === 0 && !from,
    search,
    setSearch: (next: string) => setChosen({ url, search: next, sort }),
    sorting: { sort, setSort: (next: SortPayload) => setChosen({ url, search, sort: next }) },
    query: {
      filter: JSON.stringify(filter),
      ...(from && { from }),
      ...(sort.field && { sort: JSON.stringify([sort.field, sort.order]) }),
    },
  };
}

export type ReportQuery = ReturnType<typeof useReportQuery>;
