import { ROUTES } from '../../api/generated/routes';
import { fieldFilter } from '../fields/view-fields';
import type { ListProps } from '../registry/definitions';
import { resourceOf } from '../registry/registry';
import { genericTable, listedFieldsOf } from './generic-table';
import { ListPage } from './ListPage';

/** The list of a resource that has none of its own. */
export default function GenericList({ resource }: ListProps) {
  const filters = listedFieldsOf(resource)
    .filter(([source, { choices }]) => choices && ROUTES[resource].filters.includes(source))
    .map(([source, field]) => fieldFilter(source, field));

  return (
    <ListPage
      resource={resource}
      table={genericTable(resource)}
      sort={{ field: 'system_created_at', order: 'DESC' }}
      filters={filters}
      emptyHint={`${resourceOf(resource).label} are listed here once they have been added.`}
    />
  );
}
