import DoneAll from '@mui/icons-material/DoneAll';
import { Box, Card } from '@mui/material';
import type { AgendaSection, WorkAgenda } from '../../../api/generated/types';
import { useJson } from '../../../api/reads';
import { CreateButton } from '../../../records/form/form-buttons';
import { NavigationTabs } from '../../../records/list/NavigationTabs';
import { LoadFailure } from '../../../records/LoadFailure';
import { Badge } from '../../../ui/Badge';
import { DetailCard } from '../../../ui/cards/DetailCard';
import { EmptyState } from '../../../ui/EmptyState';
import { LinkButton } from '../../../ui/links';
import { PageHeader } from '../../../ui/PageHeader';
import { pathTo } from '../../../ui/paths';
import { SkeletonRows } from '../../../ui/table/SkeletonRows';
import { formatLongDay } from './days';
import { GroupList } from './GroupList';
import { UrgentTickets } from './UrgentTickets';

const oneColumn = { display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: 2 };

const sideBySide = {
  ...oneColumn,
  gridTemplateColumns: { xs: 'minmax(0, 1fr)', lg: 'repeat(auto-fit, minmax(45%, 1fr))' },
  alignItems: 'start',
};

function OwnerCard({ section: { owner, groups } }: { section: AgendaSection }) {
  const badge = owner?.is_vendor && <Badge tone="outlined">Vendor</Badge>;

  return (
    <DetailCard title={owner?.name ?? 'Unassigned'} action={badge} flush>
      <GroupList owner={owner?.id ?? 'unassigned'} groups={groups} />
    </DetailCard>
  );
}

function Sections({ agenda: { urgent, sections } }: { agenda: WorkAgenda }) {
  const unassigned = sections.find(({ owner }) => !owner);
  const owned = sections.filter(({ owner }) => owner);

  return (
    <Box sx={oneColumn}>
      <UrgentTickets urgent={urgent} />
      <Box sx={sideBySide}>
        {unassigned && <OwnerCard section={unassigned} />}
        {owned.length > 0 && (
          <Box sx={oneColumn}>
            {owned.map((section) => (
              <OwnerCard key={section.owner?.id} section={section} />
            ))}
          </Box>
        )}
      </Box>
    </Box>
  );
}

export default function TeamPage() {
  const { data, error, refetch } = useJson<WorkAgenda>('agenda?owner=everybody&limit=5');

  function placeholder() {
    if (!data) return error ? <LoadFailure error={error} onRetry={refetch} /> : <SkeletonRows />;
    const hint = 'Open tasks, tickets, work orders and notifications show here, by who has them.';
    return <EmptyState icon={DoneAll} title="The team has nothing to do." hint={hint} />;
  }

  return (
    <>
      <PageHeader
        title="Team"
        subtitle={formatLongDay()}
        actions={
          <>
            <LinkButton to={pathTo('tasks')} color="inherit">
              All Tasks
            </LinkButton>
            <CreateButton resource="tasks" variant="outlined" color="inherit" />
          </>
        }
      />
      <NavigationTabs page="team" />
      {data?.sections.length ? <Sections agenda={data} /> : <Card>{placeholder()}</Card>}
    </>
  );
}
