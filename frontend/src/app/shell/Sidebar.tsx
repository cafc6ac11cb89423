import type { SvgIconComponent } from '@mui/icons-material';
import AccountBalanceWallet from '@mui/icons-material/AccountBalanceWalletOutlined';
import AdminPanelSettings from '@mui/icons-material/AdminPanelSettingsOutlined';
import ChevronRight from '@mui/icons-material/ChevronRight';
import Contacts from '@mui/icons-material/ContactsOutlined';
import Folder from '@mui/icons-material/FolderOutlined';
import Handyman from '@mui/icons-material/HandymanOutlined';
import Home from '@mui/icons-material/HomeOutlined';
import Layers from '@mui/icons-material/LayersOutlined';
import SpaceDashboard from '@mui/icons-material/SpaceDashboardOutlined';
import { Box, ButtonBase } from '@mui/material';
import type { ReactNode } from 'react';
import { useStore } from 'react-admin';
import { Link, matchPath, useLocation } from 'react-router';
import type { NavigationGroup, PageDefinition } from '../../records/registry/definitions';
import {
  hasPermission,
  mayAccess,
  pagesInNavigation,
  tabsOf,
} from '../../records/registry/registry';
import { pathTo } from '../../ui/paths';
import { SIDEBAR_WIDTH } from '../../ui/sizes';

interface SidebarGroup {
  label: NavigationGroup;
  icon: SvgIconComponent;
  startsOpen?: true;
}

const GROUPS: SidebarGroup[] = [
  { label: 'Home', icon: Home },
  { label: 'Overview', icon: SpaceDashboard },
  { label: 'Core Data', icon: Layers, startsOpen: true },
  { label: 'Contacts', icon: Contacts },
  { label: 'Operations', icon: Handyman },
  { label: 'Financial Ops', icon: AccountBalanceWallet },
  { label: 'Documents', icon: Folder },
  { label: 'Administration', icon: AdminPanelSettings },
];

// Rows are inset so that the collapsed rail shows exactly their icons.
const row = {
  display: 'flex',
  justifyContent: 'flex-start',
  gap: '20px',
  width: '100%',
  height: { xs: 44, md: 38 },
  px: '20px',
  color: 'var(--railInk)',
  font: 'inherit',
  '& svg': { fontSize: 20 },
  '&:hover': { color: '#fff', bgcolor: '#ffffff0f' },
  '&.Mui-focusVisible': { outlineColor: 'var(--accent)', outlineOffset: -2 },
  '&[aria-current]': {
    color: '#fff',
    bgcolor: 'var(--railActive)',
    boxShadow: 'inset 3px 0 var(--accent)',
  },
};

const nestedRow = { gap: '33px', pl: '21px', '& svg': { fontSize: 18 } };

/** A row also stands for those of its page's tabs that have no row of their own. */
function isCurrent(page: PageDefinition, pathname: string): boolean {
  const tabs = tabsOf(page.name).filter(({ navigation }) => !navigation?.group);
  return [page, ...tabs].some(({ name }) => matchPath(`${pathTo(name)}/*`, pathname));
}

interface SidebarProps {
  onNavigate?: () => void;
}

function PageRow({
  page,
  isNested,
  onNavigate,
}: SidebarProps & { page: PageDefinition; isNested?: boolean }) {
  const { pathname } = useLocation();
  return (
    <ButtonBase
      component={Link}
      aria-current={isCurrent(page, pathname) ? 'page' : undefined}
      to={pathTo(page.name)}
      onClick={onNavigate}
      sx={[row, isNested ? nestedRow : { my: 0.5, fontWeight: 600 }]}
    >
      <page.icon />
      <span>{page.label}</span>
    </ButtonBase>
  );
}

function Group({ group, onNavigate }: SidebarProps & { group: SidebarGroup }) {
  const [isOpen, setOpen] = useStore(`sidebar.${group.label}`, group.startsOpen ?? false);
  const { pathname } = useLocation();
  const pages = pagesInNavigation((navigation) => navigation.group === group.label).filter(
    ({ name }) => mayAccess(name, 'list'),
  );
  // Somebody who sees only their own work has too few pages to need groups.
  const nested = pages.filter(
    ({ navigation }) => hasPermission('read') && !navigation?.isAlwaysShown,
  );
  const hidesCurrentPage = !isOpen && nested.some((page) => isCurrent(page, pathname));

  return (
    <>
      {nested.length > 0 && (
        <Box sx={{ py: 0.5, bgcolor: isOpen ? '#ffffff0a' : undefined }}>
          <ButtonBase
            aria-expanded={isOpen}
            aria-current={hidesCurrentPage || undefined}
            onClick={() => setOpen(!isOpen)}
            sx={{ ...row, fontWeight: 600 }}
          >
            <group.icon />
            <span>{group.label}</span>
            <ChevronRight sx={{ ml: 'auto', rotate: isOpen ? '90deg' : '0deg' }} />
          </ButtonBase>
          {isOpen &&
            nested.map((page) => (
              <PageRow key={page.name} page={page} isNested onNavigate={onNavigate} />
            ))}
        </Box>
      )}
      {pages
        .filter((page) => !nested.includes(page))
        .map((page) => (
          <PageRow key={page.name} page={page} onNavigate={onNavigate} />
        ))}
    </>
  );
}

/** `children` is a row above the groups, such as a `SidebarControl`. */
export function Sidebar({ onNavigate, children }: SidebarProps & { children?: ReactNode }) {
  return (
    <Box component="nav" aria-label="Main" sx={{ display: 'grid', width: SIDEBAR_WIDTH, pb: 1 }}>
      {children}
      {GROUPS.map((group) => (
        <Group key={group.label} group={group} onNavigate={onNavigate} />
      ))}
    </Box>
  );
}

interface SidebarControlProps {
  icon: SvgIconComponent;
  label: string;
  onClick: () => void;
}

/** A row that changes the sidebar itself. */
export function SidebarControl({ icon: Icon, label, onClick }: SidebarControlProps) {
  return (
    <Box sx={{ py: 0.5, mb: 0.5, borderBottom: '1px solid #ffffff1f' }}>
      <ButtonBase onClick={onClick} sx={row}>
        <Icon />
        <span>{label}</span>
      </ButtonBase>
    </Box>
  );
}
