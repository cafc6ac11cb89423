import { useGetList } from 'react-admin';

export const VACANT_NOW = { vacant_now: 'true' };
export const EMPTY_NOW = { empty_now: 'true' };

/** How many rooms Tenant Vacancies lists under a filter. */
export function useRoomCount(filter: Record<string, string>) {
  return useGetList('tenant-vacancies', {
    filter,
    sort: { field: 'id', order: 'ASC' },
    pagination: { page: 1, perPage: 1 },
  }).total;
}
