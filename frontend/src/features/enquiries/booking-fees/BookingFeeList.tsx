import { viewFields } from '../../../records/fields/view-fields';
import { ListPage } from '../../../records/list/ListPage';
import { monthFilter } from '../../../records/list/months';
import { FEE_TABLE } from './fee-table';

const { filter } = viewFields('booking-fees');

export default function BookingFeeList() {
  return (
    <ListPage
      resource="booking-fees"
      table={FEE_TABLE}
      actions={null}
      sort={{ field: 'date', order: 'DESC' }}
      filters={[filter('status'), monthFilter()]}
      emptyHint="Record a booking fee when you hold a room for an enquiry."
    />
  );
}
