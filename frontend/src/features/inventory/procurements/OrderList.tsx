import { viewFields } from '../../../records/fields/view-fields';
import { ListPage } from '../../../records/list/ListPage';
import { PropertyFilter } from '../../portfolio/properties/PropertyFilter';
import { ORDER_TABLE } from './order-tables';

const FILTERS = [viewFields('procurements').filter('status', { all: 'All Statuses' })];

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
      emptyHint="Order furniture, supplies or work from a vendor. What you receive becomes assets, stock and a bill."
    />
  );
}
