import { bulkDelete, bulkTransition } from '../../../records/bulk/bulk-actions';
import { viewFields } from '../../../records/fields/view-fields';
import { ListPage } from '../../../records/list/ListPage';
import { ENQUIRY_TABLE, EnquiryFilters, OWN_FILTERS } from './enquiry-parts';

const { filter } = viewFields('enquiries');

const BULK_ACTIONS = [
  bulkTransition('enquiries', 'lose', { label: 'Mark as Lost', done: 'marked as lost' }),
  bulkDelete('enquiries'),
];

export default function EnquiryList() {
  return (
    <ListPage
      resource="enquiries"
      page="enquiry-list"
      table={ENQUIRY_TABLE}
      sort={{ field: 'enquiry_number', order: 'DESC' }}
      filters={[filter('status')]}
      moreFilters={<EnquiryFilters />}
      ownFilters={OWN_FILTERS}
      bulkActions={BULK_ACTIONS}
      emptyHint="Log whoever asks for a room, and follow them through a viewing and a hold to their tenancy."
    />
  );
}
