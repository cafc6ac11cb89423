import { Card, Skeleton } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { getJson } from '../../../api/data-provider';
import type { BackupStatus, SystemStatus } from '../../../api/generated/types';
import { LoadFailure } from '../../../records/LoadFailure';
import { Badge } from '../../../ui/Badge';
import { DetailColumns } from '../../../ui/cards/DetailColumns';
import { Fact, FactsCard } from '../../../ui/cards/Facts';
import { formatInstant, formatOptionalNumber } from '../../../ui/format';
import { PageHeader } from '../../../ui/PageHeader';
import { BackupsCard } from './BackupsCard';
import { DisksCard, StoresCard } from './storage-cards';
import { FailedJobsCard } from './FailedJobsCard';

/** A failing store or job writes no event, so this page polls and does not rely on live updates. */
const REFRESH_MS = 5000;
const REFRESH_DURING_BACKUP_MS = 1000;

type Status = SystemStatus & { backups: BackupStatus };

async function readStatus(): Promise<Status> {
  const [system, backups] = await Promise.all([
    getJson<SystemStatus>('system'),
    getJson<BackupStatus>('system/backups'),
  ]);
  return { ...system, backups };
}

function HealthBadge({ status }: { status: Status }) {
  const { stores, disks, has_worker, failed_jobs, backups } = status;
  const isHealthy =
    stores.every((store) => store.is_up) &&
    disks.every((disk) => disk.state === 'ok') &&
    has_worker &&
    !backups.problem &&
    failed_jobs?.length === 0;
  return (
    <Badge tone={isHealthy ? 'green' : 'red'}>{isHealthy ? 'Healthy' : 'Needs attention'}</Badge>
  );
}

function Figures({ status }: { status: SystemStatus }) {
  const { log_length, last_event_at, jobs, unfinished_jobs, has_worker } = status;
  const worker = (
    <Badge tone={has_worker ? 'green' : 'red'}>{has_worker ? 'Active' : 'Not running'}</Badge>
  );

  return (
    <>
      <FactsCard title="Event Log">
        <Fact label="Events" value={formatOptionalNumber(log_length)} />
        <Fact label="Latest Event" value={last_event_at && formatInstant(last_event_at)} />
      </FactsCard>
      <FactsCard title="Background Jobs">
        <Fact label="Worker" value={worker} wide />
        <Fact label="Still to Do" value={formatOptionalNumber(unfinished_jobs)} />
        <Fact label="Running" value={formatOptionalNumber(jobs?.active)} />
        <Fact label="Retrying" value={formatOptionalNumber(jobs?.delayed)} />
        <Fact label="Failed" value={formatOptionalNumber(jobs?.failed)} />
      </FactsCard>
    </>
  );
}

export default function SystemPage() {
  const { data, error, refetch } = useQuery({
    queryKey: ['system'],
    queryFn: readStatus,
    refetchInterval: ({ state }) =>
      state.data?.backups.is_pending ? REFRESH_DURING_BACKUP_MS : REFRESH_MS,
  });
  // Cached data is hidden after an error, or the page would still report a healthy system.
  const status = error ? undefined : data;

  return (
    <>
      <PageHeader title="System" badge={status && <HealthBadge status={status} />} />
      {status && (
        <DetailColumns aside={<Figures status={status} />}>
          <BackupsCard status={status.backups} hasWorker={status.has_worker} />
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
