import { isOpen } from '../../../../../common/operations';
import type { WorkOrder } from '../../../api/generated/types';
import { viewFields } from '../../../records/fields/view-fields';
import { joinNonEmpty } from '../../../ui/format';
import type { TableLayout } from '../../../ui/table/table';
import { TwoLines } from '../../../ui/TwoLines';
import { DueBadge, StatusBadge } from '../shared/badges';
import { NextStepButton } from '../shared/NextStepButton';
import { placeOf } from '../shared/place';
import { BadgeRow, PhotoAndNextStep, WorkTitle } from '../shared/row-parts';

const { column } = viewFields('maintenance');

/** Who does a work order, or a service's visits. */
export const whoDoes = ({ vendor, assignee }: Pick<WorkOrder, 'vendor' | 'assignee'>) =>
  joinNonEmpty(', ', vendor?.name, assignee?.name) || null;

function progressOf({ checklist, status }: WorkOrder) {
  const ticked = checklist?.filter(({ done }) => done).length;
  return ticked && isOpen(status) ? `${ticked} of ${checklist?.length} ticked` : null;
}

/** When the work was done, or else when it is to be. */
function whenOf({ completed_on, scheduled_date, scheduled_time, status }: WorkOrder) {
  if (completed_on) return <DueBadge day={completed_on} status={status} />;
  if (!scheduled_date) return 'No date';
  return <DueBadge day={scheduled_date} time={scheduled_time} status={status} />;
}

const nextStep = (order: WorkOrder) => <NextStepButton resource="maintenance" record={order} />;

export const WORK_ORDER_TABLE: TableLayout<WorkOrder> = {
  columns: [
    column('title', {
      label: 'Work Order',
      render: (row) => (
        <WorkTitle
          resource="maintenance"
          record={row}
          below={`${row.work_order_number} · ${placeOf(row)}`}
        />
      ),
    }),
    column('category'),
    column('scheduled_date', { render: whenOf }),
    { label: 'Who', render: whoDoes },
    column('status', {
      sortBy: 'open_first',
      render: (row) => (
        <TwoLines below={progressOf(row)}>
          <StatusBadge status={row.status} />
        </TwoLines>
      ),
    }),
    { label: 'Next Step', align: 'right', render: nextStep },
  ],
  summary: (row) => ({
    title: row.title,
    details: [placeOf(row), whoDoes(row), progressOf(row)],
    below: (
      <BadgeRow>
        <StatusBadge status={row.status} />
        {whenOf(row)}
      </BadgeRow>
    ),
    aside: <PhotoAndNextStep resource="maintenance" record={row} />,
  }),
};
