import { Card } from '@mui/material';
import type { RenovationTotals } from '../../../api/generated/types';
import { viewFields } from '../../../records/fields/view-fields';
import { ListPage } from '../../../records/list/ListPage';
import { PropertyFilter } from '../../portfolio/properties/PropertyFilter';
import { useListTotals } from '../shared/list-totals';
import { BudgetFigures } from './Budget';
import { RENOVATION_TABLE } from './renovation-table';

const FILTERS = [viewFields('renovations').filter('status', { all: 'All Statuses' })];

function ListTotals() {
  const totals = useListTotals<RenovationTotals>('renovation');
  if (!totals) return null;

  return (
    <Card component="section" aria-label="Totals" sx={{ mb: 2.5 }}>
      <BudgetFigures {...totals} />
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
