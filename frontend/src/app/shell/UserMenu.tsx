import ExpandMore from '@mui/icons-material/ExpandMore';
import Logout from '@mui/icons-material/Logout';
import { Box, Button, ListItemIcon, MenuItem, MenuList, Popover, Typography } from '@mui/material';
import { Link } from 'react-router';
import { capitalise } from '../../../../common/terms';
import { revokeSession } from '../../api/session/session';
import { storeSession, useSession } from '../../api/session/stored-session';
import { labelAndIconOf, mayAccess } from '../../records/registry/registry';
import { useDropdownMenu } from '../../ui/DropdownMenu';
import { Initials } from '../../ui/Initials';
import { pathTo } from '../../ui/paths';
import { useReplacePage } from '../../ui/replace-page';
import { clearToasts, toast } from '../../ui/toasts/toast';
import { SecondaryText } from '../../ui/TwoLines';

const PAGES = ['user-settings', 'settings'];

export function UserMenu() {
  const user = useSession()?.user;
  const replacePage = useReplacePage();
  const { anchor, opener, close } = useDropdownMenu();

  async function signOut() {
    close();
    try {
      await revokeSession();
    } catch {
      toast.error('Error signing out', 'There was a problem signing you out. Please try again.');
      return;
    }
    // Navigate first: with no session, the guard would redirect to the login page instead.
    await replacePage('/');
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
        {...opener}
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
        onClose={close}
        anchorOrigin={{ vertical: 'bottom', horizontal: 'right' }}
        transformOrigin={{ vertical: 'top', horizontal: 'right' }}
      >
        <Box sx={{ minWidth: 240, px: 2, py: 1.5, borderBottom: 1, borderColor: 'divider' }}>
          <Typography sx={{ fontWeight: 600 }}>{user.name}</Typography>
          <SecondaryText>
            {user.email} · {capitalise(user.role)}
          </SecondaryText>
        </Box>
        <MenuList autoFocusItem>
          {PAGES.filter((page) => mayAccess(page, 'list')).map((page) => {
            const { label, icon: Icon } = labelAndIconOf(page);
            return (
              <MenuItem key={page} component={Link} to={pathTo(page)} onClick={close}>
                <ListItemIcon>
                  <Icon fontSize="small" />
                </ListItemIcon>
                {label}
              </MenuItem>
            );
          })}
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
