import { WORK_ORDER_STATUSES } from '../../../../../common/operations';
import { counted } from '../../../../../common/terms';
import { bulkCorrection, bulkTransition } from '../../../records/bulk/bulk-actions';
import { viewFields } from '../../../records/fields/view-fields';
import { ListPage } from '../../../records/list/ListPage';
import { MoreFilters } from '../../../records/list/MoreFilters';
import { hasPermission } from '../../../records/registry/registry';
import { PropertyFilter } from '../../portfolio/properties/PropertyFilter';
import { bulkAssign } from '../shared/bulk-assign';
import { AssigneeFilter, ChoiceFilter, StatusFilter } from '../shared/filters';
import { WORK_ORDER_TABLE } from './work-order-table';

const { filter } = viewFields('maintenance');

const BULK_ACTIONS = [
  bulkAssign('maintenance'),
  bulkTransition('maintenance', 'start'),
  bulkTransition('maintenance', 'complete', {
    preview({ checklist }) {
      const unticked = checklist?.filter(({ done }) => !done).length;
      return unticked ? `${counted(unticked, 'checklist item')} not ticked` : undefined;
    },
  }),
  bulkCorrection('maintenance', 'scheduled_date', { label: 'Reschedule', done: 'rescheduled' }),
  bulkTransition('maintenance', 'cancel', { isDestructive: true }),
];

export default function WorkOrderList() {
  // Without it, a user is given only their own work orders.
  const seesAll = hasPermission('read');

  return (
    <ListPage
      resource="maintenance"
      noun="work orders"
      table={WORK_ORDER_TABLE}
      sort={{ field: 'open_first', order: 'ASC' }}
      moreFilters={
        <>
          <StatusFilter statuses={WORK_ORDER_STATUSES} hasCosts={seesAll} />
          {seesAll && (
            <>
              <AssigneeFilter />
              <MoreFilters sources={['category', 'property_id']}>
                <ChoiceFilter {...filter('category')} />
                <PropertyFilter />
              </MoreFilters>
            </>
          )}
        </>
      }
      ownFilters={['assignee_id', 'property_id']}
      bulkActions={seesAll ? BULK_ACTIONS : undefined}
      emptyHint={
        seesAll
          ? 'A work order is a job for a vendor or a colleague. Make one here, or from a ticket.'
          : 'The jobs that you are given show here.'
      }
    />
  );
}
