import { Box } from '@mui/material';
import { formatDay } from '../../../../../common/calendar';
import { formatDollars } from '../../../../../common/money';
import type { Delivery, Procurement } from '../../../api/generated/types';
import { viewFields } from '../../../records/fields/view-fields';
import { RecordLink } from '../../../records/links/RecordLink';
import { Amount, amountColumn } from '../../../ui/Amount';
import { joinNonEmpty } from '../../../ui/format';
import type { TableLayout } from '../../../ui/table/table';
import { TwoLines } from '../../../ui/TwoLines';
import { AmountWithStatus, amountCell } from '../../billing/shared/MoneyBadge';
import { ProgressBadge } from '../shared/ProgressBadge';
import { describeLines, destinationOf, vendorOf } from './order-text';

const orders = viewFields('procurements');
const deliveries = viewFields('deliveries');

const totalOf = ({ total, received_total, status }: Procurement, strong?: boolean) => (
  <Box sx={{ textAlign: 'right' }}>
    <TwoLines below={status === 'closed' ? `${formatDollars(received_total)} received` : null}>
      <Amount dollars={total} strong={strong} isVoid={status === 'cancelled'} />
    </TwoLines>
  </Box>
);

/** `whose` says what the page does not: where the order goes, or whom it is from. */
const orderTable = (whose: (order: Procurement) => string): TableLayout<Procurement> => ({
  columns: [
    orders.numberColumn('procurement_number'),
    {
      label: 'For',
      render: (order) => <TwoLines below={whose(order)}>{describeLines(order.lines)}</TwoLines>,
    },
    { label: 'Vendor', sortBy: 'vendor_name', render: vendorOf },
    orders.column('expected_date', { label: 'Deliver By' }),
    orders.column('total', { render: (order) => totalOf(order) }),
    amountColumn('To Come', (order) => order.committed, 'committed'),
    orders.column('status', { render: ({ status }) => <ProgressBadge status={status} /> }),
  ],
  summary: (order) => ({
    title: describeLines(order.lines),
    details: [order.procurement_number, vendorOf(order), destinationOf(order)],
    aside: (
      <Box sx={{ display: 'grid', justifyItems: 'end', gap: 0.5 }}>
        {totalOf(order, true)}
        <ProgressBadge status={order.status} />
      </Box>
    ),
  }),
});

export const ORDER_TABLE = orderTable((order) =>
  joinNonEmpty(' · ', destinationOf(order), order.renovation?.label),
);

export const ORDERS_BY_VENDOR = orderTable(vendorOf);

/** What a card has no room for. */
export const WIDE_ORDER_COLUMNS = ['Vendor', 'Deliver By', 'To Come'];

export const DELIVERY_TABLE: TableLayout<Delivery> = {
  columns: [
    deliveries.numberColumn('delivery_number'),
    {
      label: 'Received',
      sortBy: 'date',
      render: ({ date, lines, status }) => (
        <TwoLines below={joinNonEmpty(' · ', formatDay(date), status === 'void' ? 'Void' : null)}>
          {describeLines(lines)}
        </TwoLines>
      ),
    },
    { label: 'For', render: destinationOf },
    {
      label: 'Order',
      nowrap: true,
      render: ({ procurement }) => (
        <RecordLink page="procurements" id={procurement.id}>
          {procurement.display_id}
        </RecordLink>
      ),
    },
    {
      label: 'Bill',
      nowrap: true,
      render: ({ bill }) =>
        bill && (
          <RecordLink page="bills" id={bill.id}>
            {bill.display_id}
          </RecordLink>
        ),
    },
    deliveries.column('amount', { render: amountCell }),
  ],
  summary: (delivery) => ({
    title: describeLines(delivery.lines),
    details: [delivery.delivery_number, formatDay(delivery.date), delivery.bill?.display_id],
    aside: <AmountWithStatus dollars={delivery.amount} status={delivery.status} />,
  }),
};
