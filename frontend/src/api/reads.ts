import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useGetList, useGetOne } from 'react-admin';
import { getJson } from './data-provider';
import type { RecordOf, ResourceName } from './metadata';

/** With `keepsPrevious`, the previous path's data is returned while the new path loads. */
export function useJson<Result>(path: string, { keepsPrevious = false } = {}) {
  return useQuery({
    queryKey: ['json', path],
    queryFn: () => getJson<Result>(path),
    placeholderData: keepsPrevious ? keepPreviousData : undefined,
  });
}

/** A dialog is given its record as it was when the dialog opened. This follows later changes. */
export function useLatest<Name extends ResourceName>(resource: Name, record: RecordOf<Name>) {
  return useGetOne<RecordOf<Name>>(resource, { id: record.id }).data ?? record;
}

/** The largest page that the server allows. */
const ALL_ROWS = { page: 1, perPage: 1000 };

interface AllRecordsOptions {
  sortBy?: string;
  order?: 'ASC' | 'DESC';
  enabled?: boolean;
}

/** Every record that matches a filter, for the few that belong to one other record. */
export function useAllRecords<Name extends ResourceName>(
  resource: Name,
  filter: object,
  { sortBy, order = 'ASC', enabled = true }: AllRecordsOptions = {},
) {
  const sort = sortBy ? { sort: { field: sortBy, order } } : {};
  return useGetList<RecordOf<Name>>(
    resource,
    { filter, ...sort, pagination: ALL_ROWS },
    { enabled },
  );
}
