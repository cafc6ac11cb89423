import { Card } from '@mui/material';
import { formatDollars } from '../../../../../common/money';
import { counted } from '../../../../../common/terms';
import { viewFields } from '../../../records/fields/view-fields';
import { ListPage } from '../../../records/list/ListPage';
import { KeyFigure, KeyFigures } from '../../../ui/cards/KeyFigures';
import { totalOf } from '../../../ui/money';
import { PropertyFilter } from '../../portfolio/properties/PropertyFilter';
import { useAllRows } from '../shared/all-rows';
import { ORDER_TABLE } from './order-tables';

const FILTERS = [viewFields('procurements').filter('status', { all: 'All Statuses' })];

function ListTotals() {
  const orders = useAllRows('procurements');
  if (orders.length === 0) return null;

  const figure = (name: 'total' | 'received_total' | 'committed') =>
    formatDollars(totalOf(orders, name));
  return (
    <Card component="section" aria-label="Totals" sx={{ mb: 2.5 }}>
      <KeyFigures>
        <KeyFigure
          label="Total"
          value={figure('total')}
          note={`Of ${counted(orders.length, 'order')}`}
        />
        <KeyFigure label="Received" value={figure('received_total')} note="At the orders' prices" />
        <KeyFigure label="Committed" value={figure('committed')} note="Approved, still to come" />
      </KeyFigures>
    </Card>
  );
}

export default function OrderList() {
  return (
    <ListPage
      resource="procurements"
      noun="orders"
      table={ORDER_TABLE}
      sort={{ field: 'system_created_at', order: 'DESC' }}
      filters={FILTERS}
      moreFilters={<PropertyFilter />}
      ownFilters={['property_id']}
      views={<ListTotals />}
      emptyHint="Order furniture, supplies or work from a vendor. What you receive becomes assets, stock and a bill."
    />
  );
}
