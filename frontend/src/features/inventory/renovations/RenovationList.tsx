import { Card } from '@mui/material';
import { useListContext } from 'react-admin';
import { counted } from '../../../../../common/terms';
import type { Renovation } from '../../../api/generated/types';
import { useAllRecords } from '../../../api/reads';
import { viewFields } from '../../../records/fields/view-fields';
import { ListPage } from '../../../records/list/ListPage';
import { totalOf } from '../../../ui/money';
import { PropertyFilter } from '../../portfolio/properties/PropertyFilter';
import { BudgetFigures } from './Budget';
import { RENOVATION_TABLE } from './renovation-table';

const FILTERS = [viewFields('renovations').filter('status', { all: 'All Statuses' })];

/** Over every page of the list, as it is filtered. */
function ListTotals() {
  const list = useListContext<Renovation>();
  const isPaged = list.data !== undefined && list.data.length !== list.total;
  const all = useAllRecords('renovations', list.filterValues as object, { enabled: isPaged });
  const { data, total } = isPaged ? all : list;
  // With more renovations than one request returns, the sums would be incomplete.
  if (!data?.length || data.length !== total) return null;

  return (
    <Card component="section" aria-label="Totals" sx={{ mb: 2.5 }}>
      <BudgetFigures
        note={`Of ${counted(data.length, 'renovation')}`}
        budget={totalOf(data, 'budget')}
        spent={totalOf(data, 'spent')}
        committed={totalOf(data, 'committed')}
        remaining={totalOf(data, 'remaining')}
      />
    </Card>
  );
}

export default function RenovationList() {
  return (
    <ListPage
      resource="renovations"
      table={RENOVATION_TABLE}
      sort={{ field: 'start_date', order: 'DESC' }}
      filters={FILTERS}
      moreFilters={<PropertyFilter />}
      ownFilters={['property_id']}
      views={<ListTotals />}
      emptyHint="A renovation holds the orders, work orders and bills of a fit-out against one budget."
    />
  );
}
