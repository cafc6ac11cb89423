import { Box, Button } from '@mui/material';
import type { Day } from '../../../../../common/calendar';
import type { Service, WorkOrder } from '../../../api/generated/types';
import { mayAccess } from '../../../records/registry/registry';
import { Badge } from '../../../ui/Badge';
import { useOpenDialog } from '../../../ui/dialogs/DialogHost';
import { pathTo } from '../../../ui/paths';
import type { TableLayout } from '../../../ui/table/table';
import { whoDoes } from '../maintenance/work-order-table';
import { TwoLines } from '../../../ui/TwoLines';
import { StatusBadge } from '../shared/badges';
import { useOneTapStep } from '../shared/row-commands';
import { formatTime } from '../shared/when';
import { formatVisitDay } from './rhythm';
import { MoveDialog, SkipDialog } from './visit-dialogs';

export interface Visit {
  /** The date of the service that it is for. */
  date: Day;
  /** The day on which it takes place. */
  day: Day;
  /** A later date has no work order yet. */
  order?: WorkOrder;
}

export function visitsOf(orders: WorkOrder[]): Visit[] {
  return orders.flatMap((order) => {
    const { visit_date: date, scheduled_date } = order;
    return date ? { date, day: scheduled_date ?? date, order } : [];
  });
}

function VisitBadge({ order }: Visit) {
  if (!order) return <Badge tone="outlined">Planned</Badge>;
  if (order.status !== 'cancelled') return <StatusBadge status={order.status} />;
  return <Badge tone="grey">{order.withdrawn ? 'Withdrawn' : 'Skipped'}</Badge>;
}

const buttons = { display: 'flex', justifyContent: 'flex-end', '& button': { minWidth: 52 } };

function VisitButtons({ service, visit }: { service: Service; visit: Visit }) {
  const { date, day, order } = visit;
  const openDialog = useOpenDialog();
  const { mutate } = useOneTapStep('maintenance');
  const about = { serviceId: service.id, visitDate: date, day };
  const button = (label: string, onClick: () => void) => (
    <Button size="small" aria-label={`${label} ${formatVisitDay(day)}`} onClick={onClick}>
      {label}
    </Button>
  );

  function offered() {
    if (!mayAccess('services', 'edit')) return null;
    if (order?.status === 'cancelled' && !order.withdrawn && service.status === 'active') {
      return button('Reopen', () => mutate({ record: order, action: 'reopen', past: 'reopened' }));
    }
    if (order && order.status !== 'open') return null;
    return (
      <>
        {button('Move', () => openDialog(<MoveDialog {...about} />))}
        {button('Skip', () => openDialog(<SkipDialog {...about} />))}
      </>
    );
  }
  return <Box sx={buttons}>{offered()}</Box>;
}

const describeMove = ({ date, day }: Visit) =>
  date === day ? null : `Moved from ${formatVisitDay(date)}`;

export function visitTable(service: Service): TableLayout<Visit> {
  function timeOf({ order }: Visit) {
    const time = (order ?? service).scheduled_time;
    return time && formatTime(time);
  }

  return {
    columns: [
      {
        label: 'Day',
        primary: true,
        nowrap: true,
        render: (visit) => (
          <TwoLines below={describeMove(visit)}>{formatVisitDay(visit.day)}</TwoLines>
        ),
      },
      { label: 'Time', render: timeOf },
      { label: 'Who', render: ({ order }) => whoDoes(order ?? service) },
      { label: 'Status', render: (visit) => <VisitBadge {...visit} /> },
      {
        label: 'Actions',
        align: 'right',
        render: (visit) => <VisitButtons service={service} visit={visit} />,
      },
    ],
    summary: (visit) => ({
      title: formatVisitDay(visit.day),
      details: [<VisitBadge key="status" {...visit} />, timeOf(visit), describeMove(visit)],
      aside: <VisitButtons service={service} visit={visit} />,
    }),
    linkTo: ({ order }) => order && pathTo('maintenance', order.id),
  };
}
