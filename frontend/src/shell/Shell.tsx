import { Box, Drawer, Link } from '@mui/material';
import { type MouseEvent, type ReactNode, Suspense, useEffect, useState } from 'react';
import { useLocation } from 'react-router';
import { useLiveUpdates } from '../live/live-updates';
import { useCurrentUser } from '../session/current-user';
import { Spinner } from '../theme/Spinner';
import { NotificationToasts } from './NotificationToasts';
import { Sidebar } from './Sidebar';
import { RAIL_WIDTH, SIDEBAR_WIDTH, TOP_BAR_HEIGHT } from './sizes';
import { TopBar } from './TopBar';

const rail = {
  display: { xs: 'none', md: 'block' },
  position: 'fixed',
  inset: `${TOP_BAR_HEIGHT}px auto 0 0`,
  zIndex: 'appBar',
  width: RAIL_WIDTH,
  overflow: 'hidden auto',
  scrollbarWidth: 'none',
  bgcolor: 'var(--rail)',
  boxShadow: '1px 0 var(--line)',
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

/** The address is left alone, as a page may read its fragment: Agreements opens that document. */
function skipToContent(event: MouseEvent) {
  event.preventDefault();
  document.getElementById('content')?.focus();
}

export function Shell({ children }: { children: ReactNode }) {
  const [isMenuOpen, setMenuOpen] = useState(false);
  const { pathname } = useLocation();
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
      <Box sx={rail}>
        <Sidebar />
      </Box>
      <Drawer
        open={isMenuOpen}
        onClose={() => setMenuOpen(false)}
        slotProps={{ paper: { 'aria-label': 'Menu', sx: { bgcolor: 'var(--rail)' } } }}
      >
        <Sidebar onNavigate={() => setMenuOpen(false)} />
      </Drawer>
      <Box
        component="main"
        id="content"
        tabIndex={-1}
        sx={{ pt: `${TOP_BAR_HEIGHT}px`, pl: { md: `${RAIL_WIDTH}px` }, outline: 'none' }}
      >
        <Box sx={{ maxWidth: 1440, mx: 'auto', px: { xs: 2, md: 4 }, pt: 3, pb: 6 }}>
          <Suspense fallback={<Spinner />}>{children}</Suspense>
        </Box>
      </Box>
      <NotificationToasts />
    </>
  );
}
