import { INSPECTION_STATUSES } from '../../../../../common/inspections';
import { viewFields } from '../../../records/fields/view-fields';
import { ListPage } from '../../../records/list/ListPage';
import { MoreFilters } from '../../../records/list/MoreFilters';
import { hasPermission } from '../../../records/registry/registry';
import { PropertyFilter } from '../../portfolio/properties/PropertyFilter';
import { bulkCorrection } from '../../../records/bulk/bulk-actions';
import { bulkAssign } from '../shared/bulk-assign';
import { AssigneeFilter, ChoiceFilter, StatusFilter } from '../shared/filters';
import { INSPECTION_TABLE } from './inspection-table';
import { useOutbox } from './outbox';
import { RefusedChanges } from './RefusedChanges';

const { filter } = viewFields('inspections');

const BULK_ACTIONS = [
  bulkAssign('inspections'),
  bulkCorrection('inspections', 'date', { label: 'Reschedule', done: 'rescheduled' }),
];

export default function InspectionList() {
  // Without it, a user is given only their own inspections.
  const seesAll = hasPermission('read');
  const columns = INSPECTION_TABLE.columns.filter(({ label }) => seesAll || label !== 'Tenant');

  return (
    <>
      {/* An inspection that was deleted, or given to somebody else, has no page to show these. */}
      <RefusedChanges changes={useOutbox().unsent} />
      <ListPage
        resource="inspections"
        table={{ ...INSPECTION_TABLE, columns }}
        sort={{ field: 'open_first', order: 'ASC' }}
        moreFilters={
          <>
            <StatusFilter statuses={INSPECTION_STATUSES} />
            {seesAll && (
              <>
                <AssigneeFilter />
                <MoreFilters sources={['kind', 'property_id']}>
                  <ChoiceFilter {...filter('kind')} />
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
            ? 'An inspection records the state of a room at move-in and at move-out. Plan one here, or on a tenancy’s page.'
            : 'The inspections that you are given show here.'
        }
      />
    </>
  );
}
