import { useListContext } from 'react-admin';
import type { RecordOf } from '../../../api/metadata';
import { useAllRecords } from '../../../api/reads';

/** Every page of the list, as it is filtered. Nothing if one request cannot return them, since sums would be short. */
export function useAllRows<Name extends 'renovations' | 'procurements'>(resource: Name) {
  const list = useListContext<RecordOf<Name>>();
  const isPaged = list.data !== undefined && list.data.length !== list.total;
  const all = useAllRecords(resource, list.filterValues as object, { enabled: isPaged });
  const { data, total } = isPaged ? all : list;
  return data && data.length === total ? data : [];
}
