import { useGetList } from 'react-admin';
import type { ResourceName } from '../../../api/metadata';

/** How many records match a filter, once that is known. */
export function useCount(resource: ResourceName, filter: object) {
  return useGetList(resource, { filter, pagination: { page: 1, perPage: 1 } }).total;
}
