import Bell from '@mui/icons-material/NotificationsOutlined';
import { Badge, IconButton, Popover, Skeleton, Typography } from '@mui/material';
import { lazy, Suspense, useState } from 'react';
import type { Notifications } from '../../api/generated/types';
import { useJson } from '../../api/reads';
import { LoadFailure } from '../../records/LoadFailure';
import { DialogHost } from '../../ui/dialogs/DialogHost';

const NotificationList = lazy(() => import('./NotificationList'));

const paper = {
  display: 'flex',
  flexDirection: 'column',
  width: 420,
  maxHeight: 'min(560px, 80vh)',
};

const count = {
  '& .MuiBadge-badge': { height: 16, minWidth: 16, px: 0.5, fontSize: '0.625rem', fontWeight: 650 },
};

export function NotificationsButton() {
  const { data, error, refetch } = useJson<Notifications>('notifications');
  const [anchor, setAnchor] = useState<HTMLElement | null>(null);
  // Trifles are listed, but do not call for attention.
  const total = data ? data.total - data.minor_total + data.alerts.length : 0;
  const close = () => setAnchor(null);

  function content() {
    if (data) return <NotificationList notifications={data} onFollow={close} />;
    return error ? <LoadFailure error={error} onRetry={refetch} /> : <Skeleton sx={{ m: 2 }} />;
  }

  // The top bar is outside the page's host of dialogs.
  return (
    <DialogHost>
      <IconButton
        aria-label={total ? `Notifications: ${total}` : 'Notifications'}
        aria-haspopup="dialog"
        aria-expanded={anchor !== null}
        onClick={(event) => {
          setAnchor(event.currentTarget);
          // A new day can bring a notification without anybody writing.
          void refetch();
        }}
      >
        <Badge badgeContent={total} color="error" sx={count}>
          <Bell fontSize="small" />
        </Badge>
      </IconButton>
      <Popover
        open={anchor !== null}
        anchorEl={anchor}
        onClose={close}
        anchorOrigin={{ vertical: 'bottom', horizontal: 'right' }}
        transformOrigin={{ vertical: 'top', horizontal: 'right' }}
        slotProps={{ paper: { role: 'dialog', 'aria-label': 'Notifications', sx: paper } }}
      >
        <Typography variant="h2" sx={{ px: 2, py: 1.5, borderBottom: 1, borderColor: 'divider' }}>
          Notifications
        </Typography>
        <Suspense fallback={<Skeleton sx={{ m: 2 }} />}>{content()}</Suspense>
      </Popover>
    </DialogHost>
  );
}
