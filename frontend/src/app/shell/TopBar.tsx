import DarkMode from '@mui/icons-material/DarkModeOutlined';
import LightMode from '@mui/icons-material/LightModeOutlined';
import MenuIcon from '@mui/icons-material/Menu';
import { Box, IconButton } from '@mui/material';
import { OperatorBrand } from '../../features/administration/settings/OperatorBrand';
import { NotificationsButton } from '../../features/notifications/NotificationsButton';
import { SearchButton } from '../../features/search/SearchButton';
import { hasPermission } from '../../records/registry/registry';
import { PageLink } from '../../ui/links';
import { pathTo } from '../../ui/paths';
import { TOP_BAR_HEIGHT } from '../../ui/sizes';
import { chooseColorScheme, useColorScheme } from '../../ui/theme/color-scheme';
import { Logo } from '../../ui/theme/Logo';
import { UserMenu } from './UserMenu';

const bar = {
  position: 'fixed',
  inset: '0 0 auto',
  zIndex: 'appBar',
  display: 'flex',
  alignItems: 'center',
  gap: { sm: 0.5 },
  height: TOP_BAR_HEIGHT,
  px: { xs: 0.5, md: '14px' },
  borderBottom: 1,
  borderColor: 'divider',
  bgcolor: 'background.paper',
};

export function TopBar({ onOpenMenu }: { onOpenMenu: () => void }) {
  const otherScheme = useColorScheme() === 'dark' ? 'light' : 'dark';
  const mayRead = hasPermission('read');

  return (
    <Box component="header" sx={bar}>
      <IconButton aria-label="Open menu" onClick={onOpenMenu} sx={{ display: { md: 'none' } }}>
        <MenuIcon />
      </IconButton>
      <PageLink to={pathTo('home')} underline="none" sx={{ display: 'flex' }}>
        <Logo />
      </PageLink>
      {mayRead && <OperatorBrand />}
      <Box sx={{ flex: 1 }} />
      {mayRead && <SearchButton />}
      {mayRead && <NotificationsButton />}
      <IconButton
        aria-label={`Switch to ${otherScheme} theme`}
        onClick={() => chooseColorScheme(otherScheme)}
      >
        {otherScheme === 'dark' ? <DarkMode fontSize="small" /> : <LightMode fontSize="small" />}
      </IconButton>
      <UserMenu />
    </Box>
  );
}
