import Repeat from '@mui/icons-material/RepeatOutlined';
import { Box } from '@mui/material';
import { lazy } from 'react';
import { formatDollars, toCents, toDollars } from '../../../../../common/money';
import { termName } from '../../../../../common/terms';
import type { Delivery, OrderLineView, Procurement } from '../../../api/generated/types';
import { useAllRecords } from '../../../api/reads';
import { ActionButton } from '../../../records/buttons/ActionButton';
import { PdfButton } from '../../../records/buttons/PdfButton';
import { DetailPage } from '../../../records/detail/DetailPage';
import { RecordActions } from '../../../records/detail/RecordActions';
import { viewFields } from '../../../records/fields/view-fields';
import { LinkFact, RecordLink } from '../../../records/links/RecordLink';
import { withRowLinks } from '../../../records/list/row-links';
import type { RecordProps } from '../../../records/registry/definitions';
import { Amount, amountColumn } from '../../../ui/Amount';
import { DetailCard } from '../../../ui/cards/DetailCard';
import { Fact, FactsCard } from '../../../ui/cards/Facts';
import { formatNumber, joinNonEmpty } from '../../../ui/format';
import { DataTable } from '../../../ui/table/DataTable';
import type { Column, TableLayout } from '../../../ui/table/table';
import { Totals } from '../../../ui/Totals';
import { TwoLines } from '../../../ui/TwoLines';
import { ProgressBadge } from '../shared/ProgressBadge';
import { RenovationCard } from '../shared/RenovationCard';
import { DELIVERY_TABLE } from './order-tables';
import {
  describeLine,
  describeLines,
  describeRooms,
  destinationOf,
  outstandingOn,
  vendorOf,
} from './order-text';
import { OrderNextStep } from './OrderNextStep';
import { VoidDeliveryButton } from './VoidDeliveryButton';

const OrderForm = lazy(() => import('./OrderForm'));
const { Field } = viewFields('procurements');

function placeOf({ kind, room_ids, quantity }: OrderLineView, order: Procurement): string {
  if (kind !== 'asset') return termName(kind);
  if (!room_ids?.length) return order.property ? 'For the common area' : 'For the store';
  const each = room_ids.length > 1 ? `${quantity / room_ids.length} each for` : 'For';
  return `${each} ${describeRooms(room_ids, order.rooms)}`;
}

const countColumn = (label: string, count: (line: OrderLineView) => number) =>
  ({
    label,
    align: 'right',
    render: (line) => formatNumber(count(line)),
  }) satisfies Column<OrderLineView>;

function lineTable(order: Procurement): TableLayout<OrderLineView> {
  const isPlaced = order.status !== 'draft' && order.status !== 'cancelled';
  const rest = order.status === 'closed' ? 'Not Coming' : 'To Come';
  const progress = [
    countColumn('Received', (line) => line.received),
    countColumn(rest, outstandingOn),
  ];

  return {
    columns: [
      {
        label: 'Item',
        render: (line) => (
          <TwoLines below={placeOf(line, order)}>
            {line.supply_id ? (
              <RecordLink page="supplies" id={line.supply_id}>
                {line.description}
              </RecordLink>
            ) : (
              line.description
            )}
          </TwoLines>
        ),
      },
      countColumn('Ordered', (line) => line.quantity),
      ...(isPlaced ? progress : []),
      amountColumn('Price', (line) => line.unit_price),
      amountColumn('Amount', (line) => line.amount),
    ],
    summary: (line) => ({
      title: describeLine(line),
      details: [
        `At ${formatDollars(line.unit_price)}`,
        placeOf(line, order),
        isPlaced && `${line.received} received, ${outstandingOn(line)} ${rest.toLowerCase()}`,
      ],
      aside: <Amount dollars={line.amount} strong />,
    }),
  };
}

function totalsOf({ status, total, received_total }: Procurement): [string, number][] {
  if (status !== 'partly_received' && status !== 'closed') return [['Total', total]];
  return [
    ['Total', total],
    ['Received', received_total],
    [
      status === 'closed' ? 'Not coming' : 'To come',
      toDollars(toCents(total) - toCents(received_total)),
    ],
  ];
}

function LinesCard({ order }: { order: Procurement }) {
  return (
    <DetailCard title="Lines" flush>
      <Box sx={{ '& tr > * + *': { pl: 0 } }}>
        <DataTable label="Lines" table={lineTable(order)} rows={order.lines} />
      </Box>
      <Box sx={{ px: { xs: 2, sm: 2.5 }, py: 1.5, borderTop: 1, borderColor: 'divider' }}>
        <Box sx={{ maxWidth: { sm: 260 }, ml: 'auto' }}>
          <Totals lines={totalsOf(order)} />
        </Box>
      </Box>
    </DetailCard>
  );
}

const UNDO: Column<Delivery> = {
  label: 'Undo',
  align: 'right',
  render: (row) => <VoidDeliveryButton delivery={row} size="small" />,
};

function DeliveriesCard({ order }: { order: Procurement }) {
  const { data } = useAllRecords('deliveries', { procurement_id: order.id }, { sortBy: 'date' });
  if (!data?.length) return null;

  const columns = DELIVERY_TABLE.columns.filter(
    ({ label }) => label !== 'For' && label !== 'Order',
  );
  if (data.some((delivery) => delivery.available_actions.includes('void'))) columns.push(UNDO);

  return (
    <DetailCard title="Deliveries" flush>
      <DataTable
        label="Deliveries"
        table={withRowLinks('deliveries', { ...DELIVERY_TABLE, columns })}
        rows={data}
      />
    </DetailCard>
  );
}

function OrderFacts({ order }: { order: Procurement }) {
  const { property } = order;
  return (
    <FactsCard title="Order Details">
      <LinkFact label="Vendor" page="vendors" id={order.vendor_id} value={vendorOf(order)} />
      {property ? (
        <LinkFact label="For" page="properties" id={property.id} value={property.property_name} />
      ) : (
        <Fact label="For" value={destinationOf(order)} />
      )}
      <Field record={order} source="approved_on" />
      <Field record={order} source="expected_date" />
      {order.notes && <Field record={order} source="notes" wide />}
    </FactsCard>
  );
}

export default function OrderDetail(props: RecordProps<'procurements'>) {
  const { resource, record: order } = props;
  const available_actions = order.available_actions.filter(
    (one) => one === 'edit' || one === 'delete',
  );

  return (
    <DetailPage
      title={describeLines(order.lines)}
      subtitle={joinNonEmpty(' · ', order.procurement_number, vendorOf(order))}
      badge={<ProgressBadge status={order.status} />}
      actions={
        <>
          <PdfButton path={`procurements/${order.id}/pdf`} />
          <ActionButton
            action="edit"
            resource={resource}
            startIcon={<Repeat />}
            dialog={<OrderForm resource={resource} repeats={order} />}
          >
            Repeat
          </ActionButton>
          <RecordActions resource={resource} record={{ ...order, available_actions }} />
        </>
      }
      aside={
        <>
          <OrderFacts order={order} />
          {order.property && <RenovationCard {...props} />}
        </>
      }
    >
      <OrderNextStep order={order} />
      <LinesCard order={order} />
      <DeliveriesCard order={order} />
    </DetailPage>
  );
}
