import { TICKET_STATUSES } from '../../../../../common/operations';
import { counted } from '../../../../../common/terms';
import { bulkTransition } from '../../../records/bulk/bulk-actions';
import { ListPage } from '../../../records/list/ListPage';
import { bulkAssign } from '../shared/bulk-assign';
import { OWN_FILTERS, TicketFilters, TicketViews } from './list-parts';
import { TICKET_TABLE } from './ticket-table';

const BULK_ACTIONS = [
  bulkAssign('tickets'),
  bulkTransition('tickets', 'start'),
  bulkTransition('tickets', 'resolve', {
    preview: ({ open_work_orders: open }) =>
      open > 0 ? `This leaves ${counted(open, 'work order')} open` : undefined,
  }),
];

export default function TicketList() {
  return (
    <ListPage
      resource="tickets"
      table={TICKET_TABLE}
      sort={{ field: 'open_first', order: 'ASC' }}
      views={<TicketViews shown="list" />}
      moreFilters={<TicketFilters statuses={TICKET_STATUSES} />}
      ownFilters={OWN_FILTERS}
      bulkActions={BULK_ACTIONS}
      emptyHint="Log what a tenant or a colleague reports, with a photo, and follow it until it is resolved."
    />
  );
}
