import Archive from '@mui/icons-material/ArchiveOutlined';
import DoneAll from '@mui/icons-material/DoneAll';
import Storage from '@mui/icons-material/StorageOutlined';
import { Box, Button, List, ListItem, ListItemButton, Typography } from '@mui/material';
import { type ComponentProps, type ReactNode, useState } from 'react';
import { Link } from 'react-router';
import { formatDay } from '../../../../common/calendar';
import type { Notification, Notifications } from '../../api/generated/types';
import { labelAndIconOf, pathToRecord } from '../../records/registry/registry';
import { Badge } from '../../ui/Badge';
import { EmptyState } from '../../ui/EmptyState';
import { formatMoney, formatNumber, joinNonEmpty } from '../../ui/format';
import { IconTile } from '../../ui/IconTile';
import { pathTo } from '../../ui/paths';
import { SecondaryText } from '../../ui/TwoLines';
import { AssignMenu } from '../operations/agenda/AssignMenu';
import { NotificationStep } from '../operations/agenda/NotificationStep';
import { SnoozeMenu } from '../operations/agenda/SnoozeMenu';

interface EntryProps {
  to: ComponentProps<typeof Link>['to'];
  icon: ComponentProps<typeof IconTile>['icon'];
  subject: string;
  message: string;
  badge?: ReactNode;
  actions?: ReactNode;
  onFollow: () => void;
}

function Entry({ to, icon, subject, message, badge, actions, onFollow }: EntryProps) {
  return (
    <ListItem disablePadding sx={{ pr: actions ? 1 : 0 }}>
      <ListItemButton
        component={Link}
        to={to}
        role="link"
        onClick={onFollow}
        sx={{ gap: 1.5, overflowWrap: 'anywhere' }}
      >
        <IconTile icon={icon} size={32} />
        <Box sx={{ flex: 1 }}>
          <Typography sx={{ fontWeight: 550 }}>
            {subject} {badge}
          </Typography>
          <SecondaryText>{message}</SecondaryText>
        </Box>
      </ListItemButton>
      {actions}
    </ListItem>
  );
}

function badgeOf({ overdue, amount, is_minor, is_about_work }: Notification) {
  if (is_about_work) return <Badge tone="red">Urgent</Badge>;
  if (!overdue) return null;
  const text = amount === null ? 'Overdue' : `${formatMoney(amount)} overdue`;
  return <Badge tone={is_minor ? 'grey' : 'red'}>{text}</Badge>;
}

function NotificationEntry({ item, onFollow }: { item: Notification; onFollow: () => void }) {
  const { record, subject, assignee, snoozed_until } = item;
  const back = snoozed_until && `Back on ${formatDay(snoozed_until)}`;

  return (
    <Entry
      to={pathToRecord(record)}
      icon={labelAndIconOf(record.resource).icon}
      message={joinNonEmpty(' · ', item.message, assignee && `With ${assignee.name}`, back)}
      badge={badgeOf(item)}
      actions={
        !item.is_about_work && (
          <>
            <div role="presentation" onClick={onFollow}>
              <NotificationStep notification={item} />
            </div>
            {!snoozed_until && <AssignMenu item={item} />}
            <SnoozeMenu notification={item} />
          </>
        )
      }
      {...{ subject, onFollow }}
    />
  );
}

interface NotificationListProps {
  notifications: Notifications;
  onFollow: () => void;
}

export default function NotificationList({ notifications, onFollow }: NotificationListProps) {
  const { items, total, minor_total, snoozed, snoozed_total, alerts } = notifications;
  const [showsQuiet, setShowsQuiet] = useState(false);
  const quiet = joinNonEmpty(
    ' and ',
    minor_total > 0 ? `${formatNumber(minor_total)} Minor` : null,
    snoozed_total > 0 ? `${formatNumber(snoozed_total)} Snoozed` : null,
  );
  const shown = showsQuiet ? [...items, ...snoozed] : items.filter(({ is_minor }) => !is_minor);
  const count = showsQuiet ? total + snoozed_total : total - minor_total;

  if (total + snoozed_total === 0 && alerts.length === 0) {
    return (
      <EmptyState
        icon={DoneAll}
        title="Nothing needs attention."
        hint="Leases and passes that are about to expire, stamp duty and rejected uploads will show here."
      />
    );
  }

  return (
    <List sx={{ overflowY: 'auto', py: 0.5 }}>
      {alerts.map(({ kind, subject, message }) => (
        <Entry
          key={subject}
          to={pathTo('system')}
          icon={kind.startsWith('backup') ? Archive : Storage}
          {...{ subject, message, onFollow }}
        />
      ))}
      {shown.map((item) => (
        <NotificationEntry key={item.id} item={item} onFollow={onFollow} />
      ))}
      {count > shown.length && (
        <ListItem sx={{ justifyContent: 'center', typography: 'body2', color: 'text.secondary' }}>
          {shown.length} of {formatNumber(count)}. Team has them all.
        </ListItem>
      )}
      {quiet && !showsQuiet && (
        <ListItem sx={{ justifyContent: 'center' }}>
          <Button size="small" onClick={() => setShowsQuiet(true)}>
            Show {quiet}
          </Button>
        </ListItem>
      )}
    </List>
  );
}
