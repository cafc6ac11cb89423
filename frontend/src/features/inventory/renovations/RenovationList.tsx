import { Card } from '@mui/material';
import { counted } from '../../../../../common/terms';
import { viewFields } from '../../../records/fields/view-fields';
import { ListPage } from '../../../records/list/ListPage';
import { totalOf } from '../../../ui/money';
import { PropertyFilter } from '../../portfolio/properties/PropertyFilter';
import { useAllRows } from '../shared/all-rows';
import { BudgetFigures } from './Budget';
import { RENOVATION_TABLE } from './renovation-table';

const FILTERS = [viewFields('renovations').filter('status', { all: 'All Statuses' })];

function ListTotals() {
  const all = useAllRows('renovations');
  const data = all.filter(({ status }) => status !== 'cancelled');
  if (data.length === 0) return null;

  return (
    <Card component="section" aria-label="Totals" sx={{ mb: 2.5 }}>
      <BudgetFigures
        note={`Of ${counted(data.length, 'renovation')}${data.length < all.length ? ', not counting the cancelled' : ''}`}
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
