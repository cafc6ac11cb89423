import type { RecordPointer } from '../api/records';
import { pathTo } from '../paths';

/** The page that shows a record. Some have none of their own. */
export function pathToRecord({ resource, id, display_id, parent_id }: RecordPointer): string {
  switch (resource) {
    case 'tenants':
      return pathTo(resource, display_id);
    case 'property-leases':
      return pathTo('properties', parent_id ?? undefined);
    case 'bank-accounts':
      return pathTo('bank-lines');
    case 'settings':
      return pathTo(resource);
    default:
      return pathTo(resource, id);
  }
}
