import Close from '@mui/icons-material/Close';
import Pinned from '@mui/icons-material/PushPin';
import Pin from '@mui/icons-material/PushPinOutlined';
import { Box, Drawer, Link } from '@mui/material';
import { type MouseEvent, type ReactNode, Suspense, useEffect, useState } from 'react';
import { useNotificationContext, useTranslate } from 'react-admin';
import { useLocation } from 'react-router';
import { useLiveUpdates } from '../../api/live/live-updates';
import { useCurrentUser } from '../../api/session/current-user';
import { DialogHost } from '../../ui/dialogs/DialogHost';
import { RAIL_WIDTH, SIDEBAR_WIDTH, TOP_BAR_HEIGHT } from '../../ui/sizes';
import { Spinner } from '../../ui/theme/Spinner';
import { toast } from '../../ui/toasts/toast';
import { Sidebar, SidebarControl } from './Sidebar';
import { useSidebarPin } from './sidebar-pin';
import { TopBar } from './TopBar';

/** Shows react-admin's own notifications as the product's toasts. */
function NotificationToasts() {
  const { notifications, takeNotification } = useNotificationContext();
  const translate = useTranslate();

  useEffect(() => {
    const next = notifications.length > 0 ? takeNotification() : undefined;
    if (typeof next?.message !== 'string') return;
    toast[next.type](
      translate(next.message, { _: next.message, ...next.notificationOptions?.messageArgs }),
    );
  }, [notifications, takeNotification, translate]);

  return null;
}

const rail = {
  display: { xs: 'none', md: 'block' },
  position: 'fixed',
  inset: `${TOP_BAR_HEIGHT}px auto 0 0`,
  zIndex: 'appBar',
  width: SIDEBAR_WIDTH,
  overflow: 'hidden auto',
  scrollbarWidth: 'none',
  bgcolor: 'var(--rail)',
  boxShadow: '1px 0 var(--line)',
};

const collapsed = {
  width: RAIL_WIDTH,
  transition: 'width 160ms ease 60ms',
  '&:not(:hover, :has(:focus-visible)) span': { opacity: 0 },
  '&:hover, &:has(:focus-visible)': { width: SIDEBAR_WIDTH, boxShadow: '8px 0 32px var(--shadow)' },
};

const skipLink = {
  position: 'fixed',
  top: -100,
  left: 8,
  zIndex: 'tooltip',
  p: 1.5,
  bgcolor: 'background.paper',
  '&:focus': { top: 8 },
};

/**
 * The URL's fragment is not changed, because the Agreements page would read it as a document's id.
 */
function skipToContent(event: MouseEvent) {
  event.preventDefault();
  document.getElementById('content')?.focus();
}

export function Shell({ children }: { children: ReactNode }) {
  const [isMenuOpen, setMenuOpen] = useState(false);
  const { pathname } = useLocation();
  const { isPinned, toggle } = useSidebarPin();
  useLiveUpdates();
  useCurrentUser();

  useEffect(() => {
    window.scrollTo(0, 0);
  }, [pathname]);

  return (
    <>
      <Link href="#content" sx={skipLink} onClick={skipToContent}>
        Skip to content
      </Link>
      <TopBar onOpenMenu={() => setMenuOpen(true)} />
      <Box sx={[rail, !isPinned && collapsed]}>
        <Sidebar>
          <SidebarControl
            icon={isPinned ? Pinned : Pin}
            label={isPinned ? 'Unpin Sidebar' : 'Pin Sidebar Open'}
            onClick={toggle}
          />
        </Sidebar>
      </Box>
      <Drawer
        open={isMenuOpen}
        onClose={() => setMenuOpen(false)}
        slotProps={{ paper: { 'aria-label': 'Menu', sx: { bgcolor: 'var(--rail)' } } }}
      >
        <Sidebar onNavigate={() => setMenuOpen(false)}>
          <SidebarControl icon={Close} label="Close Menu" onClick={() => setMenuOpen(false)} />
        </Sidebar>
      </Drawer>
      <Box
        component="main"
        id="content"
        tabIndex={-1}
        sx={{
          pt: `${TOP_BAR_HEIGHT}px`,
          pl: { md: `${isPinned ? SIDEBAR_WIDTH : RAIL_WIDTH}px` },
          outline: 'none',
        }}
      >
        <Box sx={{ maxWidth: 1440, mx: 'auto', px: { xs: 2, md: 4 }, pt: 3, pb: 6 }}>
          <DialogHost>
            <Suspense fallback={<Spinner />}>{children}</Suspense>
          </DialogHost>
        </Box>
      </Box>
      <NotificationToasts />
    </>
  );
}
