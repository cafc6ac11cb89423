import type { ResourceName } from '../../api/metadata';
import { pathTo } from '../../ui/paths';
import type { TableLayout } from '../../ui/table/table';
import { isResource, resourceOf } from '../registry/registry';

/** Links each row to its detail page, unless the table has links of its own or there is no page. */
export function withRowLinks<Row extends { id: string }>(
  resource: ResourceName,
  table: TableLayout<Row>,
): TableLayout<Row> {
  const hasPage = isResource(resource) && resourceOf(resource).detail !== null;
  return hasPage ? { linkTo: ({ id }) => pathTo(resource, id), ...table } : table;
}
