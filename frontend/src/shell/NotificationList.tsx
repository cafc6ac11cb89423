import DoneAll from '@mui/icons-material/DoneAll';
import Storage from '@mui/icons-material/StorageOutlined';
import { Box, List, ListItem, ListItemButton, Typography } from '@mui/material';
import type { ComponentProps } from 'react';
import { Link } from 'react-router';
import type { Notifications } from '../api/records';
import { pathTo } from '../paths';
import { Badge } from '../shared/Badge';
import { EmptyState } from '../shared/EmptyState';
import { formatNumber } from '../shared/format';
import { IconTile } from '../shared/IconTile';
import { pathToRecord } from './record-path';
import { looksOf } from './resource-looks';

interface EntryProps {
  to: ComponentProps<typeof Link>['to'];
  icon: ComponentProps<typeof IconTile>['icon'];
  subject: string;
  message: string;
  overdue?: boolean;
  onFollow: () => void;
}

function Entry({ to, icon, subject, message, overdue, onFollow }: EntryProps) {
  return (
    <ListItem disablePadding>
      <ListItemButton
        component={Link}
        to={to}
        role="link"
        onClick={onFollow}
        sx={{ gap: 1.5, overflowWrap: 'anywhere' }}
      >
        <IconTile icon={icon} size={32} />
        <Box sx={{ flex: 1 }}>
          <Typography sx={{ fontWeight: 550 }}>{subject}</Typography>
          <Typography variant="body2" color="textSecondary">
            {message}
          </Typography>
        </Box>
        {overdue && <Badge tone="red">Overdue</Badge>}
      </ListItemButton>
    </ListItem>
  );
}

interface NotificationListProps {
  notifications: Notifications;
  onFollow: () => void;
}

export function NotificationList({ notifications, onFollow }: NotificationListProps) {
  const { items, total, alerts } = notifications;

  if (total === 0 && alerts.length === 0) {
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
      {alerts.map(({ subject, message }) => (
        <Entry
          key={subject}
          to={pathTo('system')}
          icon={Storage}
          {...{ subject, message, onFollow }}
        />
      ))}
      {items.map(({ kind, message, subject, overdue, record }) => (
        <Entry
          key={`${kind} ${record.id}`}
          to={pathToRecord(record)}
          icon={looksOf(record.resource).icon}
          {...{ subject, message, overdue, onFollow }}
        />
      ))}
      {total > items.length && (
        <ListItem sx={{ justifyContent: 'center', typography: 'body2', color: 'text.secondary' }}>
          The {items.length} most pressing of {formatNumber(total)}
        </ListItem>
      )}
    </List>
  );
}
