import { useGetList } from 'react-admin';
import type { ResourceName } from '../../../api/metadata';

/** For a card that shows only if it has rows. A failure counts as some, so that the card reports it. */
export function useHasRecords(resource: ResourceName, filter: object): boolean {
  const { total, error } = useGetList(resource, { filter, pagination: { page: 1, perPage: 1 } });
  return Boolean(total ?? error);
}
