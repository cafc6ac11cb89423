import { Card } from '@mui/material';
import { formatDollars } from '../../../../../common/money';
import type { OrderTotals } from '../../../api/generated/types';
import { viewFields } from '../../../records/fields/view-fields';
import { ListPage } from '../../../records/list/ListPage';
import { KeyFigure, KeyFigures } from '../../../ui/cards/KeyFigures';
import { PropertyFilter } from '../../portfolio/properties/PropertyFilter';
import { useListTotals } from '../shared/list-totals';
import { ORDER_TABLE } from './order-tables';

const FILTERS = [viewFields('procurements').filter('status', { all: 'All Statuses' })];

function ListTotals() {
  const totals = useListTotals<OrderTotals>('order');
  if (!totals) return null;

  const { total, received_total, committed, note } = totals;
  return (
    <Card component="section" aria-label="Totals" sx={{ mb: 2.5 }}>
      <KeyFigures>
        <KeyFigure label="Total" value={formatDollars(total)} note={note} />
        <KeyFigure
          label="Received"
          value={formatDollars(received_total)}
          note="At the orders' prices"
        />
        <KeyFigure
          label="Committed"
          value={formatDollars(committed)}
          note="Approved, still to come"
        />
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
