import AddHome from '@mui/icons-material/AddHomeOutlined';
import Apartment from '@mui/icons-material/ApartmentOutlined';
import Contacts from '@mui/icons-material/ContactsOutlined';
import Description from '@mui/icons-material/DescriptionOutlined';
import Insights from '@mui/icons-material/InsightsOutlined';
import PersonAdd from '@mui/icons-material/PersonAddAltOutlined';
import PhotoLibrary from '@mui/icons-material/PhotoLibraryOutlined';
import UploadFile from '@mui/icons-material/UploadFileOutlined';
import { Box, Skeleton, Typography } from '@mui/material';
import type { Counters } from '../../../api/generated/types';
import { useJson } from '../../../api/reads';
import { useSession } from '../../../api/session/stored-session';
import { CreateButton } from '../../../records/form/form-buttons';
import { hasPermission, mayAccess } from '../../../records/registry/registry';
import { LinkCard } from '../../../ui/cards/LinkCard';
import { EMPTY, formatNumber } from '../../../ui/format';
import { IconTile } from '../../../ui/IconTile';
import { pathTo } from '../../../ui/paths';
import { TodayPanel } from '../../operations/agenda/TodayPanel';
import { FirstSteps } from './FirstSteps';
import { RecentActivities } from './RecentActivities';

const COUNTERS = [
  { key: 'properties', label: 'Properties', icon: Apartment, to: pathTo('properties') },
  { key: 'contacts', label: 'Contacts', icon: Contacts, to: pathTo('landlords') },
  { key: 'agreements', label: 'Agreements', icon: Description, to: pathTo('agreements') },
  { key: 'photos', label: 'Media Files', icon: PhotoLibrary, to: pathTo('medias') },
] as const;

const counterGrid = {
  display: 'grid',
  gridTemplateColumns: { xs: 'repeat(2, 1fr)', lg: 'repeat(4, 1fr)' },
  gap: { xs: 1, sm: 2 },
};

function CounterCards() {
  const { data, error } = useJson<Counters>('counters');
  const unknown = error ? EMPTY : <Skeleton width={48} />;

  return (
    <Box sx={counterGrid}>
      {COUNTERS.map(({ key, label, icon, to }) => (
        <LinkCard key={key} to={to}>
          <Box sx={{ flex: 1 }}>
            <Typography color="textSecondary">{label}</Typography>
            <Typography sx={{ fontSize: '1.875rem', fontWeight: 650, lineHeight: 1.3 }}>
              {data ? formatNumber(data[key]) : unknown}
            </Typography>
          </Box>
          <IconTile icon={icon} />
        </LinkCard>
      ))}
    </Box>
  );
}

const ACTIONS = [
  { label: 'Add Property', page: 'properties', action: 'create', icon: AddHome },
  { label: 'Add Contact', page: 'landlords', action: 'create', icon: PersonAdd },
  { label: 'Upload Agreement', page: 'agreements', action: 'create', icon: UploadFile },
  { label: 'View Dashboard', page: 'operational', action: 'list', icon: Insights },
];

const actionGrid = {
  display: 'grid',
  gridTemplateColumns: { sm: 'repeat(2, 1fr)', lg: 'repeat(4, 1fr)' },
  gap: { xs: 1, sm: 2 },
  mt: 1.5,
};

function QuickActions() {
  const allowed = ACTIONS.filter(({ page, action }) => mayAccess(page, action));

  return (
    <section>
      <Typography variant="h2">Quick Actions</Typography>
      <Box sx={actionGrid}>
        {allowed.map(({ label, page, icon }) => (
          <LinkCard key={page} to={pathTo(page)}>
            <IconTile icon={icon} />
            <Typography sx={{ fontWeight: 550 }}>{label}</Typography>
          </LinkCard>
        ))}
      </Box>
    </section>
  );
}

const welcome = {
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  justifyContent: 'space-between',
  gap: 1.5,
};

export default function HomePage() {
  const name = useSession()?.user.name;

  return (
    <Box sx={{ display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: 3 }}>
      <title>Home · Roomledger</title>
      <Box sx={welcome}>
        <div>
          <Typography variant="h1">Welcome, {name}</Typography>
          <Typography color="textSecondary" sx={{ mt: 0.5 }}>
            Here is where your portfolio stands today.
          </Typography>
        </div>
        <CreateButton resource="tickets" />
      </Box>
      {hasPermission('administer') && <FirstSteps />}
      <CounterCards />
      <TodayPanel />
      <QuickActions />
      <RecentActivities />
    </Box>
  );
}
