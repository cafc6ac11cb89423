import DoneAll from '@mui/icons-material/DoneAll';
import { Box, Card } from '@mui/material';
import type { WorkAgenda } from '../../../api/generated/types';
import { useJson } from '../../../api/reads';
import { CreateButton } from '../../../records/form/form-buttons';
import { NavigationTabs } from '../../../records/list/NavigationTabs';
import { LoadFailure } from '../../../records/LoadFailure';
import { hasPermission, mayAccess } from '../../../records/registry/registry';
import { EmptyState } from '../../../ui/EmptyState';
import { PageHeader } from '../../../ui/PageHeader';
import { SkeletonRows } from '../../../ui/table/SkeletonRows';
import { QuickAdd } from '../tasks/QuickAdd';
import { formatLongDay } from './days';
import { GroupList } from './GroupList';
import { UrgentTickets } from './UrgentTickets';

export default function PersonalPage() {
  const { data, error, refetch } = useJson<WorkAgenda>('agenda?limit=20');
  const isOffice = hasPermission('read');

  function content() {
    if (!data) return error ? <LoadFailure error={error} onRetry={refetch} /> : <SkeletonRows />;
    const [mine] = data.sections;
    if (mine) return <GroupList owner="me" groups={mine.groups} />;

    const hint = isOffice
      ? 'Tasks, tickets, work orders and notifications show here once they are assigned to you.'
      : 'Your jobs show here as soon as the office assigns them to you.';
    return <EmptyState icon={DoneAll} title="You have nothing to do." hint={hint} />;
  }

  return (
    <>
      <PageHeader
        title="Personal"
        subtitle={formatLongDay()}
        actions={
          <>
            <CreateButton resource="tasks" variant="outlined" color="inherit" />
            <CreateButton resource="tickets" />
          </>
        }
      />
      {isOffice && <NavigationTabs page="personal" />}
      <Box sx={{ display: 'grid', gridTemplateColumns: 'minmax(0, 960px)', gap: 2 }}>
        {data && <UrgentTickets urgent={data.urgent} />}
        {mayAccess('tasks', 'create') && <QuickAdd />}
        <Card>{content()}</Card>
      </Box>
    </>
  );
}
