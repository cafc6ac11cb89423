import { Card, Skeleton } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { Navigate } from 'react-router';
import { getJson } from '../api/data-provider';
import type { SystemStatus } from '../api/records';
import { pathTo } from '../paths';
import { mayAccess } from '../session/auth-provider';
import { Badge } from '../shared/Badge';
import { DetailCard } from '../shared/detail/DetailCard';
import { DetailColumns } from '../shared/detail/DetailPage';
import { Fact, Facts } from '../shared/detail/Facts';
import { asNumber, formatInstant } from '../shared/format';
import { LoadFailure } from '../shared/LoadFailure';
import { PageHeader } from '../shared/PageHeader';
import { DisksCard } from './DisksCard';
import { FailedJobsCard } from './FailedJobsCard';
import { StoresCard } from './StoresCard';

/** A store that fails, or a job, writes no event, so live updates say nothing of it. */
const REFRESH_MS = 5000;

function Verdict({ status }: { status: SystemStatus }) {
  const { stores, disks, has_worker, failed_jobs } = status;
  const isWell =
    stores.every((store) => store.is_up) &&
    disks.every((disk) => disk.state === 'ok') &&
    has_worker &&
    failed_jobs?.length === 0;
  return <Badge tone={isWell ? 'green' : 'red'}>{isWell ? 'Healthy' : 'Needs attention'}</Badge>;
}

function Figures({ status }: { status: SystemStatus }) {
  const { log_length, last_event_at, jobs, unfinished_jobs, has_worker } = status;
  const worker = (
    <Badge tone={has_worker ? 'green' : 'red'}>{has_worker ? 'Active' : 'Not running'}</Badge>
  );

  return (
    <>
      <DetailCard title="Event Log">
        <Facts>
          <Fact label="Events" value={asNumber(log_length)} />
          <Fact label="Latest Event" value={last_event_at && formatInstant(last_event_at)} />
        </Facts>
      </DetailCard>
      <DetailCard title="Background Jobs">
        <Facts>
          <Fact label="Worker" value={worker} wide />
          <Fact label="Still to Do" value={asNumber(unfinished_jobs)} />
          <Fact label="Running" value={asNumber(jobs?.active)} />
          <Fact label="Retrying" value={asNumber(jobs?.delayed)} />
          <Fact label="Failed" value={asNumber(jobs?.failed)} />
        </Facts>
      </DetailCard>
    </>
  );
}

function SystemDetails() {
  const { data, error, refetch } = useQuery({
    queryKey: ['system'],
    queryFn: () => getJson<SystemStatus>('system'),
    refetchInterval: REFRESH_MS,
  });
  // An earlier answer would go on saying that all is well.
  const status = error ? undefined : data;

  return (
    <>
      <PageHeader title="System" badge={status && <Verdict status={status} />} />
      {status && (
        <DetailColumns aside={<Figures status={status} />}>
          <StoresCard stores={status.stores} />
          <DisksCard disks={status.disks} />
          <FailedJobsCard jobs={status.failed_jobs} />
        </DetailColumns>
      )}
      {error && (
        <Card>
          <LoadFailure title="The system does not answer." error={error} onRetry={refetch} />
        </Card>
      )}
      {!status && !error && <Skeleton variant="rounded" height={280} />}
    </>
  );
}

export default function SystemPage() {
  return mayAccess('system', 'list') ? <SystemDetails /> : <Navigate to={pathTo('home')} replace />;
}
