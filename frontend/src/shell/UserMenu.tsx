import ExpandMore from '@mui/icons-material/ExpandMore';
import Logout from '@mui/icons-material/Logout';
import ManageAccounts from '@mui/icons-material/ManageAccountsOutlined';
import Settings from '@mui/icons-material/SettingsOutlined';
import { Box, Button, ListItemIcon, MenuItem, MenuList, Popover, Typography } from '@mui/material';
import { useState } from 'react';
import { Link } from 'react-router';
import { capitalise } from '../../../common/terms';
import { pathTo } from '../paths';
import { revokeSession } from '../session/session';
import { storeSession, useSession } from '../session/stored-session';
import { Initials } from '../shared/Initials';
import { clearToasts, toast } from '../toasts/toast';
import { useLeave } from './leave';

const PAGES = [
  { page: 'user-settings', label: 'User Settings', icon: ManageAccounts },
  { page: 'settings', label: 'Settings', icon: Settings },
];

export function UserMenu() {
  const user = useSession()?.user;
  const leave = useLeave();
  const [anchor, setAnchor] = useState<HTMLElement | null>(null);

  async function signOut() {
    setAnchor(null);
    try {
      await revokeSession();
    } catch {
      toast.error('Error signing out', 'There was a problem signing you out. Please try again.');
      return;
    }
    // Leave first: with no session, the guard would redirect to the login page instead.
    await leave('/');
    storeSession(null);
    clearToasts();
    toast.success('Signed out successfully', 'You have been logged out of your account.');
  }

  if (!user) return null;

  return (
    <>
      <Button
        color="inherit"
        aria-label={`User menu: ${user.name}`}
        aria-haspopup="menu"
        aria-expanded={anchor !== null}
        onClick={(event) => setAnchor(event.currentTarget)}
        sx={{ gap: 1, minWidth: 0, px: { xs: 0.75, sm: 1 } }}
      >
        <Initials name={user.name} />
        <Typography
          noWrap
          component="span"
          variant="inherit"
          sx={{ display: { xs: 'none', sm: 'block' }, maxWidth: 180 }}
        >
          {user.name}
        </Typography>
        <ExpandMore fontSize="small" color="action" sx={{ display: { xs: 'none', sm: 'block' } }} />
      </Button>
      <Popover
        open={anchor !== null}
        anchorEl={anchor}
        onClose={() => setAnchor(null)}
        anchorOrigin={{ vertical: 'bottom', horizontal: 'right' }}
        transformOrigin={{ vertical: 'top', horizontal: 'right' }}
      >
        <Box sx={{ minWidth: 240, px: 2, py: 1.5, borderBottom: 1, borderColor: 'divider' }}>
          <Typography sx={{ fontWeight: 600 }}>{user.name}</Typography>
          <Typography variant="body2" color="textSecondary">
            {user.email} · {capitalise(user.role)}
          </Typography>
        </Box>
        <MenuList autoFocusItem>
          {PAGES.map(({ page, label, icon: Icon }) => (
            <MenuItem key={page} component={Link} to={pathTo(page)} onClick={() => setAnchor(null)}>
              <ListItemIcon>
                <Icon fontSize="small" />
              </ListItemIcon>
              {label}
            </MenuItem>
          ))}
          <MenuItem onClick={() => void signOut()}>
            <ListItemIcon>
              <Logout fontSize="small" />
            </ListItemIcon>
            Log Out
          </MenuItem>
        </MenuList>
      </Popover>
    </>
  );
}
