import { Box } from '@mui/material';
import { dayInSingapore, formatDay } from '../../../../../common/calendar';
import { formatDollars } from '../../../../../common/money';
import type { Renovation } from '../../../api/generated/types';
import { DetailPage } from '../../../records/detail/DetailPage';
import { RecordActions } from '../../../records/detail/RecordActions';
import { viewFields } from '../../../records/fields/view-fields';
import { LinkFact, RecordLink } from '../../../records/links/RecordLink';
import type { RecordProps } from '../../../records/registry/definitions';
import { DetailCard } from '../../../ui/cards/DetailCard';
import { Fact, FactsCard } from '../../../ui/cards/Facts';
import { formatOptionalDay, joinNonEmpty } from '../../../ui/format';
import { NextStepCard, type Step } from '../shared/NextStepCard';
import { ProgressBadge } from '../shared/ProgressBadge';
import { BudgetFigures } from './Budget';
import { RenovationBillsCard, RenovationOrdersCard } from './CostCards';

const { Field } = viewFields('renovations');

function advice(renovation: Renovation): string {
  const { status, start_date, end_date, completed_on, committed, reason, rooms } = renovation;
  const today = dayInSingapore();
  const awaited =
    committed > 0
      ? `${formatDollars(committed)} of its orders is still to be received or closed.`
      : null;

  if (status === 'cancelled') {
    return joinNonEmpty(' ', 'It is cancelled.', awaited, reason && `The reason: ${reason}`);
  }
  if (status === 'completed') {
    return joinNonEmpty(' ', `It was completed on ${formatOptionalDay(completed_on)}.`, awaited);
  }
  if (end_date < today) {
    const offered = rooms.length > 0 ? ', and its rooms are being offered again' : '';
    return `It was to end on ${formatDay(end_date)}${offered}. Complete it, or edit its end date.`;
  }
  if (status === 'planned') {
    return `It ${start_date < today ? 'was' : 'is'} to start on ${formatDay(start_date)}. Order what it needs, and start it when the work begins.`;
  }
  return joinNonEmpty(
    ' ',
    `It is to end on ${formatDay(end_date)}. Complete it when the work is done.`,
    awaited,
  );
}

function stepsOf({ status, end_date }: Renovation): Step[] {
  const starts = status === 'planned' && end_date >= dayInSingapore();
  return [
    {
      action: 'start',
      label: 'Start',
      isNext: starts,
      description:
        'Its dates stay as they are, and so do the days on which its rooms are unavailable.',
    },
    {
      action: 'complete',
      label: 'Complete',
      isNext: !starts,
      description:
        'Its rooms can be let from the day on which it is completed: today, unless you give another.',
    },
    {
      action: 'cancel',
      label: 'Cancel Renovation',
      description:
        'Its rooms can be let again. Its orders, work orders and bills stay as they are.',
    },
    {
      action: 'reopen',
      label: 'Reopen',
      description: 'Its rooms are unavailable on its days again.',
    },
  ];
}

function RenovationFacts({ renovation }: { renovation: Renovation }) {
  const { property, rooms } = renovation;
  const links = (
    <Box sx={{ display: 'flex', flexWrap: 'wrap', columnGap: 1.5 }}>
      {rooms.map(({ id, room_number }) => (
        <RecordLink key={id} page="rooms" id={id}>
          {room_number}
        </RecordLink>
      ))}
    </Box>
  );

  return (
    <FactsCard title="Renovation Details">
      <LinkFact
        label="Property"
        page="properties"
        id={property.id}
        value={property.property_name}
        wide
      />
      <Fact label="Rooms" value={rooms.length > 0 ? links : 'None is closed for it'} wide />
      <Field record={renovation} source="start_date" />
      <Field record={renovation} source="end_date" />
      {renovation.description && <Field record={renovation} source="description" wide />}
    </FactsCard>
  );
}

export default function RenovationDetail(props: RecordProps<'renovations'>) {
  const { resource, record } = props;
  const available_actions = record.available_actions.filter(
    (one) => one === 'edit' || one === 'delete',
  );

  return (
    <DetailPage
      title={record.title}
      subtitle={`${record.renovation_number} · ${record.property.property_name}`}
      badge={<ProgressBadge status={record.status} />}
      actions={<RecordActions resource={resource} record={{ ...record, available_actions }} />}
      aside={<RenovationFacts renovation={record} />}
      trailing={<RenovationBillsCard {...props} />}
    >
      <NextStepCard {...props} steps={stepsOf(record)}>
        {advice(record)}
      </NextStepCard>
      <DetailCard title="Budget" flush>
        <BudgetFigures {...record} />
      </DetailCard>
      <RenovationOrdersCard {...props} />
    </DetailPage>
  );
}
