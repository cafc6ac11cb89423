import type { ButtonProps } from '@mui/material';
import { dayInSingapore, formatDay } from '../../../../../common/calendar';
import type { Notification, OpenWork, WorkItem } from '../../../api/generated/types';
import { hasPermission, labelAndIconOf, pathToRecord } from '../../../records/registry/registry';
import { Badge } from '../../../ui/Badge';
import { useIsPhone } from '../../../ui/breakpoints';
import { formatMoney } from '../../../ui/format';
import { IconTile } from '../../../ui/IconTile';
import { LinkButton } from '../../../ui/links';
import { pathTo } from '../../../ui/paths';
import { DueBadge, PriorityBadge, StatusBadge } from '../shared/badges';
import { NextStepButton } from '../shared/NextStepButton';
import { addressOf, placeOf } from '../shared/place';
import { TaskButton, TaskTick } from '../tasks/completion';
import { Row } from '../tasks/Row';
import { AssignMenu } from './AssignMenu';
import { NotificationStep } from './NotificationStep';
import { SnoozeMenu } from './SnoozeMenu';

interface Ownership {
  isUnassigned: boolean;
  /** Who had it, and can no longer do it. */
  formerOwner?: string | null;
}

/** A phone needs the width for the text. */
function TypeIcon({ resource }: { resource: string }) {
  return !useIsPhone() && <IconTile icon={labelAndIconOf(resource).icon} size={32} />;
}

/** A day to come is plain text among the details, and any other is a badge. */
const dayToCome = ({ due_date, time }: OpenWork) =>
  due_date !== null && due_date > dayInSingapore() && <DueBadge day={due_date} time={time} />;

function WorkBadges({ work }: { work: OpenWork }) {
  const { priority, status, due_date, time } = work;
  return (
    <>
      {(priority === 'urgent' || priority === 'high') && <PriorityBadge priority={priority} />}
      {!dayToCome(work) && <DueBadge day={due_date} time={time} />}
      {status !== 'open' && <StatusBadge status={status} />}
    </>
  );
}

const NEEDS_OWNER = <Badge tone="yellow">Needs a new owner</Badge>;
const WIDE_BUTTON = { size: 'large', sx: { width: '100%', minHeight: 48 } } as const;

type StepProps = Pick<ButtonProps, 'size' | 'variant' | 'sx'> & { work: OpenWork };

/** An inspection is done on its own page. */
function StepButton({ work, ...button }: StepProps) {
  const { resource, id, title } = work;
  if (resource === 'tasks') return <TaskButton task={work} {...WIDE_BUTTON} />;
  if (resource !== 'inspections')
    return <NextStepButton resource={resource} record={work} {...button} />;

  const label = work.status === 'open' ? 'Inspect' : 'Continue';
  return (
    hasPermission('work') && (
      <LinkButton
        size="small"
        variant="outlined"
        {...button}
        to={pathTo(resource, id)}
        aria-label={`${label}: ${title}`}
      >
        {label}
      </LinkButton>
    )
  );
}

/** For somebody who is out on the job: what, where and when, and one large button. */
function FieldRow({ work }: { work: OpenWork }) {
  const variant = work.status === 'in_progress' ? 'contained' : 'outlined';

  return (
    <Row
      isLarge
      title={work.title}
      to={pathTo(work.resource, work.id)}
      badges={<WorkBadges work={work} />}
      details={[dayToCome(work), placeOf(work)]}
      note={work.property && addressOf(work.property)}
      actions={<StepButton work={work} variant={variant} {...WIDE_BUTTON} />}
    />
  );
}

function WorkRow({ work, isUnassigned, formerOwner }: { work: OpenWork } & Ownership) {
  const { resource } = work;
  const isTask = resource === 'tasks';

  return (
    <Row
      lead={isTask ? <TaskTick task={work} /> : <TypeIcon resource={resource} />}
      title={work.title}
      to={pathTo(resource, work.id)}
      badges={
        <>
          <WorkBadges work={work} />
          {formerOwner && NEEDS_OWNER}
        </>
      }
      details={[
        dayToCome(work),
        placeOf(work),
        work.subject,
        work.assignee && work.vendor_name,
        formerOwner && `Was with ${formerOwner}`,
        !isTask && work.display_id,
      ]}
      actions={
        <>
          {!isTask && !isUnassigned && <StepButton work={work} />}
          <AssignMenu item={work} isNextStep={isUnassigned} />
        </>
      }
    />
  );
}

function NotificationRow(props: { notification: Notification } & Ownership) {
  const { notification, isUnassigned, formerOwner } = props;
  const { record, amount, snoozed_until } = notification;

  return (
    <Row
      lead={<TypeIcon resource="follow-ups" />}
      title={notification.subject}
      to={pathToRecord(record)}
      badges={
        <>
          {amount !== null && (
            <Badge tone={notification.is_minor ? 'grey' : 'red'}>{formatMoney(amount)}</Badge>
          )}
          {formerOwner && NEEDS_OWNER}
        </>
      }
      details={[notification.message, snoozed_until && `Back on ${formatDay(snoozed_until)}`]}
      actions={
        <>
          <NotificationStep notification={notification} />
          {isUnassigned && <AssignMenu item={notification} isNextStep={!snoozed_until} />}
          <SnoozeMenu notification={notification} isNextStep={!isUnassigned} />
          {!isUnassigned && <AssignMenu item={notification} />}
        </>
      }
    />
  );
}

export function ItemRow({
  item,
  isUnassigned = false,
}: {
  item: WorkItem;
  isUnassigned?: boolean;
}) {
  const { work, notification, needs_new_owner } = item;
  const named = (work ?? notification)?.assignee?.name ?? work?.vendor_name;
  const ownership = { isUnassigned, formerOwner: needs_new_owner ? named : null };

  if (!work) return notification && <NotificationRow notification={notification} {...ownership} />;
  return hasPermission('read') ? <WorkRow work={work} {...ownership} /> : <FieldRow work={work} />;
}

export const keyOf = ({ work, notification }: WorkItem) => (work ?? notification)?.id;
