import { viewFields } from '../../../records/fields/view-fields';
import { ListPage } from '../../../records/list/ListPage';
import { PropertyFilter } from '../../portfolio/properties/PropertyFilter';
import { DELIVERY_TABLE } from './order-tables';

const FILTERS = [viewFields('deliveries').filter('status', { all: 'All Statuses' })];

export default function DeliveryList() {
  return (
    <ListPage
      resource="deliveries"
      table={DELIVERY_TABLE}
      sort={{ field: 'date', order: 'DESC' }}
      filters={FILTERS}
      moreFilters={<PropertyFilter />}
      ownFilters={['property_id']}
      emptyHint="Choose Receive on an approved order when something arrives."
    />
  );
}
