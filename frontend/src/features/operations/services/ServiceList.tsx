import { counted } from '../../../../../common/terms';
import { bulkTransition } from '../../../records/bulk/bulk-actions';
import { viewFields } from '../../../records/fields/view-fields';
import { CreateButton } from '../../../records/form/form-buttons';
import { ListPage } from '../../../records/list/ListPage';
import { BillVisitsButton } from '../costing/BillVisitsButton';
import { PropertyFilter } from '../../portfolio/properties/PropertyFilter';
import { placeOf } from '../shared/place';
import { describePause, RESUME_EFFECT } from './pausing';
import { SERVICE_TABLE } from './service-table';

const { filter } = viewFields('services');

const BULK_ACTIONS = [
  bulkTransition('services', 'pause', {
    describe: describePause,
    preview: (row) => counted(row.upcoming_visits, 'upcoming visit'),
  }),
  bulkTransition('services', 'resume', { describe: () => RESUME_EFFECT }),
];

export default function ServiceList() {
  return (
    <ListPage
      resource="services"
      table={SERVICE_TABLE}
      actions={
        <>
          <BillVisitsButton />
          <CreateButton resource="services" />
        </>
      }
      sort={{ field: 'next_date', order: 'ASC' }}
      filters={[filter('status', { all: 'All Statuses' }), filter('category')]}
      moreFilters={<PropertyFilter />}
      ownFilters={['property_id']}
      bulkActions={BULK_ACTIONS}
      rowName={(row) => `${row.title} at ${placeOf(row)}`}
      emptyHint="Set up work that repeats, such as weekly cleaning or quarterly aircon servicing. Each visit becomes a work order two weeks ahead."
    />
  );
}
